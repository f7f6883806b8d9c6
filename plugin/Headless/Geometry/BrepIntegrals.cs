using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>
/// Area and volume of a Brep. The divergence theorem makes a volume a sum over faces, and Green's theorem makes a face a sum over trims.
/// </summary>
internal static class BrepIntegrals
{
    public static Mass Area(Brep brep) => Integrate(brep, 2, (point, normal) => Moments.At(point, normal.Length));

    // Each patch is the base of a cone whose tip is the origin, and a cone is a third of a prism.
    public static Mass Volume(Brep brep)
    {
        var (prisms, centroid) = Integrate(brep, 3, (point, normal) => Moments.At(0.75 * point, point * normal));
        return new(prisms / 3, centroid);
    }

    /// <param name="patch">What a flat patch adds, given its centre and its normal, which is as long as its area is large.</param>
    private static Mass Integrate(Brep brep, int dimension, Func<Vector3d, Vector3d, Moments> patch)
    {
        // Moved first, because derivatives lose digits at survey coordinates.
        var box = brep.GetBoundingBox(false);
        using var local = brep.DuplicateBrep();
        local.Translate(Point3d.Origin - box.Center);
        var negligible = 1e-14 * Math.Pow(box.Diagonal.Length, dimension);
        return Moments.Sum(
            local.Faces.Select(face => Facet.PlaneOf(face) is { } plane ? Flat(face, plane, patch) : Curved(face, patch, negligible)))
            .About(box.Center);
    }

    private static Moments Flat(BrepFace face, Plane plane, Func<Vector3d, Vector3d, Moments> patch)
    {
        var origin = plane.ClosestPoint(Point3d.Origin);
        var area = Moments.Sum(face.Loops.Select(loop => Measure.Swept(loop.To3dCurve(), origin, plane.Normal))).About(origin);
        return patch(new(area.Centroid), Math.Abs(area.Amount) * plane.Normal);
    }

    private static Moments Curved(BrepFace face, Func<Vector3d, Vector3d, Moments> patch, double negligible)
    {
        var surface = face.UnderlyingSurface();
        var (across, along) = (surface.GetSpanVector(0), surface.GetSpanVector(1));
        var outward = face.OrientationIsReversed ? -1 : 1;
        Moments Patch(double u, double v) => surface.Evaluate(u, v, 1, out var point, out var tangents)
            ? patch(new(point), outward * Vector3d.CrossProduct(tangents[0], tangents[1]))
            : default;
        if (face.IsSurface && IsTube(surface))
        {
            return AroundTube(surface, Patch);
        }

        Moments Strip(double u, double v) => Quadrature.Integrate(
            at => Patch(at, v),
            [across[0], .. across.Where(knot => knot > across[0] && knot < u), u],
            negligible / surface.Domain(1).Length);
        return Moments.Sum(face.Loops.SelectMany(loop => loop.Trims).Where(trim => !AddsNothing(trim)).Select(trim =>
        {
            var path = trim.ToNurbsCurve();
            return Quadrature.Integrate(
                t => path.DerivativeAt(t, 1) is [var at, var step] ? step.Y * Strip(at.X, at.Y) : default,
                Breaks(path, across, along),
                negligible);
        }));
    }

    private static bool IsTube(Surface surface) =>
        surface is RevSurface && surface.IsClosed(0) && surface.Degree(1) == 1 && surface.SpanCount(1) == 1 && surface.IsCylinder(1e-12);

    // Columns and pipes are the commonest curved faces. On one, the integrand has degree 3 at most, in the angle's
    // harmonics and along the axis, so four even steps around and Gauss's two points along it are exact.
    private static Moments AroundTube(Surface surface, Func<double, double, Moments> patch)
    {
        var (around, along, node) = (surface.Domain(0), surface.Domain(1), 0.5 / Math.Sqrt(3));
        return around.Length * along.Length / 8 * Moments.Sum(
            from step in Enumerable.Range(0, 4)
            from share in new[] { 0.5 - node, 0.5 + node }
            select patch(around.ParameterAt(step / 4.0), along.ParameterAt(share)));
    }

    // Strips run from the west side and are stacked northward.
    private static bool AddsNothing(BrepTrim trim) => trim.IsoStatus is IsoStatus.Y or IsoStatus.South or IsoStatus.North or IsoStatus.West;

    // The integrand is smooth only until the trim passes one of its own knots or one of the surface's.
    private static double[] Breaks(NurbsCurve path, double[] across, double[] along)
    {
        var crossings = BezierSpan.Of(path).SelectMany(span =>
            across[1..^1].SelectMany(knot => span.Crossings(point => point.X - knot))
                .Concat(along[1..^1].SelectMany(knot => span.Crossings(point => point.Y - knot))));
        return [.. Segments.Breaks(path).Concat(crossings.Select(crossing => crossing.Parameter)).Distinct().Order()];
    }
}
