using NetTopologySuite.Geometries;
using static CadBridge.CivilGeometry.Tests.Checks;
using static CadBridge.CivilGeometry.Tests.Grounds;

namespace CadBridge.CivilGeometry.Tests;

public sealed class BuildingTests
{
    public static TheoryData<string> Patterns => ["scatter", "grid", "turned grid", "circle", "strip", "repeats", "flat arc"];

    [Theory]
    [MemberData(nameof(Patterns))]
    public void Points_give_a_Delaunay_triangulation_of_their_whole_hull(string pattern) => ForSeeds(6, (random, origin) =>
    {
        var places = Pattern(pattern, random);
        random.Shuffle(places);
        var tin = Build(Survey(places[..20], Hills, origin), Survey(places[20..], Hills, origin));
        IsDelaunay(tin, places);
    });

    [Theory]
    [MemberData(nameof(Patterns))]
    public void Deleting_points_is_as_if_they_had_never_been_added(string pattern) => ForSeeds(6, (random, origin) =>
    {
        PlanPoint[] places = [.. Pattern(pattern, random).Distinct()];
        random.Shuffle(places);
        IsDelaunay(Build(Survey(places, Hills, origin), new DeletePoints([.. places[25..].Select(place => origin + place)])), places[..25]);
    });

    [Fact]
    public void Too_few_points_or_points_on_a_line_give_nothing()
    {
        Assert.Equal(0, Build().TriangleCount);
        Assert.Equal(0, Of([new(0, 0), new(1, 1), new(1, 1)], Hills).TriangleCount);
        Assert.Equal(0, Of(Enumerable.Range(0, 50).Select(step => step * new PlanPoint(0.3, 0.7)), Hills, OriginFor(1)).TriangleCount);
    }

    [Fact]
    public void The_first_point_on_a_spot_wins()
    {
        var tin = Build(new AddPoints([.. Survey(Grid(9), _ => 1).Points, .. Survey(Grid(9), _ => 2).Points]), Survey(Grid(9), _ => 3));
        Assert.Equal<SpacePoint>(Survey(Grid(9), _ => 1).Points, tin.Points);
    }

    [Theory]
    [InlineData(double.NaN)]
    [InlineData(double.NegativeInfinity)]
    [InlineData(1e20)]
    public void Absurd_numbers_are_refused(double number) => Assert.All<TinStep>(
        [
            new AddPoints([new(0, 0, number)]),
            new AddBreaklines([[new(number, 0, 0)]]),
            new AddBoundary(Box(0, 0, 1, number), BoundaryKind.Hide, true),
            new DeletePoints([new(number, 0)]),
            new Raise(number),
        ],
        step => Refused("billion", () => Build(step)));

    [Theory]
    [InlineData("scatter")]
    [InlineData("grid")]
    public void Crossing_breaklines_are_edges_at_their_own_elevations(string pattern) => ForSeeds(9, (random, origin) =>
    {
        SpacePoint Raised(PlanPoint place) => (origin + place).At(100 + (place.X / 10));
        PlanPoint Any() => random.Next(2) == 0 ? random.Point() : new(10 * random.Next(11), 10 * random.Next(11));
        ImmutableArray<SpacePoint> line = [.. Enumerable.Range(0, 12).Select(_ => Raised(Any()))];
        var tin = Build(Survey(Pattern(pattern, random), Hills, origin), new AddBreaklines([line]), Survey(Grid(20), Hills, origin));
        Covers(tin, 10_000);
        var shares = Enumerable.Range(0, 21).Select(step => step / 20.0);
        foreach (var point in line.Zip(line.Skip(1), (from, to) => shares.Select(share => from.Towards(to, share))).SelectMany(all => all))
        {
            Assert.Equal(point.Z, tin.ElevationAt(point.Plan)!.Value, 1e-3);
        }
    });

    [Theory]
    [InlineData(10)]
    [InlineData(5)]
    public void Breaklines_that_disagree_are_refused_with_the_place(double end) => Refused(
        "(5, 5) with elevations 1 and 2",
        () => Build(new AddBreaklines([[new(0, 5, 1), new(10, 5, 1)]]), new AddBreaklines([[new(5, 0, 2), new(5, end, 2)]])));

