using CadBridge.Core;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Surfaces and solids made from curves.</summary>
internal static class SurfaceCommands
{
    [McpCommand("extrude_curve", Access.Write)]
    private static object Extrude(ExtrudeArguments arguments, IModel model)
    {
        var source = model.Get(arguments.CurveId);
        var loops = LoopsOf(source, model.Tolerance);
        List<Curve> holes = [.. loops.Skip(1), .. Holes(model, arguments.InnerCurveIds, arguments.InnerWhere, source)];
        var shape = Prisms.Of(loops[0], holes, arguments.Direction, arguments.Cap, model.Tolerance);
        var solid = shape is Extrusion { IsSolid: true } or Brep { IsSolid: true };
        return new
        {
            Success = true,
            ResultId = model.Add(shape, arguments.Name, arguments.Layer),
            Message = solid ? "Made a closed solid."
                : arguments.Cap ? "Made an open surface: only a closed planar curve is capped." : "Made an open surface.",
        };
    }

    [McpCommand("loft", Access.Write)]
    private static Made Loft(LoftArguments arguments, IModel model, CommandContext context)
    {
        var sections = model.LoftSections(arguments.CurveIds, arguments.Where, arguments.Closed);
        var curves = sections.ConvertAll(Inputs.AsCurve);
        if (curves.Any(curve => curve.IsClosed != curves[0].IsClosed))
        {
            throw CadException.Invalid("A loft takes curves that are all open or all closed.");
        }

        var style = (LoftStyle)arguments.LoftType;
        if (style == LoftStyle.Developable && curves.Count != 2)
        {
            throw CadException.Invalid("A developable loft takes exactly two curves. Loft each pair, or choose another loft_type.");
        }

        var breps = Enum.IsDefined(style)
            ? Kernel.Loft(Aligned(curves, model.Tolerance), style, arguments.Closed)
            : throw CadException.Invalid("loft_type runs from 0 to 4.");
        return context.Report(
            model.AddAll(breps, arguments.Name, arguments.Layer, "Give curves that are apart, in order."),
            $"Lofted from {sections[0]} to {sections[^1]}, without caps.");
    }

    [McpCommand("pipe", Access.Write)]
    private static Made Pipe(PipeArguments arguments, IModel model, CommandContext context)
    {
        var breps = Kernel.Pipe(
            model.GetCurve(arguments.CurveId), model.Size(arguments.Radius, "radius"), arguments.Cap, arguments.FitRail, model);
        return context.Report(
            model.AddAll(breps, arguments.Name, arguments.Layer, "Use a radius smaller than the curve's tightest bend."), "Made the pipe.");
    }

    [McpCommand("revolve_curve", Access.Write)]
    private static Made Revolve(RevolveArguments arguments, IModel model, CommandContext context)
    {
        if (arguments.AngleDegrees is not (> 0 and <= 360))
        {
            throw CadException.Invalid("angle_degrees must be above 0 and at most 360. Reverse the axis to turn the other way.");
        }

        var axis = new Line(arguments.Origin, Inputs.Unit(arguments.Axis ?? Vector3d.ZAxis, "axis"));
        var brep = Shapes.Revolve(model.GetCurve(arguments.CurveId), axis, RhinoMath.ToRadians(arguments.AngleDegrees), model.Tolerance);
        brep = arguments.Cap && !brep.IsSolid ? Kernel.Cap(brep, model.Tolerance) ?? brep : brep;
        return context.Report(
            [model.Add(brep, arguments.Name, arguments.Layer)], brep.IsSolid ? "Made a closed solid." : "Made an open surface.");
    }

    [McpCommand("create_planar_region", Access.Write)]
    private static object CreateRegion(RegionArguments arguments, IModel model)
    {
        var face = Shapes.PlanarFace(
            model.GetCurve(arguments.OuterCurveId),
            Holes(model, arguments.InnerCurveIds, arguments.InnerWhere, model.Get(arguments.OuterCurveId)),
            model.Tolerance);
        return new
        {
            Success = true,
            Id = model.Add(face, arguments.Name, arguments.Layer),
            FaceCount = face.Faces.Count,
            LoopCount = face.Loops.Count,
            OuterLoopCount = face.Loops.Count(loop => loop.LoopType == BrepLoopType.Outer),
            InnerLoopCount = face.Loops.Count(loop => loop.LoopType == BrepLoopType.Inner),
            Message = "Made the face. The curves are kept.",
        };
    }

