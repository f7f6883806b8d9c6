using static CadBridge.CivilGeometry.Tests.Checks;

namespace CadBridge.CivilGeometry.Tests;

public sealed class PlanTests
{
    [Theory]
    [InlineData(60, 300)]
    [InlineData(200, 50)]
    [InlineData(300, 25)]
    public void A_clothoid_ends_where_the_Fresnel_series_says(double length, double radius)
    {
        var (turn, term, end) = (length / radius / 2, new PlanPoint(length, 0), default(PlanPoint));
        for (var power = 0; power < 60; power++)
        {
            end += 1.0 / ((2 * power) + 1) * term;
            term = -turn / (power + 1) * term.Right;
        }

        Near(end, Segments.From(default, 0, length, 0, 1 / radius).End, 1e-10);
    }

    [Fact]
    public void A_segment_is_the_same_curve_reversed_cut_or_fitted() => ForSeeds(60, (random, origin) =>
    {
        var segment = AnySegment(random, origin, random.Within(-4, 4));
        var distance = random.Within(0, segment.Length);
        var point = segment.PointAt(distance, 3);
        Near(point, segment.Reversed().PointAt(segment.Length - distance, -3));
        Near(point, segment.Between(distance / 2, segment.Length).PointAt(distance / 2, 3));
        Near(point, Segments.Clothoid(segment.Start, segment.Heading, segment.End, segment.EndHeading).PointAt(distance, 3), 1e-6);
    });

    [Fact]
    public void Each_way_of_giving_an_arc_gives_the_same_arc() => ForSeeds(30, (random, centre) =>
    {
        var (from, sweep) = (random.Within(-4, 4), random.Within(0.1, 6.1) * (random.Next(2) == 0 ? 1 : -1));
        PlanPoint At(double share) => centre + (40 * PlanPoint.Towards(from + (share * sweep)));
        Segment[] arcs =
        [
            Segments.Arc(At(0), At(1), sweep),
            Segments.ArcAbout(centre, At(0), At(1), sweep < 0),
            Segments.ArcThrough(At(0), At(0.3), At(1)),
        ];
        foreach (var arc in arcs)
        {
            Assert.Equal(40 * Math.Abs(sweep), arc.Length, 1e-6);
            Near(centre, arc.Centre, 1e-5);
            Near(At(0.6), arc.PointAt(0.6 * arc.Length), 1e-6);
        }
    });

    [Fact]
    public void Station_and_offset_make_a_round_trip() => ForSeeds(30, (random, origin) =>
    {
        var road = Road(random, origin);
        var joints = Enumerable.Range(0, road.Segments.Length + 1).Select(road.StartOf);
        foreach (var distance in Enumerable.Range(0, 20).Select(_ => random.Within(0, road.Length)).Concat(joints))
        {
            var offset = random.Within(-20, 20);
            var found = road.Locate(road.PointAt(distance, offset))!.Value;
            Near(new(distance, offset), new(found.Distance, found.Offset), 1e-6);
        }
    });

    [Fact]
    public void A_point_beyond_the_ends_has_no_station_and_one_outside_a_corner_has_the_corner()
    {
        var chain = Polyline(new(0, 0), new(10, 0), new(10, 10));
        Assert.Null(chain.Locate(new(-1, -1)));
        Assert.Equal((10, 5), chain.Locate(new(13, -4)));
        Assert.Equal((10, 5), Polyline(new(0, 0), new(0, 10), new(0, 10), new(-10, 10)).Locate(new(3, 14)));
    }

    [Fact]
    public void A_repeated_vertex_adds_no_place()
    {
        var chain = Polyline(new(0, 0), new(0, 10), new(0, 10), new(0, 20), new(0, 20));
        Near(new(2, 10), chain.PointAt(10, 2));
        Near(new(2, 20), chain.PointAt(20, 2));
        Assert.Null(chain.Locate(new(0, 25)));
    }

