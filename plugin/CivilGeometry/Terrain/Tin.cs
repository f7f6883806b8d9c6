namespace CadBridge.CivilGeometry;

/// <summary>A ground surface of triangles. It never changes, and holds only the triangles that show.</summary>
/// <param name="corners">Three indices into the points for each triangle, anticlockwise.</param>
public sealed class Tin(ImmutableArray<SpacePoint> points, ImmutableArray<int> corners)
{
    /// <summary>Places this close in plan are one place.</summary>
    public const double Tolerance = 1e-6;

    private TinIndex? index;
    private int[]? twins;
    private TinStatistics? statistics;

    public static Tin Empty { get; } = new([], []);

    public ImmutableArray<SpacePoint> Points { get; } = points;

    public ImmutableArray<int> Corners { get; } = corners;

    public int TriangleCount => Corners.Length / 3;

    public TinStatistics Statistics => statistics ??= TinStatistics.Of(this);

    internal TinIndex Index => index ??= new(this);

    private int[] Twins => twins ??= Sides.Pair(Corners);

    public Triangle this[int triangle] =>
        new(Points[Corners[3 * triangle]], Points[Corners[(3 * triangle) + 1]], Points[Corners[(3 * triangle) + 2]]);

    /// <summary>Null off the surface and in its holes. A point on the rim is on the surface.</summary>
    public double? ElevationAt(PlanPoint point) => TriangleAt(point) is { } triangle ? this[triangle].ElevationAt(point) : null;

    public int? TriangleAt(PlanPoint point) => double.IsFinite(point.X + point.Y) ? Index.TriangleAt(point) : null;

    /// <summary>Points uphill, and its length is the slope as a ratio.</summary>
    public PlanPoint Gradient(int triangle) => this[triangle].Gradient;

    /// <summary>The index of the nearest point in plan that a triangle uses. Throws when there are no triangles.</summary>
    public int NearestVertex(PlanPoint point) => Index.NearestVertex(point);

    /// <summary>The triangle across a side, or -1 on the rim. Side 0 runs from corner 0 to corner 1.</summary>
    public int Neighbour(int triangle, int side) => Twins[(3 * triangle) + side] is >= 0 and var twin ? twin / 3 : -1;

    /// <summary>The rim, with the surface on its left, so that holes run clockwise. No ring repeats its first point.</summary>
    public ImmutableArray<ImmutableArray<SpacePoint>> Borders() =>
        [.. Sides.Rings(Twins).Select(ring => ring.Select(side => Points[Corners[side]]).ToImmutableArray())];

    public ImmutableArray<Contour> ContoursAt(double elevation, CancellationToken cancellation = default) =>
        Contouring.At(this, [elevation], cancellation);

    /// <summary>At each multiple of the interval, from the lowest up. Throws past the limits of <see cref="Contouring"/>.</summary>
    public ImmutableArray<Contour> Contours(double interval, CancellationToken cancellation = default) =>
        Contouring.At(this, Contouring.Levels(this, interval), cancellation);

    /// <summary>The ground under a chain, with a point at each edge and joint. Stations are distances along the chain.</summary>
    public ImmutableArray<Pvi> Sample(Chain chain, CancellationToken cancellation = default) => Draping.Sample(this, chain, cancellation);

    public Tin Raised(double height) => new([.. Points.Select(point => point with { Z = point.Z + height })], Corners);
}