    [Theory]
    [InlineData("scatter")]
    [InlineData("grid")]
    public void Boundaries_cut_exactly_and_leave_the_ground_alone(string pattern) => ForSeeds(9, (random, origin) =>
    {
        var survey = Survey(Pattern(pattern, random), Hills, origin);
        var (outer, hide, show) = (random.Star(80, origin), random.Star(50, origin), random.Star(25, origin));
        var tin = Build(
            survey,
            new AddBoundary(outer, BoundaryKind.Outer, true),
            new AddBoundary(hide, BoundaryKind.Hide, true),
            new AddBoundary(show, BoundaryKind.Show, true));
        var site = Shape(Box(0, 0, 100, 100).Select(at => origin + at));
        var expected = Shape(outer).Difference(Shape(hide)).Union(Shape(show)).Intersection(site);
        var change = Earthworks.Between(Build(survey), tin);
        Assert.Equal(expected.Area, tin.Statistics.Area2D, 1e-4);
        Assert.Equal(expected.Area, change.Area2D, 1e-4);
        Assert.Equal(0, change.Cut + change.Fill, 1e-3);
    });

    [Theory]
    [InlineData(BoundaryKind.Outer)]
    [InlineData(BoundaryKind.Hide)]
    public void A_boundary_that_does_not_cut_hides_each_triangle_it_crosses(BoundaryKind kind) => ForSeeds(6, (random, origin) =>
    {
        var (survey, ring) = (Survey(random.Scatter(300), Hills, origin), random.Star(60, origin));
        bool Stays(Triangle triangle) =>
            kind == BoundaryKind.Outer ? Shape(ring).Covers(Shape(triangle)) : Shape(ring).Disjoint(Shape(triangle));
        Assert.Equal(Build(survey).Triangles().Where(Stays), Build(survey, new AddBoundary(ring, kind, false)).Triangles());
    });

    [Fact]
    public void Only_the_last_outer_boundary_counts_and_later_data_can_pass_it()
    {
        AddBoundary Outer(double right) => new(Box(0, 0, right, 100), BoundaryKind.Outer, true);
        var survey = Survey(Grid(10), Hills);
        Covers(Build(survey, Outer(20), Outer(55)), 5500);
        Covers(Build(survey, Outer(50), Survey([new(25, 25), new(50, 25)], Hills)), 5000);
        Covers(Build(survey, Outer(50), Survey([new(55, 25)], Hills)), 5100);
        Covers(Build(survey, new AddBoundary(Box(20, 20, 40, 40), BoundaryKind.Hide, true), Survey([new(25, 25)], Hills)), 9600, rings: 2);
        var bowTie = new AddBoundary([new(0, 0), new(10, 10), new(10, 0), new(0, 10)], BoundaryKind.Hide, true);
        Refused("crosses or touches itself at (5, 5)", () => Build(bowTie));
    }

    [Fact]
    public void Long_triangles_are_taken_off_the_rim_but_not_from_within()
    {
        var places = Grid(10).Where(place => place.X is < 30 or > 70 || place.Y is < 30 or > 70).Append(new(300, 50));
        Covers(TinBuilder.Build([Survey(places, Hills)], 15), 10_000);
    }

    [Fact]
    public void An_imported_surface_keeps_its_faces_and_holes_through_edits() => ForSeeds(9, (random, origin) =>
    {
        var imported = Awkward(random, origin);
        Assert.Same(imported, Build(new Paste(imported)));
        var touched = imported.Triangles().MaxBy(triangle => triangle.Area2D);
        var edited = Build(
            new Paste(imported),
            new AddPoints([touched.Centroid with { Z = 0 }]),
            new AddBoundary([.. Box(-9, -9, 109, 109).Select(at => origin + at)], BoundaryKind.Outer, true));
        Covers(edited, imported.Statistics.Area2D, imported.Borders().Length);
        Assert.Equal([touched.Centroid], Missing(imported, edited).Select(triangle => triangle.Centroid));
        Assert.Equal(0, edited.ElevationAt(touched.Centroid.Plan));
    });

