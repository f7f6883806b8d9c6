using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Curves made from points and from other curves.</summary>
internal static class CurveCommands
{
    [McpCommand("create_rectangle", Access.Write)]
    private static Made CreateRectangle(RectangleArguments arguments, IModel model, CommandContext context)
    {
        var across = Inputs.Unit(arguments.XAxis ?? Vector3d.XAxis, "x_axis");
        var normal = Inputs.Unit(
            Vector3d.CrossProduct(across, arguments.YAxis ?? Vector3d.CrossProduct(Vector3d.ZAxis, across)),
            "The part of y_axis square to x_axis");
        var (width, length) = (
            model.Size(arguments.Width, "width") * across, model.Size(arguments.Length, "length") * Vector3d.CrossProduct(normal, across));
        var corner = arguments.Corner ?? Point3d.Origin;
        var outline = new PolylineCurve([corner, corner + width, corner + width + length, corner + length, corner]);
        return context.Report([model.Add(outline, arguments.Name, arguments.Layer)], "Made the rectangle.");
    }

    [McpCommand("create_interpolated_curve", Access.Write)]
    private static Made Interpolate(InterpolateArguments arguments, IModel model, CommandContext context) =>
        context.Report(
            [model.Add(Shapes.Interpolate(arguments.Points, arguments.Closed), arguments.Name, arguments.Layer)], "Made the curve.");

    [McpCommand("offset_curve", Access.Write)]
    private static Made Offset(OffsetArguments arguments, IModel model, CommandContext context)
    {
        var curve = model.GetCurve(arguments.CurveId);
        var corners = (CornerStyle)arguments.CornerStyle;
        model.Size(Math.Abs(arguments.Distance), "distance");
        var normal = Inputs.Unit(arguments.Plane ?? OffsetNormal(curve, model.Tolerance), "plane");
        var offsets = Enum.IsDefined(corners)
            ? Kernel.Offset(curve, normal, arguments.Distance, corners, model.Tolerance)
            : throw CadException.Invalid("corner_style runs from 0 to 4.");
        return context.Report(
            model.AddAll(offsets, arguments.Name, arguments.Layer, "Use a smaller distance, or the other sign."), "Offset the curve.");
    }

    [McpCommand("fillet_curve", Access.Write)]
    private static Made Fillet(FilletArguments arguments, IModel model, CommandContext context)
    {
        var target = model.Get(arguments.CurveId);
        var (curve, radius) = (target.AsCurve(), model.Size(arguments.Radius, "radius"));
        var rounded = Segments.Smooth(curve).Count < 2
            ? throw Outputs.Nothing("The curve has no corner. Join curves that meet with join_objects first.")
            : curve.TryGetPolyline(out var polyline) ? Corners.Fillet(polyline, radius, model.Tolerance)
            : Kernel.FilletCorners(curve, radius, model) ?? throw Outputs.Nothing("Use a smaller radius.");
        return context.Report([model.Reshape(target, rounded)], "Rounded the corners.");
    }

    [McpCommand("intersect_curves", Access.Write)]
    private static object Intersect(IntersectArguments arguments, IModel model, CommandContext context)
    {
        var curves = model.GetAll([arguments.CurveIdA, arguments.CurveIdB], atLeast: 2).ConvertAll(Inputs.AsCurve);
        var tolerance = arguments.Tolerance ?? model.Tolerance;
        var (points, overlaps) = tolerance > 0
            ? Kernel.Intersect(curves[0], curves[1], tolerance)
            : throw CadException.Invalid("tolerance must be above 0.");
        Guid Add(GeometryBase shape, string suffix) =>
            model.Add(shape, string.IsNullOrEmpty(arguments.Name) ? null : arguments.Name + suffix, arguments.Layer);
        List<Guid> pointIds = [.. points.Select(point => Add(new Point(point), "_point"))];
        List<Guid> curveIds = [.. overlaps.Select(overlap => Add(overlap, "_overlap"))];
        var page = context.PageIds([.. pointIds, .. curveIds]);
        return new
        {
            Success = true,
            Points = points.Take(page.Items.Count),
            PointIds = context.FirstIds(pointIds, page.Items.Count),
            CurveIds = context.FirstIds(curveIds, page.Items.Count - pointIds.Count),
            Count = page.Total,
            page.Cursor,
            Message = FormattableString.Invariant($"Added {pointIds.Count} points and {curveIds.Count} overlap curves."),
        };
    }

