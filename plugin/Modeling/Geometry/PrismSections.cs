using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// Cuts a solid extrusion of polygons by its corners alone. Most of a building is such prisms, and making a Brep of each
/// to cut its faces takes many times as long.
/// </summary>
internal static class PrismSections
{
    // A Brep has one face across a corner flatter than about a degree, and so no vertex there in its section.
    private const double LeastTurn = 2 * Math.PI / 180;

    /// <summary>Null for any other extrusion, and where the plane comes within the tolerance of a corner or pinches the section.</summary>
    public static List<Curve>? Cut(Extrusion prism, Plane plane, double tolerance)
    {
        if (RingsOf(prism) is not { } rings)
        {
            return null;
        }

        var (origin, normal) = (plane.Origin, plane.Normal);
        double Height(Point3d point) => (point - origin) * normal;
        if (rings.Exists(ring => ring.Bottom.Concat(ring.Top).Any(corner => Math.Abs(Height(corner)) <= tolerance)))
        {
            return null;
        }

        // Each edge is always taken the same way round, so that both of its faces get exactly the same point.
        Point3d[] Crossing(Point3d from, Point3d to) => (Height(from) > 0) == (Height(to) > 0)
            ? []
            : [from + (Height(from) / (Height(from) - Height(to)) * (to - from))];
        List<Point3d[]> sides = [];
        List<Point3d> onBottom = [], onTop = [];
        foreach (var (bottom, top) in rings)
        {
            for (var corner = 0; corner < bottom.Length; corner++)
            {
                var next = (corner + 1) % bottom.Length;
                var (below, above) = (Crossing(bottom[corner], bottom[next]), Crossing(top[corner], top[next]));
                onBottom.AddRange(below);
                onTop.AddRange(above);
                sides.Add([.. below, .. above, .. Crossing(bottom[corner], top[corner]), .. Crossing(bottom[next], top[next])]);
            }
        }

        sides.RemoveAll(ends => ends.Length == 0);
        sides.AddRange([.. AcrossCap(onBottom), .. AcrossCap(onTop)]);
        return sides.TrueForAll(ends => ends is [var from, var to] && from.DistanceTo(to) > tolerance) ? Loops(sides) : null;
    }

    private static List<(Point3d[] Bottom, Point3d[] Top)>? RingsOf(Extrusion prism)
    {
        if (!prism.IsSolid)
        {
            return null;
        }

        List<(Point3d[], Point3d[])> rings = [];
        for (var profile = 0; profile < prism.ProfileCount; profile++)
        {
            if (CornersOf(prism, profile, 0) is not { } bottom
                || CornersOf(prism, profile, 1) is not { } top
                || bottom.Length != top.Length)
            {
                return null;
            }

            rings.Add((bottom, top));
        }

        return rings;
    }

    private static Point3d[]? CornersOf(Extrusion prism, int profile, double end)
    {
        using var curve = prism.Profile3d(profile, end);
        if (curve is not { Degree: 1 } || !curve.TryGetPolyline(out var outline))
        {
            return null;
        }

        Point3d[] corners = [.. outline.Take(outline.Count - 1)];
        Vector3d Side(int index) => corners[(index + 1) % corners.Length] - corners[index % corners.Length];
        return Enumerable.Range(0, corners.Length).All(index => Vector3d.VectorAngle(Side(index), Side(index + 1)) > LeastTurn)
            ? corners
            : null;
    }

    // The points lie on one line, which enters and leaves the cap by turns.
    private static IEnumerable<Point3d[]> AcrossCap(List<Point3d> points) =>
        points is [var first, ..] && points.MaxBy(first.DistanceTo) - first is var along
            ? points.OrderBy(point => (point - first) * along).Chunk(2)
            : [];

    private static List<Curve>? Loops(List<Point3d[]> sides)
    {
        var neighbours = sides.Concat(sides.Select(ends => new[] { ends[1], ends[0] })).ToLookup(ends => ends[0], ends => ends[1]);
        if (neighbours.Any(around => around.Count() != 2))
        {
            return null;
        }

        List<Curve> loops = [];
        HashSet<Point3d> passed = [];
        foreach (var start in neighbours.Select(around => around.Key).Where(passed.Add))
        {
            List<Point3d> loop = [start, neighbours[start].First()];
            while (passed.Add(loop[^1]))
            {
                loop.Add(neighbours[loop[^1]].FirstOrDefault(point => point != loop[^2], start));
            }

            // Joined lines and not a polyline, as every other section is.
            var joined = new PolyCurve();
            Array.ForEach(PlanarLoops.Lines(loop), side => joined.Append(side));
            loops.Add(joined);
        }

        return loops;
    }
}