    [McpCommand("create_planar_faces", Access.Write)]
    private static Made CreateFaces(FacesArguments arguments, IModel model, CommandContext context)
    {
        var curves = model.Choose(arguments.CurveIds, arguments.Where, arguments: ("curve_ids", "where"));
        var faces = Shapes.PlanarFaces(curves.Select(Inputs.AsCurve), model.Tolerance);
        return context.Report(
            model.AddAll(faces, arguments.Name, arguments.Layer, "Give closed planar curves."), "Made the faces. The curves are kept.");
    }

    [McpCommand("cap_holes", Access.Write)]
    private static Made Cap(CapArguments arguments, IModel model, CommandContext context)
    {
        var (targets, damaged) = model.Choose(arguments.ObjectIds, arguments.Where).SortOutDamaged();
        var open = 0;
        foreach (var (target, brep) in targets.Select(target => (target, target.AsBrep())).Where(item => !item.Item2.IsSolid))
        {
            var capped = target.Naming(() => Kernel.Cap(brep, model.Tolerance));
            if (capped is null || (capped.IsSolid && Measure.Volume(capped).Amount <= model.Tolerance * Measure.Area(capped).Amount / 2))
            {
                throw Outputs.Nothing($"{target} has no planar opening to cap.");
            }

            model.Reshape(target, capped);
            open += capped.IsSolid ? 0 : 1;
        }

        return context.Report(
            targets.ConvertAll(target => target.Id),
            open == 0 ? "All are closed solids." : FormattableString.Invariant($"{open} still have openings that are not planar."),
            skipped: damaged);
    }

    /// <summary>A curve itself, or the outer loop of a flat face and then its holes.</summary>
    private static List<Curve> LoopsOf(ModelObject source, double tolerance) => source.Sound().StoredGeometry switch
    {
        Curve curve => [curve],
        Brep or Surface when source.AsBrep() is { Faces.Count: 1 } brep && brep.Faces[0].IsPlanar(tolerance) =>
            [.. brep.Loops.OrderBy(loop => loop.LoopType != BrepLoopType.Outer).Select(loop => loop.To3dCurve())],
        _ => throw source.IsNot("a curve or a single flat face"),
    };

    private static IEnumerable<Curve> Holes(IModel model, Guid[]? ids, Where? where, ModelObject outline) =>
        (model.ChooseOrNull(ids, where, atLeast: 0, ("inner_curve_ids", "inner_where"), besides: outline.Id) ?? []).Select(Inputs.AsCurve);

    // A curve drawn against the one before it would pinch the loft to a point between them.
    private static List<Curve> Aligned(List<Curve> curves, double tolerance)
    {
        Vector3d Heading(Curve curve) => PlanarLoops.PlaneOf(curve, tolerance)?.Normal ?? curve.PointAtEnd - curve.PointAtStart;
        var aligned = curves.ConvertAll(curve => curve.DuplicateCurve());
        foreach (var (before, curve) in aligned.Zip(aligned.Skip(1)))
        {
            if (Heading(curve).IsParallelTo(Heading(before), Math.PI / 4) < 0)
            {
                curve.Reverse();
            }
        }

        return aligned;
    }

    private sealed record ExtrudeArguments(
        Guid CurveId,
        Vector3d Direction,
        Guid[]? InnerCurveIds = null,
        Where? InnerWhere = null,
        bool Cap = true,
        string? Name = null,
        string? Layer = null);

    private sealed record LoftArguments(
        Guid[]? CurveIds = null, Where? Where = null, bool Closed = false, int LoftType = 0, string? Name = null, string? Layer = null);

    private sealed record PipeArguments(
        Guid CurveId, double Radius, bool Cap = true, bool FitRail = false, string? Name = null, string? Layer = null);

    private sealed record RevolveArguments(
        Guid CurveId,
        Point3d Origin,
        Vector3d? Axis = null,
        double AngleDegrees = 360,
        bool Cap = false,
        string? Name = null,
        string? Layer = null);

    private sealed record RegionArguments(
        Guid OuterCurveId, Guid[]? InnerCurveIds = null, Where? InnerWhere = null, string? Name = null, string? Layer = null);

    private sealed record FacesArguments(Guid[]? CurveIds = null, Where? Where = null, string? Name = null, string? Layer = null);

    private sealed record CapArguments(Guid[]? ObjectIds = null, Where? Where = null);
}
