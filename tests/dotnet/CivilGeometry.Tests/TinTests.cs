using static CadBridge.CivilGeometry.Tests.Checks;
using static CadBridge.CivilGeometry.Tests.Grounds;

namespace CadBridge.CivilGeometry.Tests;

public sealed class TinTests
{
    private static readonly Tin Pyramid = Of([.. Box(0, 0, 100, 100), new(50, 50)], point => point.X == 50 ? 10 : 0);
    private static readonly Tin Holed = Build(Survey(Grid(10), Slope), new AddBoundary(Box(40, 40, 60, 60), BoundaryKind.Hide, true));

    [Fact]
    public void A_pyramid_has_its_closed_form_statistics()
    {
        var statistics = new Tin(Pyramid.Points.Add(new(900, 900, 900)), Pyramid.Corners).Statistics;
        Assert.Equal((5, new SpacePoint(0, 0, 0), new SpacePoint(100, 100, 10)), (statistics.PointCount, statistics.Min, statistics.Max));
        Assert.Equal(10 / 3.0, statistics.MeanElevation, 1e-12);
        Assert.Equal(10_000 * Math.Sqrt(1.04), statistics.Area3D, 1e-9);
        Assert.All([statistics.MinSlope, statistics.MaxSlope, statistics.MeanSlope], slope => Assert.Equal(0.2, slope, 1e-12));
        Assert.Equal((10_000, 2500, 2500), (statistics.Area2D, statistics.MinTriangleArea, statistics.MaxTriangleArea));
        Assert.Equal((Math.Sqrt(5000), 100), (statistics.MinEdgeLength, statistics.MaxEdgeLength));
    }

    [Fact]
    public void A_plane_gives_back_its_elevations_and_gradient() => ForSeeds(6, (random, origin) =>
    {
        var tin = Of(random.Scatter(200), Slope, origin);
        foreach (var place in random.Scatter(50).Concat([new(0, 33.3), new(71.7, 100)]))
        {
            Assert.Equal(Slope(place), tin.ElevationAt(origin + place)!.Value, 1e-8);
            Near(new(0.1, -0.05), tin.Gradient(tin.TriangleAt(origin + place)!.Value), 1e-6);
        }
    });

    [Fact]
    public void There_is_no_elevation_beyond_the_rim_or_in_a_hole()
    {
        Assert.All([new(-0.001, 5), new(50, 50), new PlanPoint(double.NaN, 0)], point => Assert.Null(Holed.ElevationAt(point)));
        Assert.Equal(Slope(new(40, 45)), Holed.ElevationAt(new(40, 45))!.Value, 1e-12);
    }

    [Fact]
    public void An_empty_surface_answers_with_nothing()
    {
        Assert.Null(Tin.Empty.ElevationAt(default));
        Assert.Equal(new TinStatistics(), Tin.Empty.Statistics);
        Assert.Empty(Tin.Empty.Borders());
        Assert.Empty(Tin.Empty.Contours(1));
        Assert.Empty(Tin.Empty.Sample(new([Segments.Line(default, new(5, 5))])));
        Refused("no triangles", () => Tin.Empty.NearestVertex(default));
    }

    [Fact]
    public void The_nearest_vertex_is_the_one_a_full_search_finds() => ForSeeds(6, (random, origin) =>
    {
        var tin = Of(random.Scatter(300), Hills, origin);
        foreach (var place in random.Scatter(40, 300).Select(place => origin + place - new PlanPoint(100, 100)))
        {
            Assert.Equal(tin.Points.MinBy(point => point.Plan.DistanceTo(place)), tin.Points[tin.NearestVertex(place)]);
        }
    });

    [Fact]
    public void Neighbours_share_a_side_and_holes_run_clockwise()
    {
        Tin square = new([.. Box(0, 0, 1, 1).Select(point => point.At(0))], [0, 1, 2, 0, 2, 3]);
        Assert.Equal([-1, -1, 1, 0, -1, -1], Enumerable.Range(0, 6).Select(side => square.Neighbour(side / 3, side % 3)));
        var rings = Holed.Borders().Select(ring => OverlayVolumes.Polygon([.. ring.Select(point => point.Plan)]));
        Assert.Equal([(400, false), (10_000, true)], rings.Select(ring => (ring.Area, ring.Shell.IsCCW)).Order());
    }

