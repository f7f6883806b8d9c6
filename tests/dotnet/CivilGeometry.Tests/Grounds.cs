namespace CadBridge.CivilGeometry.Tests;

/// <summary>Surfaces to test and to time.</summary>
internal static class Grounds
{
    /// <summary>No offset, a national grid in metres, and a state plane in feet.</summary>
    public static PlanPoint OriginFor(int seed) => (seed % 3) switch
    {
        0 => default,
        1 => new(500_000.123, 6_000_000.456),
        _ => new(13_000_000.789, 2_000_000.321),
    };

    public static double Hills(PlanPoint point) => 50 + (4 * Math.Sin(point.X / 17)) + (3 * Math.Cos(point.Y / 11));

    public static double Within(this Random random, double from, double to) => from + ((to - from) * random.NextDouble());

    public static PlanPoint Point(this Random random, double size = 100) => new(random.Within(0, size), random.Within(0, size));

    public static PlanPoint[] Scatter(this Random random, int count, double size = 100) =>
        [.. Box(0, 0, size, size), .. Enumerable.Range(0, count).Select(_ => random.Point(size))];

    public static PlanPoint[] Grid(int cells, double size = 100) =>
        [.. Enumerable.Range(0, cells + 1).SelectMany(_ => Enumerable.Range(0, cells + 1), (x, y) => size / cells * new PlanPoint(x, y))];

    public static ImmutableArray<PlanPoint> Box(double left, double bottom, double right, double top) =>
        [new(left, bottom), new(right, bottom), new(right, top), new(left, top)];

    /// <summary>A concave ring round the middle of the site.</summary>
    public static ImmutableArray<PlanPoint> Star(this Random random, double reach, PlanPoint origin = default) =>
    [
        .. Enumerable.Range(0, 11).Select(corner =>
            origin + new PlanPoint(50, 50) + (random.Within(reach / 4, reach) * PlanPoint.Towards(corner * Math.Tau / 11))),
    ];

    public static AddPoints Survey(IEnumerable<PlanPoint> places, Func<PlanPoint, double> height, PlanPoint origin = default) =>
        new([.. places.Select(place => (origin + place).At(height(place)))]);

    public static Tin Of(IEnumerable<PlanPoint> places, Func<PlanPoint, double> height, PlanPoint origin = default) =>
        Build(Survey(places, height, origin));

    public static Tin Build(params TinStep[] steps) => TinBuilder.Build(steps);

    public static IEnumerable<Triangle> Triangles(this Tin tin) => Enumerable.Range(0, tin.TriangleCount).Select(index => tin[index]);
}
