namespace CadBridge.CivilGeometry;

/// <summary>A ground surface of triangles. It never changes, and holds only the triangles that show.</summary>
/// <param name="corners">Three indices into the points for each triangle, anticlockwise.</param>
public sealed class Tin(ImmutableArray<SpacePoint> points, ImmutableArray<int> corners)
{
    public static Tin Empty { get; } = new([], []);

    public ImmutableArray<SpacePoint> Points { get; } = points;

    public ImmutableArray<int> Corners { get; } = corners;

    public int TriangleCount => Corners.Length / 3;
}
