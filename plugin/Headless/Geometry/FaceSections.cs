using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Cuts a face with a plane where the cut has an exact form: lines, isocurves or a circle.</summary>
internal static class FaceSections
{
    public static IEnumerable<Curve> Cut(BrepFace face, Plane plane)
    {
        var hull = face.UnderlyingSurface().GetBoundingBox(false);
        var level = Sections.Level(plane, hull);
        if (!Spans(hull, level))
        {
            return [];
        }

        if (Facet.PlaneOf(face) is { } flat)
        {
            var along = Vector3d.CrossProduct(flat.Normal, plane.Normal);
            return face.Loops.SelectMany(loop => BezierSpan.Of(loop.To3dCurve())).SelectMany(span => span.Crossings(level))
                .Select(crossing => crossing.Point).OrderBy(point => (point - hull.Center) * along)
                .Chunk(2).Select(ends => new LineCurve(ends[0], ends[^1]));
        }

        return (face.IsSurface ? Isocurves(face.UnderlyingSurface(), level) ?? OfBall(face, plane) : null)
            ?? (Misses(face, plane)
                ? []
                : throw Kernel.NeedsLive("A section through a trimmed curved face, or at a slant through a curved one,"));
    }

    private static bool Spans(BoundingBox box, Func<Point3d, double> level) =>
        box.GetCorners().Min(level) <= 0 && box.GetCorners().Max(level) > 0;

    private static bool Misses(BrepFace face, Plane plane)
    {
        var box = Bounds.Of(Transforms.Place(face.DuplicateFace(false), Transform.PlaneToPlane(plane, Plane.WorldXY))).Box;
        return box.Min.Z >= 0 || box.Max.Z <= 0;
    }

    // Where height depends on one parameter alone, as on a cylinder cut across or lengthwise, the cut is made of isocurves.
    private static IEnumerable<Curve>? Isocurves(Surface surface, Func<Point3d, double> level)
    {
        var nurbs = surface.ToNurbsSurface();
        var noise = 1e-12 + (10 * Bounds.Noise(nurbs.GetBoundingBox(false)));
        foreach (var candidate in new[] { nurbs, nurbs.Transpose().ToNurbsSurface() })
        {
            var net = candidate.Points;
            var levelRows = Enumerable.Range(0, net.CountU).All(u => Enumerable.Range(0, net.CountV).All(v =>
                Math.Abs(level(net.GetControlPoint(u, v).Location) - level(net.GetControlPoint(0, v).Location)) <= noise
                && Math.Abs((net.GetWeight(u, v) * net.GetWeight(0, 0)) - (net.GetWeight(u, 0) * net.GetWeight(0, v))) <= 1e-12));
            if (levelRows)
            {
                return BezierSpan.Of(candidate.IsoCurve(1, candidate.Domain(0).T0)).SelectMany(span => span.Crossings(level))
                    .Select(crossing => candidate.IsoCurve(0, crossing.Parameter));
            }
        }

        return null;
    }

    private static IEnumerable<Curve>? OfBall(BrepFace face, Plane plane)
    {
        if (!face.UnderlyingSurface().IsSolid || !face.TryGetSphere(out var ball, 1e-9))
        {
            return null;
        }

        var squared = (ball.Radius * ball.Radius) - Math.Pow(plane.DistanceTo(ball.Center), 2);
        return squared > 0 ? [new ArcCurve(new Circle(plane, plane.ClosestPoint(ball.Center), Math.Sqrt(squared)))] : [];
    }
}
