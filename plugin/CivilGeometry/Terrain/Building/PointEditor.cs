using System.Numerics;
using NetTopologySuite.Geometries;
using NetTopologySuite.Shape.Fractal;

namespace CadBridge.CivilGeometry;

/// <summary>Where a point falls: in a triangle, and perhaps on one of its vertices or sides. -1 is neither.</summary>
internal readonly record struct Spot(int Triangle, int Vertex = -1, int Side = -1);

/// <summary>Finds, adds and removes a mesh's vertices.</summary>
internal sealed class PointEditor(Mesh mesh, Delaunay delaunay, CancellationToken cancellation)
{
    private const int CurveLevel = 15;

    // A walk that always tries sides in one order can circle for ever among forced edges.
    private readonly Random random = new(0);
    private int lastVertex;

    /// <summary>
    /// An order in which each point is near the last. It passes over the site in ever denser rounds, which keeps the flips few
    /// whatever the pattern. Points on one spot keep their order.
    /// </summary>
    public static int[] WalkingOrder(IReadOnlyList<SpacePoint> points)
    {
        var extent = new Envelope();
        foreach (var point in points)
        {
            extent.ExpandToInclude(point.X, point.Y);
        }

        var scale = HilbertCode.MaxOrdinate(CurveLevel) / Math.Max(extent.MaxExtent, 1);
        var keys = new long[points.Count];
        for (var index = 0; index < keys.Length; index++)
        {
            var point = points[index];
            var cell = (uint)HilbertCode.Encode(CurveLevel, (int)(scale * (point.X - extent.MinX)), (int)(scale * (point.Y - extent.MinY)));
            var rarity = Math.Min(7, BitOperations.TrailingZeroCount(BitOperations.Crc32C(1, cell)) / 3);
            keys[index] = ((7L - rarity) << 60) | ((long)cell << 30) | (uint)index;
        }

        Array.Sort(keys);
        return Array.ConvertAll(keys, key => (int)(key & ((1 << 30) - 1)));
    }

    public Spot Locate(PlanPoint point)
    {
        cancellation.ThrowIfCancellationRequested();
        var triangle = Walk(point);
        lastVertex = mesh.Apex(3 * triangle);
        var onSide = -1;
        for (var side = 3 * triangle; side < (3 * triangle) + 3; side++)
        {
            var (from, to) = (mesh.From(side), mesh.To(side));
            if (mesh.Place(from).DistanceTo(point) <= Tin.Tolerance)
            {
                return new(triangle, Vertex: from);
            }

            if (mesh.Turn(from, to, point) == 0 || (onSide < 0 && mesh.IsBetween(from, to, point) && CanBend(side, point)))
            {
                onSide = side;
            }
        }

        return new(triangle, Side: onSide);
    }

    /// <summary>Joins a new vertex to the triangles at its spot.</summary>
    /// <param name="keepsShape">No edge is flipped, so the ground stays as it was.</param>
    public int Link(int vertex, Spot spot, bool keepsShape = false)
    {
        if (spot.Side < 0)
        {
            mesh.SplitTriangle(spot.Triangle, vertex);
        }
        else
        {
            mesh.Vertex(vertex).Step = mesh.IsOutline(spot.Side) ? 0 : mesh.Vertex(vertex).Step;
            mesh.Vertex(vertex).IsOnBreakline = mesh.Kind(spot.Side) == EdgeKind.Breakline;
            mesh.SplitEdge(spot.Side, vertex);
        }

        if (!keepsShape)
        {
            foreach (var spoke in mesh.Spokes(vertex))
            {
                delaunay.Doubt(spoke);
                delaunay.Doubt(Sides.Next(spoke));
            }

            delaunay.Restore();
        }

        return lastVertex = vertex;
    }

    /// <summary>Flips the vertex's edges away until three are left, and then fills the gap afresh.</summary>
    public void Remove(int vertex)
    {
        cancellation.ThrowIfCancellationRequested();
        var spokes = mesh.Spokes(vertex).ToList();
        var gap = spokes.ConvertAll(spoke => spoke / 3);
        while (spokes.Count > 3)
        {
            mesh.Flip(spokes.Where(IsEar).OrderBy(mesh.IsOutline).First());
            spokes = [.. mesh.Spokes(vertex)];
        }

        lastVertex = mesh.To(spokes[0]);
        mesh.Merge(vertex);
        foreach (var triangle in gap.Where(triangle => mesh.From(3 * triangle) >= 0))
        {
            delaunay.DoubtTriangle(triangle);
        }

        delaunay.Restore();
    }

    // The triangle that the flip leaves at the vertex may be flat, since it is about to go.
    private bool IsEar(int spoke)
    {
        var (left, right) = (mesh.Apex(spoke), mesh.Apex(mesh.Twin(spoke)));
        return mesh.Turn(right, left, mesh.Place(mesh.From(spoke))) >= 0 && mesh.Turn(left, right, mesh.Place(mesh.To(spoke))) > 0;
    }

    // Moving the edge onto the point must not turn the triangle beyond it inside out.
    private bool CanBend(int side, PlanPoint point)
    {
        var beyond = mesh.Apex(mesh.Twin(side));
        return mesh.Turn(mesh.From(side), beyond, point) > 0 && mesh.Turn(beyond, mesh.To(side), point) > 0;
    }

    private int Walk(PlanPoint point)
    {
        bool IsBeyond(int side) => mesh.Turn(mesh.From(side), mesh.To(side), point) < 0;
        var entry = mesh.Vertex(lastVertex).Side;
        entry = IsBeyond(entry) ? mesh.Twin(entry) : entry;
        while (true)
        {
            var (next, previous) = (Sides.Next(entry), Sides.Previous(entry));
            var (first, second) = random.Next(2) == 0 ? (next, previous) : (previous, next);
            var exit = IsBeyond(first) ? first : IsBeyond(second) ? second : -1;
            if (exit < 0)
            {
                return entry / 3;
            }

            entry = mesh.Twin(exit);
        }
    }
}
