using NetTopologySuite.Geometries;
using NetTopologySuite.Index.HPRtree;

namespace CadBridge.CivilGeometry;

/// <summary>Finds a surface's triangles by place. Those with no area in plan are left out.</summary>
internal sealed class TinIndex
{
    private readonly Tin tin;
    private readonly HPRtree<int> tree = new();
    private readonly Envelope extent = new();

    public TinIndex(Tin tin)
    {
        this.tin = tin;
        for (var triangle = 0; triangle < tin.TriangleCount; triangle++)
        {
            if (tin[triangle] is { Area2D: > 0, Box: var box })
            {
                tree.Insert(box, triangle);
                extent.ExpandToInclude(box);
            }
        }

        tree.Build();
    }

    // About the width of a triangle, were they all alike.
    private double Spacing => extent.MaxExtent / Math.Sqrt(tin.TriangleCount);

    /// <summary>The triangles whose boxes meet a box.</summary>
    public IList<int> Near(Envelope box) => tree.Query(box);

    /// <summary>The triangles near a line. A long one is halved, since its box would hold most of the surface.</summary>
    public IEnumerable<int> Along(PlanPoint from, PlanPoint to)
    {
        var box = Around(from, to, Tin.Tolerance);
        if (!box.Intersects(extent))
        {
            return [];
        }

        var middle = 0.5 * (from + to);
        return box.MinExtent > 4 * (Spacing + Tin.Tolerance) ? Along(from, middle).Union(Along(middle, to)) : Near(box);
    }

    public int? TriangleAt(PlanPoint point)
    {
        (int? Triangle, double Depth) best = (null, -Tin.Tolerance);
        foreach (var triangle in Near(Around(point, point, Tin.Tolerance)))
        {
            var depth = tin[triangle].Depth(point);
            best = depth >= best.Depth ? (triangle, depth) : best;
        }

        return best.Triangle;
    }

    public int NearestVertex(PlanPoint point)
    {
        GeometryException.Unless(!extent.IsNull, $"The surface has no triangles.");
        Coordinates.Check(point.At(0));
        double Distance(int vertex) => tin.Points[vertex].Plan.DistanceTo(point);
        for (var reach = Spacing / 4; ; reach *= 2)
        {
            var vertices = Near(Around(point, point, reach)).SelectMany(triangle => tin.Corners.Slice(3 * triangle, 3)).ToList();
            if (vertices.Count > 0 && vertices.MinBy(Distance) is var nearest && Distance(nearest) <= reach)
            {
                return nearest;
            }
        }
    }

    private static Envelope Around(PlanPoint first, PlanPoint second, double margin)
    {
        var box = new Envelope(first.X, second.X, first.Y, second.Y);
        box.ExpandBy(margin);
        return box;
    }
}
