using System.Collections.Immutable;
using CadBridge.CivilGeometry;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>A point of a skin, and where it lies when its face is laid flat.</summary>
internal readonly record struct Node(PlanPoint Place, int Index);

/// <summary>The rings that bound a face, laid flat. Triangles inside them add no point to a ring, so that faces stay joined.</summary>
internal sealed class Outline
{
    private readonly List<List<Node>> rings;

    /// <param name="rings">The outer one first. None repeats its first point, and each may run either way.</param>
    public Outline(IEnumerable<IEnumerable<Node>> rings)
    {
        this.rings = [.. rings.Select(WithoutRepeats)];
        for (var index = 0; index < this.rings.Count; index++)
        {
            // The face lies to the left of each.
            if ((Area(this.rings[index]) > 0) != (index == 0))
            {
                this.rings[index].Reverse();
            }
        }
    }

    public IEnumerable<(Node From, Node To)> Sides =>
        rings.SelectMany(ring => ring.Select((node, index) => (node, ring[(index + 1) % ring.Count])));

    /// <summary>For points that lie in a plane. They are brought to a size at which the triangulator's tolerance is rounding.</summary>
    public static Outline InPlane(Plane plane, List<Point3d> points, IReadOnlyList<IReadOnlyList<int>> rings)
    {
        var origin = points[rings[0][0]];
        var scale = 1000 / rings[0].Max(index => origin.DistanceTo(points[index]));
        Node Flat(int index) =>
            new(scale * new PlanPoint((points[index] - origin) * plane.XAxis, (points[index] - origin) * plane.YAxis), index);
        return new(rings.Select(ring => ring.Select(Flat)));
    }

    /// <summary>Three nodes for each triangle, anticlockwise. Null if the rings cross or touch.</summary>
    /// <param name="inner">Further corners. Those outside the rings are not used.</param>
    public List<Node>? Cover(IReadOnlyList<Node> inner)
    {
        if (rings.Exists(ring => ring.Count < 3))
        {
            return null;
        }

        if (inner.Count == 0 && rings is [{ Count: <= 4 } only] && IsConvex(only))
        {
            return only.Count == 3 ? only : [only[0], only[1], only[2], only[0], only[2], only[3]];
        }

        try
        {
            return Triangulate(inner);
        }
        catch (GeometryException)
        {
            return null;
        }
    }

    /// <summary>For a picture of a face that <see cref="Cover"/> cannot do. Its triangles may stray over the rings.</summary>
    public List<Node> CoverRoughly(IReadOnlyList<Node> inner)
    {
        var nodes = NodesByPlace(inner);
        var tin = TinBuilder.Build([new AddPoints([.. nodes.Keys.Select(place => place.At(0))])]);
        var region = new Modeling.Region(
            Sides.Select(side => new Line(side.From.Place.X, side.From.Place.Y, 0, side.To.Place.X, side.To.Place.Y, 0)));
        var inside = Enumerable.Range(0, tin.TriangleCount)
            .Where(triangle => region.Contains(tin[triangle].Centroid.X, tin[triangle].Centroid.Y));
        return CornersOf(inside, tin, nodes);
    }

    private static List<Node> CornersOf(IEnumerable<int> triangles, Tin tin, Dictionary<PlanPoint, Node> nodes) =>
        [.. triangles.SelectMany(triangle => Enumerable.Range(0, 3).Select(corner => nodes[tin[triangle][corner].Plan]))];

    private static List<Node> WithoutRepeats(IEnumerable<Node> ring)
    {
        List<Node> kept = [];
        foreach (var node in ring.Where(node => kept.Count == 0 || node.Place.DistanceTo(kept[^1].Place) > 2 * Tin.Tolerance))
        {
            kept.Add(node);
        }

        return kept;
    }

    private static double Area(List<Node> ring) =>
        ring.Select((node, index) => (node.Place - ring[0].Place).Cross(ring[(index + 1) % ring.Count].Place - ring[0].Place)).Sum();

    private static bool IsConvex(List<Node> ring) => Enumerable.Range(0, ring.Count).All(index =>
        ring[(index + 2) % ring.Count].Place.LeftOf(ring[index].Place, ring[(index + 1) % ring.Count].Place) > Tin.Tolerance);

    private Dictionary<PlanPoint, Node> NodesByPlace(IReadOnlyList<Node> inner) =>
        rings.SelectMany(ring => ring).Concat(inner).DistinctBy(node => node.Place).ToDictionary(node => node.Place);

    private List<Node>? Triangulate(IReadOnlyList<Node> inner)
    {
        var tin = TinBuilder.Build(
        [
            new AddBreaklines([.. rings.Select(ring => ring.Append(ring[0]).Select(node => node.Place.At(0)).ToImmutableArray())]),
            new AddPoints([.. inner.Select(node => node.Place.At(0))]),
        ]);
        var rim = Sides.Select(side => (side.From.Place, side.To.Place)).ToHashSet();
        bool IsRim(int triangle, int side) => rim.Contains((tin[triangle][side].Plan, tin[triangle][side + 1].Plan));

        // The triangles to the left of the rings, and all that can be reached from them without crossing one.
        List<int> seeds = [.. Enumerable.Range(0, 3 * tin.TriangleCount).Where(side => IsRim(side / 3, side % 3)).Select(side => side / 3)];
        if (seeds.Count != rim.Count)
        {
            return null;
        }

        HashSet<int> inside = [.. seeds];
        for (Stack<int> waiting = new(inside); waiting.TryPop(out var triangle);)
        {
            foreach (var next in Enumerable.Range(0, 3).Where(side => !IsRim(triangle, side)).Select(side => tin.Neighbour(triangle, side)))
            {
                if (next < 0)
                {
                    return null;
                }

                if (inside.Add(next))
                {
                    waiting.Push(next);
                }
            }
        }

        return CornersOf(inside.Order(), tin, NodesByPlace(inner));
    }
}
