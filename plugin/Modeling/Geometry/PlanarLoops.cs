using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>How closed planar curves lie to each other.</summary>
internal static class PlanarLoops
{
    /// <summary>The plane in which a curve runs anticlockwise; null unless it is closed and planar.</summary>
    public static Plane? PlaneOf(Curve curve, double tolerance)
    {
        if (!curve.IsClosed || !curve.TryGetPlane(out var plane, tolerance))
        {
            return null;
        }

        return Measure.Swept(curve, curve.PointAtStart, plane.Normal).Amount < 0 ? new(plane.Origin, plane.XAxis, -plane.YAxis) : plane;
    }

    /// <summary>Whether a curve crosses itself, or comes within a gap of another.</summary>
    public static bool Cross(IReadOnlyList<Curve> curves, double gap, double tolerance)
    {
        List<(Line Line, int Curve, int Index, int Last)> sides = [];
        for (var curve = 0; curve < curves.Count; curve++)
        {
            var lines = Lines(Outline(curves[curve], tolerance));
            sides.AddRange(lines.Select((line, index) => (line, curve, index, curves[curve].IsClosed ? lines.Length - 1 : -1)));
        }

        return BoxPairs.Near([.. sides.Select(side => side.Line.BoundingBox)], gap).Any(pair =>
        {
            var (one, other) = (sides[pair.First], sides[pair.Second]);
            var distance = Segments.Closest(one.Line, other.Line).Distance;
            return one.Curve != other.Curve
                ? distance <= gap
                : other.Index - one.Index > 1
                    && other.Index - one.Index != one.Last
                    && distance <= 100 * Bounds.Noise(one.Line.BoundingBox);
        });
    }

    /// <summary>For each loop, the loops that lie around it. The loops share a plane and do not cross.</summary>
    public static List<int>[] Enclosers(IReadOnlyList<Curve> loops, Plane plane, double tolerance)
    {
        var flatten = Transform.PlaneToPlane(plane, Plane.WorldXY);
        List<Point3d>[] outlines = [.. loops.Select(loop => Outline(loop, tolerance).ConvertAll(point => flatten * point))];
        Region[] regions = [.. outlines.Select(outline => new Region([outline]))];
        List<int>[] around = [.. loops.Select(_ => new List<int>())];

        // Several samples, since loops of one section may touch.
        bool Holds(int outer, int inner) => Lines(outlines[inner]).Chunk((outlines[inner].Count / 8) + 1)
            .All(run => run[0].PointAt(0.5) is var sample && regions[outer].Contains(sample.X, sample.Y));
        foreach (var (first, second) in BoxPairs.Near([.. outlines.Select(outline => new BoundingBox(outline))], tolerance))
        {
            if (Holds(first, second))
            {
                around[second].Add(first);
            }
            else if (Holds(second, first))
            {
                around[first].Add(second);
            }
        }

        return around;
    }

    public static Line[] Lines(List<Point3d> points) =>
        [.. points.Zip(points.Skip(1), (from, to) => new Line(from, to)).Where(line => line.Length > 0)];

    public static List<Point3d> Outline(Curve curve, double tolerance) =>
        Segments.Flatten(curve, Math.Max(tolerance / 2, 1e-6 * curve.GetBoundingBox(false).Diagonal.Length));
}
