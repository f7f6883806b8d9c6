using NetTopologySuite.Algorithm.Locate;
using NetTopologySuite.Geometries;
using NetTopologySuite.Index.HPRtree;
using NetTopologySuite.Triangulate.Polygon;

namespace CadBridge.CivilGeometry;

/// <summary>The inside of a boundary as triangles, so that a concave one cuts patches into convex parts.</summary>
internal sealed class Region
{
    private readonly Envelope extent;
    private readonly HPRtree<int> rim = new();
    private readonly IndexedPointInAreaLocator locator;
    private readonly Tin parts;

    public Region(IReadOnlyList<PlanPoint> boundary)
    {
        var polygon = Coordinates.Boundary(boundary);
        (extent, locator) = (polygon.EnvelopeInternal, new(polygon));
        var ring = polygon.Coordinates;
        for (var side = 1; side < ring.Length; side++)
        {
            rim.Insert(new(ring[side - 1], ring[side]), side);
        }

        var triangles = (GeometryCollection)ConstrainedDelaunayTriangulator.Triangulate(polygon);
        ImmutableArray<SpacePoint> corners = [.. triangles.SelectMany(Corners)];
        parts = new(corners, [.. Enumerable.Range(0, corners.Length)]);
    }

    /// <summary>The triangles to which what lies in a box must be cut. Null if the whole box is inside.</summary>
    public List<Triangle>? PartsIn(Envelope box) =>
        !extent.Intersects(box) ? []
        : rim.Query(box).Count > 0 ? [.. parts.Index.Near(box).Select(part => parts[part])]
        : locator.Locate(box.Centre) == Location.Interior ? null
        : [];

    private static IEnumerable<SpacePoint> Corners(Geometry triangle)
    {
        var corners = Array.ConvertAll(triangle.Coordinates[..3], corner => corner.Plan().At(0));
        return new Triangle(corners[0], corners[1], corners[2]).Area2D > 0 ? corners : Enumerable.Reverse(corners);
    }
}