    [Fact]
    public void A_rounded_corner_has_the_textbook_tangent_and_no_kink() => ForSeeds(30, (random, origin) =>
    {
        var (heading, deflection, radius) = (random.Within(-4, 4), random.Within(0.4, 2) * (random.Next(2) == 0 ? 1 : -1), 300.0);
        var spiral = 60.0 * random.Next(2);
        var before = Segments.Line(origin - (900 * PlanPoint.Towards(heading)), origin);
        var corner =
            Corner.Round(before, Segments.Line(origin, origin + (900 * PlanPoint.Towards(heading + deflection))), radius, spiral, spiral);
        var shift = (Math.Pow(spiral, 2) / (24 * radius)) - (Math.Pow(spiral, 4) / (2688 * Math.Pow(radius, 3)));
        var run = (spiral / 2) - (Math.Pow(spiral, 3) / (240 * radius * radius));
        var tangent = ((radius + shift) * Math.Tan(Math.Abs(deflection) / 2)) + run;
        Near(new(900 - tangent, 900 - tangent), new(corner.Before.Length, corner.After.Length), 1e-5);
        Near(corner.After.Start, corner.Curve[^1].End);
        Assert.Equal(0, Angles.Turn(corner.Curve[^1].EndHeading, corner.After.Heading), 1e-12);
    });

    [Fact]
    public void A_curve_that_does_not_fit_says_what_it_needs()
    {
        var (before, after) = (Segments.Line(new(0, 0), new(100, 0)), Segments.Line(new(100, 0), new(100, 50)));
        Refused("20 more of the tangent before", () => Corner.Round(before, after, 120));
        Refused("30 more of the tangent after", () => Corner.Round(before, after, 80));
        Refused("no arc", () => Corner.Round(before, after, 10, 20, 20));
        Refused("parallel", () => Corner.Round(before, before, 10));
        Refused("does not fit", () => Offsets.Of(new(Corner.Round(before, after, 10).Curve), -10));
    }

    [Fact]
    public void An_offset_stays_its_distance_away() => ForSeeds(12, (random, origin) =>
    {
        var (road, offset) = (Road(random, origin), random.Within(-25, 25));
        var parallel = Offsets.Of(road, offset);
        Assert.Equal(road.Length + (offset * road.Segments.Sum(segment => segment.Sweep)), parallel.Length, 1e-4);
        foreach (var share in Enumerable.Range(0, 41).Select(step => step / 40.0))
        {
            Assert.Equal(offset, road.Locate(parallel.PointAt(share * parallel.Length))!.Value.Offset, Offsets.Tolerance);
        }
    });

    [Theory]
    [InlineData(2, 24)]
    [InlineData(-2, 16)]
    public void An_offset_is_mitred_at_a_corner(double offset, double length)
    {
        var parallel = Offsets.Of(Polyline(new(0, 0), new(10, 0), new(10, 10)), offset);
        Assert.Equal(length, parallel.Length, 1e-12);
        Near(new(10 + offset, -offset), parallel.Segments[0].End);
    }

    [Fact]
    public void An_offset_keeps_the_small_gap_of_a_rounded_file()
    {
        var chain = new Chain([Segments.Line(new(0, 0), new(100, 0)), Segments.Line(new(100, 0.004), new(200, 0.005))]);
        Assert.Equal(200, Offsets.Of(chain, 5).Length, 1e-3);
    }

    [Fact]
    public void A_half_disc_has_its_area_and_centroid() => ForSeeds(3, (_, centre) =>
    {
        var arc = Segments.ArcAbout(centre, centre + new PlanPoint(30, 0), centre - new PlanPoint(30, 0), clockwise: false);
        foreach (var half in new[] { Enclosure.Of([arc]), Enclosure.Of([arc.Reversed()]) })
        {
            Assert.Equal(450 * Math.PI, half.Area, 1e-6);
            Near(centre + new PlanPoint(0, 40 / Math.PI), half.Centroid);
            var disc = Enclosure.Of([Segments.ArcAbout(centre, arc.Start, arc.Start, clockwise: true)]);
            Near(centre - new PlanPoint(0, 40 / Math.PI), disc.Without(half).Centroid);
        }
    });