    [Fact]
    public void Edits_at_an_imported_rim_change_only_what_they_touch()
    {
        var imported = new Paste(Build(Survey(Grid(10), Hills), new AddBoundary(Box(50, 50, 101, 101), BoundaryKind.Hide, true)));
        Covers(Build(imported, Survey([new(-10, 50)], Hills)), 8000);
        Covers(Build(imported, new DeletePoints([new(20, 0), new(20, 20), new(70, 50)])), 7500);
        var crossed = Build(imported, new AddBreaklines([[new(5, 53, 0), new(-10, 53, 0)]]), new Raise(2));
        Covers(crossed, 8000);
        Assert.Equal(2, crossed.ElevationAt(new(0, 53))!.Value, 1e-9);
    }

    [Fact]
    public void An_imported_wall_is_served_but_never_flattened_by_an_edit()
    {
        Tin walled = new([new(0, 0, 0), new(5, 0, 0), new(5, 5, 0), new(5, 0, 2), new(9, 0, 2), new(5, 5, 2)], [0, 1, 2, 3, 4, 5]);
        Assert.Equal([new(0, 0), new(2, 0), new(2, 2), new Pvi(4, 2)], walled.Sample(new([Segments.Line(new(3, 1), new(7, 1))])));
        Refused("two elevations at (5, 0)", () => Build(new Paste(walled), new AddPoints([new(4, 1, 0)])));
    }

    [Fact]
    public void A_paste_keeps_its_triangles_and_the_rest_joins_its_rim() => ForSeeds(9, (random, origin) =>
    {
        var pasted = Awkward(random, origin).Raised(20);
        var ground = Survey(random.Next(2) == 0 ? Grid(30, 300) : random.Scatter(900, 300), Hills, origin - new PlanPoint(100, 100));
        var tin = Build(ground, new Paste(pasted));
        Covers(tin, 90_000);
        Assert.Empty(Missing(pasted, tin));
        Assert.Subset(tin.Points.ToHashSet(), ground.Points.Where(point => pasted.ElevationAt(point.Plan) is null).ToHashSet());
    });

    [Fact]
    public void A_paste_over_an_imported_rim_leaves_no_gap() => ForSeeds(9, (random, origin) =>
    {
        var (ground, pasted) = (Of(random.Scatter(100), Hills, origin), Of(random.Scatter(9, 40), _ => 9, origin + new PlanPoint(80, 30)));
        var tin = Build(new Paste(ground), new Paste(pasted));
        Covers(tin, 11_400);
        Assert.Empty(Missing(pasted, tin));
    });

    [Fact]
    public void A_paste_over_part_of_a_hole_leaves_the_rest_of_it() => ForSeeds(9, (random, origin) =>
    {
        var hole = new AddBoundary([.. Box(30, 30, 60, 60).Select(at => origin + at)], BoundaryKind.Hide, true);
        var pasted = Of(random.Scatter(9, 40), _ => 9, origin + new PlanPoint(50, 40));
        var tin = Build(Survey(random.Scatter(100), Hills, origin), hole, new Paste(pasted));
        Covers(tin, 10_000 - 900 + 200, rings: 2);
        Assert.Equal(0, Earthworks.Between(pasted, tin).Fill, 1e-6);
    });

    [Fact]
    public void Any_run_of_steps_gives_triangles_that_do_not_overlap() => ForSeeds(30, (random, origin) =>
    {
        PlanPoint Any() => new(12.5 * random.Next(9), 12.5 * random.Next(9));
        PlanPoint[] Some(int count) => [.. Enumerable.Range(0, count).Select(_ => random.Next(4) == 0 ? random.Point() : Any())];
        TinStep Step() => random.Next(5) switch
        {
            0 => Survey(Some(20), _ => 7, origin),
            1 => new AddBreaklines([Survey(Some(4), _ => 7, origin).Points]),
            2 => new AddBoundary(random.Star(70, origin), (BoundaryKind)random.Next(3), random.Next(2) == 0),
            3 => new Paste(Of(Some(6), _ => 7, origin)),
            _ => new DeletePoints([.. Some(15).Select(place => origin + place)]),
        };
        var tin = Build([.. Enumerable.Range(0, 10).Select(_ => Step())]);
        Assert.All(tin.Triangles(), triangle => Assert.True(triangle is { Area2D: > 0, Lowest: 7, Highest: 7 }));
        Assert.Equal(tin.Statistics.Area2D, Earthworks.Between(tin, tin).Area2D, 1e-4);
    });

