using static CadBridge.CivilGeometry.Tests.Checks;
using static CadBridge.CivilGeometry.Tests.Grounds;

namespace CadBridge.CivilGeometry.Tests;

public sealed class EarthworksTests
{
    [Fact]
    public void Two_planes_make_two_wedges() => ForSeeds(6, (random, origin) =>
    {
        var result = Earthworks.Between(Of(random.Scatter(99), _ => 800, origin), Of(Grid(7), place => 797 + (place.X / 10), origin));
        Assert.Equal(30 * 3 / 2.0 * 100, result.Cut, 1e-5);
        Assert.Equal(70 * 7 / 2.0 * 100, result.Fill, 1e-5);
        Assert.Equal(3000, result.CutArea, 1e-5);
        Assert.Equal(7000, result.FillArea, 1e-5);
        Assert.Equal(0, result.Min.DistanceTo(origin.At(-3)), 1e-7);
        Assert.Equal(0, result.Max.DistanceTo((origin + new PlanPoint(100, 100)).At(7)), 1e-7);
    });

    [Fact]
    public void A_pad_of_breaklines_is_a_frustum() => ForSeeds(3, (random, origin) =>
    {
        ImmutableArray<SpacePoint> Ring(double from, double to, double level) =>
            Survey(Box(from, from, to, to).Add(new(from, from)), _ => level, origin).Points;
        var (ground, pad) = (Of(random.Scatter(99), _ => 10, origin), Build(new AddBreaklines([Ring(40, 60, 13), Ring(34, 66, 10)])));
        Assert.Equal(400 + 1024 + (20 * 32), Earthworks.Between(ground, pad).Fill, 1e-5);
        Assert.Equal(400 + 1024 + (20 * 32), Earthworks.Between(ground, Build(new Paste(ground), new Paste(pad))).Fill, 1e-5);
    });

    [Fact]
    public void Surfaces_that_coincide_or_only_touch_have_no_volume()
    {
        var tin = Of(new Random(1).Scatter(200), Hills, OriginFor(2));
        var same = Earthworks.Between(tin, tin);
        Assert.Equal((0, 0, 0, 0), (same.Cut, same.Fill, same.CutArea, same.FillArea));
        Assert.Equal(10_000, same.Area2D, 1e-5);
        Assert.All(
            [Tin.Empty, Of(Grid(4), Hills, OriginFor(2) + new PlanPoint(100, 0))],
            other => Assert.Equal(new CutFill(0, 0, 0, 0, 0, default, default), Earthworks.Between(tin, other)));
    }

    [Fact]
    public void Volumes_agree_with_an_overlay_of_each_pair() => ForSeeds(6, (random, origin) =>
    {
        var (ground, design) = Pair(random, origin);
        foreach (var boundary in new[] { null, random.Star(70, origin).Reverse().ToArray() })
        {
            var (expected, actual) = (OverlayVolumes.Between(ground, design, boundary), Earthworks.Between(ground, design, boundary));
            Assert.True(actual is { Cut: > 1, Fill: > 1 });
            Assert.Equal(expected.Cut, actual.Cut, 1e-4);
            Assert.Equal(expected.Fill, actual.Fill, 1e-4);
            Assert.Equal(expected.Area, actual.Area2D, 1e-4);
        }
    });

    [Fact]
    public void Swapping_moving_and_splitting_keep_the_volumes() => ForSeeds(9, (random, origin) =>
    {
        var (ground, design) = Pair(random, default);
        var (ring, middle) = (random.Star(70), new PlanPoint(50, 50));
        var whole = Earthworks.Between(ground, design, ring);
        void IsWhole(double cut, double fill) => Near(new(whole.Cut, whole.Fill), new(cut, fill), 1e-4);

        var swapped = Earthworks.Between(design, ground, ring);
        IsWhole(swapped.Fill, swapped.Cut);

        Tin Moved(Tin tin) => new([.. tin.Points.Select(point => (origin + point.Plan).At(point.Z + 3000))], tin.Corners);
        var moved = Earthworks.Between(Moved(ground), Moved(design), [.. ring.Select(place => origin + place)]);
        IsWhole(moved.Cut, moved.Fill);

        var first = Earthworks.Between(ground, design, [middle, .. ring[..5]]);
        var second = Earthworks.Between(ground, design, [middle, .. ring[4..], ring[0]]);
        IsWhole(first.Cut + second.Cut, first.Fill + second.Fill);
    });

    [Fact]
    public void The_difference_is_one_joined_surface_with_the_same_volume() => ForSeeds(9, (random, origin) =>
    {
        var (ground, design) = Pair(random, origin);
        var (difference, volumes) = (Earthworks.Difference(ground, design), Earthworks.Between(ground, design));
        Covers(difference, volumes.Area2D, rings: 2);
        Assert.Equal(volumes.Fill - volumes.Cut, difference.Statistics.MeanElevation * difference.Statistics.Area2D, 1e-3);
        foreach (var place in random.Scatter(50).Select(place => origin + place))
        {
            Assert.Equal(design.ElevationAt(place) - ground.ElevationAt(place) ?? 999, difference.ElevationAt(place) ?? 999, 1e-5);
        }
    });

    // The design has a hole. Grids put corners on each other's edges.
    private static (Tin Ground, Tin Design) Pair(Random random, PlanPoint origin)
    {
        PlanPoint[] Places(int cells) => random.Next(2) == 0 ? Grid(cells) : random.Scatter(cells * cells);
        var hole = new AddBoundary([.. random.Star(20, origin)], BoundaryKind.Hide, true);
        return (Of(Places(10), Hills, origin), Build(Survey(Places(5), place => Hills(place.Right), origin), hole));
    }
}