    [McpCommand("split_curve", Access.Write)]
    private static Made Split(SplitArguments arguments, IModel model, CommandContext context)
    {
        var source = model.Get(arguments.CurveId);
        var curve = source.AsCurve();
        var domain = curve.Domain;
        var locator = new CurveLocator(curve);
        var points = model.ChooseOrNull(arguments.PointIds, arguments.PointWhere, atLeast: 0, ("point_ids", "point_where"), source.Id);
        var feet = (points ?? []).ConvertAll(item => (item.Id, Foot: locator.Closest(Location(item))));
        Guid[] off = [.. feet.Where(item => item.Foot.Distance > model.Tolerance).Select(item => item.Id)];
        double[] given = arguments.Parameters ?? [];
        if (given.Any(t => !domain.IncludesParameter(t)))
        {
            throw CadException.Invalid(
                FormattableString.Invariant($"parameters must lie in the curve's domain, from {domain.T0} to {domain.T1}."));
        }

        var pieces = Pieces(
            curve,
            [.. given, .. feet.Where(item => item.Foot.Distance <= model.Tolerance).Select(item => item.Foot.Parameter)],
            model.Tolerance);
        var ids = pieces.Count > 1
            ? model.Supersede([source], pieces, arguments.Name, arguments.DeleteSource)
            : throw CadException.Invalid(
                "Nothing splits the curve. Give parameters, or points on the curve, between its ends; a closed curve takes two.");
        return context.Report(ids, off.Length == 0 ? "Split the curve." : "Split the curve, but some points are not on it.", off);
    }

    // A closed curve turns anticlockwise about its normal, so that a positive offset is outward. An open one is seen from above.
    private static Vector3d OffsetNormal(Curve curve, double tolerance)
    {
        if (PlanarLoops.PlaneOf(curve, tolerance) is { } enclosed)
        {
            return enclosed.Normal;
        }

        if (curve.IsLinear(tolerance))
        {
            var tangent = curve.TangentAtStart;
            return Vector3d.CrossProduct(tangent, Vector3d.CrossProduct(Vector3d.ZAxis, tangent)) is { Length: > 1e-9 } upward
                ? upward
                : -Vector3d.YAxis;
        }

        var normal = curve.TryGetPlane(out var plane, tolerance) ? plane.Normal : Vector3d.ZAxis;
        return new[] { normal.Z, -normal.Y, normal.X }.First(part => Math.Abs(part) > 1e-9) > 0 ? normal : -normal;
    }

    private static Point3d Location(ModelObject item) => item.StoredGeometry switch
    {
        Point point => point.Location,
        TextDot dot => dot.Point,
        _ => throw item.IsNot("a point or a text dot"),
    };

    // A closed curve is not cut at its seam unless that is asked for.
    private static List<Curve> Pieces(Curve curve, double[] parameters, double tolerance)
    {
        var pieces = Segments.CutAt(curve, parameters, tolerance);
        return curve.IsClosed && parameters.All(t => Segments.IsBetweenEnds(curve, t, tolerance)) && pieces.Count > 1
            ? [.. pieces[1..^1], .. Curve.JoinCurves([pieces[^1], pieces[0]], tolerance, true)]
            : pieces;
    }

    private sealed record RectangleArguments(
        double Width,
        double Length,
        Point3d? Corner = null,
        Vector3d? XAxis = null,
        Vector3d? YAxis = null,
        string? Name = null,
        string? Layer = null);

    private sealed record InterpolateArguments(Point3d[] Points, bool Closed = false, string? Name = null, string? Layer = null);

    private sealed record OffsetArguments(
        Guid CurveId, double Distance, Vector3d? Plane = null, int CornerStyle = 1, string? Name = null, string? Layer = null);

    private sealed record FilletArguments(Guid CurveId, double Radius);

    private sealed record IntersectArguments(
        Guid CurveIdA, Guid CurveIdB, double? Tolerance = null, string? Name = null, string? Layer = null);

    private sealed record SplitArguments(
        Guid CurveId,
        double[]? Parameters = null,
        Guid[]? PointIds = null,
        Where? PointWhere = null,
        bool DeleteSource = true,
        string? Name = null);
}
