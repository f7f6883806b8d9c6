namespace CadBridge.CivilGeometry;

/// <param name="Bulge">Of the side that leaves the vertex: the tangent of a quarter of its sweep, left being positive.</param>
/// <param name="IsLevelOnly">It sets an elevation along a side, and is no corner in plan.</param>
public readonly record struct LineVertex(SpacePoint Point, double Bulge = 0, bool IsLevelOnly = false);

/// <summary>Lines and arcs between vertices, with an even grade along each: a polyline or a feature line.</summary>
/// <param name="IsClosed">The last vertex leads back to the first, which is not repeated.</param>
public sealed record VertexLine(ImmutableList<LineVertex> Vertices, bool IsClosed = false)
{
    public int SideCount => IsClosed ? Vertices.Count : Math.Max(0, Vertices.Count - 1);

    public Chain Plan => new(Enumerable.Range(0, SideCount).Select(Side));

    public double Length3D => Enumerable.Range(0, SideCount).Sum(SideLength3D);

    public Segment Side(int index) => Segments.Arc(Vertices[index].Point.Plan, EndOf(index).Plan, 4 * Math.Atan(Vertices[index].Bulge));

    public double Rise(int side) => EndOf(side).Z - Vertices[side].Point.Z;

    public double SideLength3D(int side) => double.Hypot(Side(side).Length, Rise(side));

    /// <param name="share">From 0 at the side's start to 1 at its end.</param>
    public SpacePoint PointOn(int side, double share)
    {
        var segment = Side(side);
        return segment.PointAt(share * segment.Length).At(Vertices[side].Point.Z + (share * Rise(side)));
    }

    /// <summary>Chords within a tolerance of the arcs. A closed line ends with its first point.</summary>
    public IEnumerable<SpacePoint> Flatten(double tolerance)
    {
        for (var side = 0; side < SideCount; side++)
        {
            var (segment, start, rise) = (Side(side), Vertices[side].Point, Rise(side));
            foreach (var (distance, point) in new Chain([segment]).Flatten(tolerance).SkipLast(1))
            {
                yield return distance == 0 ? start : point.At(start.Z + (rise * distance / segment.Length));
            }
        }

        if (Vertices.Count > 0)
        {
            yield return Vertices[IsClosed ? 0 : ^1].Point;
        }
    }

    private SpacePoint EndOf(int side) => Vertices[(side + 1) % Vertices.Count].Point;
}
