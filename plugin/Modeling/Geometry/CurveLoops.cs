using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Chains the pieces of a flat area's boundary, each of which has the area on its left, into closed curves.</summary>
internal static class CurveLoops
{
    public static List<Curve> Chain(List<Curve> pieces, Vector3d normal, double tolerance)
    {
        static BoundingBox At(Point3d point) => new(point, point);
        var gap = 2 * tolerance;
        var (ends, starts) = (pieces.ConvertAll(piece => At(piece.PointAtEnd)), pieces.ConvertAll(piece => At(piece.PointAtStart)));
        var following = BoxPairs.Near(ends, starts, gap).ToLookup(pair => pair.First, pair => pair.Second);

        // Where two areas touch at a point, the sharpest left turn keeps each to itself.
        int Next(int index) => following[index].ToList() switch
        {
            [] => throw Unclear(pieces[index].PointAtEnd),
            [var only] => only,
            var several => several.MaxBy(next => Turn(pieces[index], pieces[next], normal)),
        };

        List<Curve> loops = [];
        HashSet<int> used = [];
        foreach (var start in Enumerable.Range(0, pieces.Count).Where(used.Add))
        {
            List<Curve> loop = [pieces[start]];
            for (var index = Next(start); index != start; index = Next(index))
            {
                loop.Add(used.Add(index) ? pieces[index] : throw Unclear(pieces[index].PointAtStart));
            }

            loops.Add(Curve.JoinCurves(WithoutJoints(loop, tolerance), gap, true) is [{ IsClosed: true } closed]
                ? closed
                : throw Unclear(loop[0].PointAtStart));
        }

        return loops;
    }

    // Measured a little way along both, so that curves which meet at a tangent are told apart by how they bend.
    private static double Turn(Curve from, Curve to, Vector3d normal)
    {
        var step = 1e-3 * Math.Min(from.GetBoundingBox(false).Diagonal.Length, to.GetBoundingBox(false).Diagonal.Length);
        var before = from.PointAtEnd - from.PointAt(Measure.ParameterAtLength(from, Measure.Length(from) - step));
        var after = to.PointAt(Measure.ParameterAtLength(to, step)) - to.PointAtStart;
        return Math.Atan2(Vector3d.CrossProduct(before, after) * normal, before * after);
    }

    /// <summary>Makes one of lines that run straight on, and of arcs on one circle.</summary>
    private static List<Curve> WithoutJoints(List<Curve> loop, double tolerance)
    {
        List<Curve> fewer = [];
        foreach (var piece in loop)
        {
            if (fewer.Count > 0 && Fused(fewer[^1], piece, tolerance) is { } both)
            {
                fewer[^1] = both;
            }
            else
            {
                fewer.Add(piece);
            }
        }

        return fewer.Count > 1 && Fused(fewer[^1], fewer[0], tolerance) is { } acrossSeam ? [acrossSeam, .. fewer[1..^1]] : fewer;
    }

    private static Curve? Fused(Curve first, Curve second, double tolerance)
    {
        var (start, joint, end) = (first.PointAtStart, first.PointAtEnd, second.PointAtEnd);
        var noise = tolerance / 1000;
        return (first, second) switch
        {
            (LineCurve, LineCurve) when Segments.Distance(new(start, end), joint) <= noise => new LineCurve(start, end),
            (ArcCurve { Arc: var one }, ArcCurve { Arc: var other })
                when one.Center.DistanceTo(other.Center) <= noise && one.Plane.Normal * other.Plane.Normal > 0 =>
                Extended(one, start.DistanceTo(end) <= tolerance ? Math.Tau : one.Angle + other.Angle),
            _ => null,
        };
    }

    private static ArcCurve Extended(Arc arc, double angle) =>
        new(new Arc(new Circle(arc.Plane, arc.Radius), new Interval(arc.StartAngle, arc.StartAngle + angle)));

    private static CadException Unclear(Point3d at) => new(
        Codes.GeometryFailed,
        FormattableString.Invariant($"Near [{at.X:G9}, {at.Y:G9}, {at.Z:G9}] the curves come too close to tell whether they meet. ")
        + "Let them coincide there, or cross clearly.");
}
