using static CadBridge.CivilGeometry.Tests.Checks;

namespace CadBridge.CivilGeometry.Tests;

public sealed class GradeLineTests
{
    [Theory]
    [InlineData(VerticalCurveKind.SymmetricParabola, 100, 100)]
    [InlineData(VerticalCurveKind.AsymmetricParabola, 50, 150)]
    [InlineData(VerticalCurveKind.AsymmetricParabola, 150, 50)]
    public void A_parabola_drops_from_its_tangents_by_the_square_of_the_distance(VerticalCurveKind kind, double back, double ahead)
    {
        var line = Crest(new(500, 115) { Curve = kind, LengthIn = back, LengthOut = ahead });
        var middle = 0.05 * back * ahead / (2 * (back + ahead));
        foreach (var share in new[] { 0, 0.3, 0.8, 1 })
        {
            var (before, after, drop) = (back * (1 - share), ahead * (1 - share), middle * share * share);
            Assert.Equal(115 - (0.03 * before) - drop, line.ElevationAt(500 - before)!.Value, 1e-12);
            Assert.Equal(115 - (0.02 * after) - drop, line.ElevationAt(500 + after)!.Value, 1e-12);
        }

        Assert.Equal(40, line.Pieces[1].K, 1e-12);
    }

    [Fact]
    public void A_circular_curve_keeps_its_radius_from_its_centre()
    {
        var curve = Crest(new(500, 115) { Curve = VerticalCurveKind.Circular, Radius = 2000 }).Pieces[1];
        var centre = new PlanPoint(curve.LevelStation!.Value, curve.ElevationAt(curve.LevelStation.Value) - 2000);
        Assert.Equal(-2000, centre.LeftOf(new(0, 100), new(500, 115)), 1e-9);
        Assert.Equal(-2000, centre.LeftOf(new(500, 115), new(1000, 105)), 1e-9);
        Assert.All([curve.Start, 490, 520, curve.End], at => Assert.Equal(2000, centre.DistanceTo(new(at, curve.ElevationAt(at))), 1e-9));
    }

    [Fact]
    public void Pieces_join_smoothly_and_grades_are_their_slopes() => ForSeeds(60, (random, _) =>
    {
        Pvi Any(int index) => new(400 * index, 5 * random.Next(-3, 4))
        {
            Curve = (VerticalCurveKind)random.Next(1, 4),
            LengthIn = random.Within(10, 190),
            LengthOut = random.Within(10, 190),
            Radius = random.Within(100, 2000),
        };
        var line = new GradeLine([.. Enumerable.Range(0, 6).Select(Any)]);
        foreach (var (before, after) in line.Pieces.Zip(line.Pieces.Skip(1)))
        {
            Near(new(before.End, before.ElevationAt(before.End)), new(after.Start, after.StartElevation), 1e-9);
            Assert.Equal(before.GradeAt(before.End), after.GradeAt(after.Start), 1e-12);
            var station = random.Within(after.Start, after.End);
            Assert.Equal((after.ElevationAt(station + 1e-3) - after.ElevationAt(station - 1e-3)) / 2e-3, after.GradeAt(station), 1e-6);
            Assert.Equal(0, after.LevelStation is { } level ? after.GradeAt(level) : 0, 1e-12);
            Assert.InRange(line.ElevationAt(station)!.Value, line.KeyElevations.Min() - 1e-9, line.KeyElevations.Max() + 1e-9);
        }
    });

    [Fact]
    public void There_is_no_elevation_in_a_gap_or_beyond_the_ends()
    {
        var line = new GradeLine([new(0, 0), new(10, 1) { GapAfter = true }, new(20, 2), new(30, 3), new(30, 8), new(40, 8)]);
        Assert.Equal([null, 1, null, 2, 8, 8, null], new[] { -1, 10, 15, 20, 30, 40, 41.0 }.Select(line.ElevationAt));
    }

    [Fact]
    public void Curves_that_overlap_a_little_still_give_every_station()
    {
        Pvi Rounded(double station, double length) =>
            new(station, station % 3) { Curve = VerticalCurveKind.SymmetricParabola, LengthIn = length, LengthOut = length };
        var line = new GradeLine([new(0, 0), Rounded(100, 50.004), Rounded(200, 50), new(300, 0)]);
        Assert.All([149.99, 150, 150.002, 150.01], station => Assert.Equal(1.5, line.ElevationAt(station)!.Value, 1e-3));
    }

    [Fact]
    public void Curves_that_really_overlap_give_every_station_but_those()
    {
        Pvi Rounded(double station, double elevation, double length) =>
            new(station, elevation) { Curve = VerticalCurveKind.SymmetricParabola, LengthIn = length / 2, LengthOut = length / 2 };

        // The second curve lies inside the first, which goes on over the tangent after it.
        var line = new GradeLine([new(0, 4), Rounded(200, 0, 200), Rounded(220, 0.4, 40), new(400, 2.2)]);
        Assert.Equal([new(200, 300)], line.Overlaps);
        Assert.Equal(1 + (0.04 * 50 * 50 / 400), line.ElevationAt(150)!.Value, 1e-12);
        Assert.Equal(1.7, line.ElevationAt(350)!.Value, 1e-12);
        Assert.All([200.01, 220, 260, 299.99], station => Assert.Null(line.ElevationAt(station)));
        Assert.Equal((null, 4), (line.Lowest, line.Highest));

        Assert.Equal([new(200, 250)], line.With(line.Pvis.SetItem(1, Rounded(200, 0, 100))).Overlaps);
        Refused("from station 200 to 310", () => line.With(line.Pvis.SetItem(1, Rounded(200, 0, 220))));
    }

    [Fact]
    public void Impossible_lines_are_refused()
    {
        Refused("must rise", () => new GradeLine([new(5, 0), new(4, 0)]));
        var tooLong = new Pvi(500, 115) { Curve = VerticalCurveKind.SymmetricParabola, LengthIn = 600, LengthOut = 600 };
        Refused("overlap by 100", () => Crest(new(500, 115)).With(Crest(tooLong).Pvis));
        Refused("elevation", () => Crest(new(500, double.NaN)));
    }

    private static GradeLine Crest(Pvi pvi) => new([new(0, 100), pvi, new(1000, 105)]);
}
