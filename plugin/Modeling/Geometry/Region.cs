using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The area in the XY plane that lies inside an odd number of polygons.</summary>
/// <param name="outline">The sides of the polygons, in any order.</param>
internal sealed class Region(IEnumerable<Line> outline)
{
    // Each runs upwards. Level sides bound nothing that their neighbours do not.
    private readonly Line[] sides = [.. outline
        .Where(side => side.FromY != side.ToY)
        .Select(side => side.FromY < side.ToY ? side : new Line(side.To, side.From))
        .OrderBy(side => side.FromY)];

    public Region(IEnumerable<IReadOnlyList<Point3d>> polygons)
        : this(polygons.SelectMany(polygon => polygon.Select((point, index) => new Line(point, polygon[(index + 1) % polygon.Count]))))
    {
    }

    /// <summary>The part of a face's domain that its trims keep, scaled to the unit square.</summary>
    public static Region Of(BrepFace face, double tolerance)
    {
        var (u, v) = (face.Domain(0), face.Domain(1));
        var toUnit = Transform.Diagonal(1 / u.Length, 1 / v.Length, 1) * Transform.Translation(-u.T0, -v.T0, 0);
        return new(face.Loops.Select(loop => loop.Trims.SelectMany(trim =>
        {
            var curve = trim.ToNurbsCurve();
            curve.Transform(toUnit);
            return Segments.Flatten(curve, tolerance).SkipLast(1);
        }).ToList()));
    }

    public bool Contains(double x, double y) =>
        sides.Count(side => side.FromY <= y && y < side.ToY && Crossing(side, y) > x) % 2 == 1;

    /// <summary>The region as anticlockwise trapezoids with level tops and bottoms, none of which spans one of the given levels.</summary>
    public IEnumerable<Point3d[]> Trapezoids(IEnumerable<double> levels)
    {
        double[] heights = [.. sides.SelectMany(side => new[] { side.FromY, side.ToY }).Concat(levels).Distinct().Order()];
        List<Line> open = [];
        var next = 0;
        foreach (var (low, high) in heights.Zip(heights.Skip(1)))
        {
            for (; next < sides.Length && sides[next].FromY <= low; next++)
            {
                open.Add(sides[next]);
            }

            open.RemoveAll(side => side.ToY <= low);
            foreach (var pair in open.OrderBy(side => Crossing(side, low) + Crossing(side, high)).Chunk(2))
            {
                yield return [At(pair[0], low), At(pair[^1], low), At(pair[^1], high), At(pair[0], high)];
            }
        }
    }

    private static Point3d At(Line side, double y) => new(Crossing(side, y), y, 0);

    private static double Crossing(Line side, double y) =>
        side.FromX + ((y - side.FromY) / (side.ToY - side.FromY) * (side.ToX - side.FromX));
}