    [Fact]
    public void Chords_stay_within_their_tolerance() => ForSeeds(6, (random, origin) =>
    {
        var road = Road(random, origin);
        var points = road.Flatten(0.01).ToList();
        Assert.Equal((road.Length, road.Segments[^1].End), points[^1]);
        Assert.All(points.Zip(points.Skip(1)), chord => Near(
            road.PointAt((chord.First.Distance + chord.Second.Distance) / 2), 0.5 * (chord.First.Point + chord.Second.Point), 0.01));
    });

    [Fact]
    public void A_bulged_side_is_an_arc_with_an_even_grade()
    {
        var line = new VertexLine([new(new(0, 0, 0), 1), new(new(20, 0, 4))], IsClosed: true);
        Assert.Equal(double.Hypot(10 * Math.PI, 4) + double.Hypot(20, 4), line.Length3D, 1e-12);
        Assert.Equal(0, line.PointOn(0, 0.5).DistanceTo(new(10, -10, 2)), 1e-12);
        Assert.Equal(new(0, 0, 0), line.Flatten(0.01).Last());
        Assert.All(line.Flatten(0.01), point => Assert.Equal(10, point.Plan.DistanceTo(new(10, 0)), 1e-12));
    }

    [Fact]
    public void Stations_follow_their_equations_and_round_as_plans_do()
    {
        Equation[] equations = [new(300, 900, IsDecreasing: true), new(100, 500)];
        Assert.Equal([50, 500, 550, 880], new[] { 50, 100, 150, 320.0 }.Select(raw => Stationing.Displayed(raw, equations)));
        Assert.Equal([700, 100], equations.Select(equation => Stationing.Back(equation, equations)));
        Assert.Equal(
            ["12+50.50", "1+00.00", "-0+05.00", "0+00.00"], new[] { 1250.5, 99.996, -5, -0.001 }.Select(at => Stationing.Text(at, false)));
        Assert.Equal("1+250.500", Stationing.Text(1250.5, isMetric: true));
    }

    [Fact]
    public void An_angle_just_short_of_0_is_not_a_full_turn()
    {
        Assert.Equal(0, Angles.Normalised(-1e-17));
        Assert.Equal(1.5 * Math.PI, Angles.Azimuth(Math.PI));
    }

    [Fact]
    public void Numbers_that_are_not_numbers_are_refused()
    {
        var road = Road(new(1), default);
        Refused("station", () => Stationing.Text(double.NaN, true));
        Refused("tolerance", () => road.Flatten(0).ToList());
        Refused("offset", () => Offsets.Of(road, double.PositiveInfinity));
        Refused("too far", () => Segments.From(default, 0, 50, 0, 0.01).PointAt(1e7));
    }

    private static Chain Polyline(params PlanPoint[] points) => new(points.Zip(points.Skip(1), Segments.Line));

    private static Segment AnySegment(Random random, PlanPoint start, double heading)
    {
        var (first, second) = (random.Within(-0.01, 0.01), random.Within(-0.01, 0.01));
        var (from, to) = random.GetItems<(double, double)>([(0, 0), (first, first), (0, first), (first, 0), (first, second)], 1)[0];
        return Segments.From(start, heading, random.Within(5, 70), from, to);
    }

    private static Chain Road(Random random, PlanPoint origin)
    {
        List<Segment> segments = [AnySegment(random, origin, random.Within(-4, 4))];
        while (segments.Count < 6)
        {
            segments.Add(AnySegment(random, segments[^1].End, segments[^1].EndHeading));
        }

        return new(segments);
    }
}