    [Fact]
    public void A_pyramid_has_square_contours_and_none_at_its_peak()
    {
        var contours = Pyramid.Contours(2.5);
        Assert.Equal([0, 2.5, 5, 7.5], contours.Select(contour => contour.Elevation));
        Assert.All(contours, contour => Assert.True(contour is { IsClosed: true, Points.Length: 4 }));
        Assert.Equal([10_000, 5625, 2500, 625], contours.Select(contour => OverlayVolumes.Polygon(contour.Points).Area));
    }

    [Theory]
    [InlineData(1)]
    [InlineData(-1)]
    public void A_flat_top_or_bottom_on_a_level_is_outlined_once(int sign)
    {
        var tin = Of(Grid(10), point => sign * (0.3 + Math.Max(0, Math.Max(Math.Abs(point.X - 50), Math.Abs(point.Y - 50)) - 20)));
        var contour = Assert.Single(tin.ContoursAt(sign * 3 * 0.1));
        Assert.True(contour.IsClosed);
        Assert.Equal(1600, OverlayVolumes.Polygon(contour.Points).Area);
    }

    [Fact]
    public void Contours_through_vertices_are_whole_lines()
    {
        var contours = Of(Grid(10), point => Math.Abs(point.X - 50) / 100).Contours(0.1);
        Assert.Equal([0, 0.1, 0.1, 0.2, 0.2, 0.3, 0.3, 0.4, 0.4, 0.5, 0.5], contours.Select(contour => contour.Elevation));
        Assert.All(contours, contour => Assert.True(contour is { IsClosed: false, Points.Length: 11 }));
    }

    [Fact]
    public void Contours_lie_on_their_level_and_close_or_reach_the_rim() => ForSeeds(6, (random, origin) =>
    {
        var tin = Of(random.Scatter(300), Hills, origin);
        bool IsOnRim(PlanPoint point) => Math.Max(Math.Abs(point.X - origin.X - 50), Math.Abs(point.Y - origin.Y - 50)) > 50 - 1e-6;
        Assert.NotEmpty(tin.Contours(1));
        foreach (var (elevation, points, isClosed) in tin.Contours(1))
        {
            var middles = points.Zip(points.Skip(1), (from, to) => 0.5 * (from + to));
            Assert.All(middles, middle => Assert.Equal(elevation, tin.ElevationAt(middle)!.Value, 1e-4));
            Assert.True(isClosed || (IsOnRim(points[0]) && IsOnRim(points[^1])));
        }
    });

    [Fact]
    public void An_interval_that_is_too_small_is_refused()
    {
        Refused("limit is 10000", () => Pyramid.Contours(1e-300));
        Refused("above 0", () => Pyramid.Contours(double.NaN));
    }

    [Theory]
    [InlineData(50)]
    [InlineData(45)]
    public void A_sample_has_gaps_where_the_surface_has(double northing)
    {
        var joint = new PlanPoint(33, northing);
        var ground = Holed.Sample(new([Segments.Line(new(-10, northing), joint), Segments.Line(joint, new(120, northing))]));
        Assert.Equal(ground.Length, ground.Select(point => point.Station).Distinct().Count());
        double[] whole = [.. ground.Select(point => Math.Round(point.Station, 9)).Where(station => station % 10 != 5)];
        Assert.Equal([10, 20, 30, 40, 43, 50, 70, 80, 90, 100, 110], whole);
        Assert.Equal(50, Assert.Single(ground, point => point.GapAfter).Station, 1e-9);
        Assert.All(ground, point => Assert.Equal(Slope(new(point.Station - 10, northing)), point.Elevation, 1e-9));
    }

    [Fact]
    public void A_sample_is_the_ground_all_along_lines_and_curves() => ForSeeds(9, (random, origin) =>
    {
        var tin = Of(random.Scatter(400), Hills, origin);
        var line = Segments.Line(origin + new PlanPoint(10, 10), origin + new PlanPoint(random.Within(30, 50), random.Within(15, 25)));
        var chain = new Chain([line, Segments.From(line.End, line.Heading, 50, 0, 1 / random.Within(15, 25))]);
        var ground = new GradeLine(tin.Sample(chain));
        foreach (var station in Enumerable.Range(0, 201).Select(step => chain.Length * step / 200))
        {
            var expected = tin.ElevationAt(chain.PointAt(station))!.Value;
            Assert.Equal(expected, ground.ElevationAt(station)!.Value, station < line.Length ? 1e-6 : 1e-3);
        }
    });

    private static double Slope(PlanPoint point) => 20 + (0.1 * point.X) - (0.05 * point.Y);
}