    [Fact]
    public void Long_work_stops_when_cancelled()
    {
        var (tin, cancelled) = (Of(Grid(3), Hills), new CancellationToken(true));
        Assert.All<Func<object>>(
            [
                () => TinBuilder.Build([Survey(Grid(3), Hills)], null, cancelled),
                () => Earthworks.Between(tin, tin, null, cancelled),
                () => Earthworks.Difference(tin, tin, cancelled),
                () => tin.Contours(1, cancelled),
                () => tin.Sample(new([Segments.Line(default, new(9, 9))]), cancelled),
            ],
            work => Assert.Throws<OperationCanceledException>(work));
    }

    private static PlanPoint[] Pattern(string name, Random random)
    {
        var axis = PlanPoint.Towards(random.Within(0, 1));
        return name switch
        {
            "scatter" => random.Scatter(150),
            "grid" => Grid(10),
            "turned grid" => [.. Grid(10).Select(place => (place.X * axis) + (place.Y * axis.Right))],
            "circle" => [.. Enumerable.Range(0, 60).Select(step => 50 * PlanPoint.Towards(step * Math.Tau / 60))],
            "strip" => [.. random.Scatter(100).Select(place => (10 * place.X * axis) + (place.Y / 1000 * axis.Right))],
            "repeats" => [.. Enumerable.Range(0, 200).Select(_ => new PlanPoint(random.Next(9), random.Next(9)))],
            _ => [.. Enumerable.Range(-25, 51).Select(step => (20 * step * axis) + (step * step / 1000.0 * axis.Right))],
        };
    }

    // Concave, with a hole, and far from Delaunay.
    private static Tin Awkward(Random random, PlanPoint origin)
    {
        var stretched = Build(
            Survey(random.Scatter(150).Select(place => place with { X = 8 * place.X }), Hills),
            new AddBoundary([.. random.Star(48).Select(place => place with { X = 8 * place.X })], BoundaryKind.Outer, true),
            new AddBoundary(Box(360, 45, 440, 55), BoundaryKind.Hide, true));
        return new([.. stretched.Points.Select(point => (origin + new PlanPoint(point.X / 8, point.Y)).At(point.Z))], stretched.Corners);
    }

    private static IEnumerable<Triangle> Missing(Tin wanted, Tin tin) => wanted.Triangles().Except(
        tin.Triangles().SelectMany(face => new Triangle[] { face, new(face.B, face.C, face.A), new(face.C, face.A, face.B) }));

    private static Polygon Shape(IEnumerable<PlanPoint> ring) => OverlayVolumes.Polygon([.. ring]);

    private static Polygon Shape(Triangle triangle) => Shape([triangle.A.Plan, triangle.B.Plan, triangle.C.Plan]);

    private static void IsDelaunay(Tin tin, PlanPoint[] places)
    {
        Covers(tin, Shape(places).ConvexHull().Area);
        Assert.Equal(places.Distinct().Count(), tin.Statistics.PointCount);
        Assert.True(tin.Statistics.MinTriangleArea > 1e-7);
        foreach (var (a, b, c) in tin.Triangles())
        {
            var (toB, toC) = (b.Plan - a.Plan, c.Plan - a.Plan);
            var centre = 0.5 / toB.Cross(toC) * ((toB.Dot(toB) * toC) - (toC.Dot(toC) * toB)).Right;
            Assert.True(tin.Points.Min(point => (point.Plan - a.Plan).DistanceTo(centre)) > centre.Length * (1 - 1e-9));
        }
    }
}
