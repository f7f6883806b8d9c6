using CadBridge.Core;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Moves and repeats sets of objects, each set as one.</summary>
internal static class PlacementCommands
{
    private const int MaxCopies = 100_000;
    private const double MaxCopiedBytes = 2e9;

    [McpCommand("transform_objects", Access.Write)]
    private static Made TransformAll(TransformArguments arguments, IModel model, CommandContext context)
    {
        var turn = Magnitudes.Rotation(arguments.Rotation, arguments.RotationDegrees);
        if (turn is null && arguments is { Scale: null, Translation: null })
        {
            throw CadException.Invalid("Give a scale, a rotation or a translation.");
        }

        var objects = model.Choose(arguments.ObjectIds, arguments.Where);
        var box = Inputs.BoxOf(objects);
        var transform = Transforms.Relative(box, arguments.Scale, turn, arguments.Translation, arguments.Pivot ?? box.Center);
        return arguments.Copy ? Copy(objects, [transform], model, context) : Move(objects, transform, model, context);
    }

    [McpCommand("copy_objects", Access.Write)]
    private static Made CopyAll(CopyArguments arguments, IModel model, CommandContext context) =>
        Copy(
            model.Choose(arguments.ObjectIds, arguments.Where),
            [Transform.Translation(arguments.Translation ?? Vector3d.Zero)],
            model,
            context,
            arguments.Layer);

    [McpCommand("mirror_objects", Access.Write)]
    private static Made Mirror(MirrorArguments arguments, IModel model, CommandContext context)
    {
        var objects = model.Choose(arguments.ObjectIds, arguments.Where);
        var transform = Transform.Mirror(arguments.Origin, Inputs.Unit(arguments.Normal, "normal"));
        return arguments.Copy ? Copy(objects, [transform], model, context) : Move(objects, transform, model, context);
    }

    [McpCommand("array_objects", Access.Write)]
    private static Made ArrayAll(ArrayArguments arguments, IModel model, CommandContext context)
    {
        var objects = model.Choose(arguments.ObjectIds, arguments.Where);
        var (places, at) = arguments switch
        {
            { Linear: { } row, Grid: null, Polar: null } => Lattice([row], model.Tolerance),
            { Linear: null, Grid: { } rows, Polar: null } => Lattice(rows, model.Tolerance),
            { Linear: null, Grid: null, Polar: { } ring } => Around(ring),
            _ => throw CadException.Invalid("Give exactly one of linear, grid and polar."),
        };
        if (places - 1 <= MaxCopies && (places - 1) * objects.Sum(item => (double)item.StoredGeometry.MemoryEstimate()) > MaxCopiedBytes)
        {
            throw CadException.Invalid(
                "The copies would take more than 2 GB of memory. Make a block of the objects with create_block, and array that.");
        }

        return places < 2 || (places - 1) * objects.Count > MaxCopies
            ? throw CadException.Invalid(
                "A count includes the original, so an array has at least 2 places, and it makes at most 100,000 copies in one call.")
            : Copy(objects, Enumerable.Range(1, (int)places - 1).Select(at), model, context);
    }

    // The first row varies fastest.
    private static (double Places, Func<int, Transform> At) Lattice(Row[] rows, double tolerance)
    {
        if (rows.Any(row => row.Count < 1 || (row.Count > 1 && row.Step.Length <= tolerance)))
        {
            throw CadException.Invalid(
                "Each count must be at least 1 and each step longer than the tolerance, or the copies would lie on each other.");
        }

        return (
            rows.Aggregate(1.0, (places, row) => places * row.Count),
            index => Transform.Translation(rows.Aggregate(
                (Left: index, Offset: Vector3d.Zero),
                (sum, row) => (sum.Left / row.Count, sum.Offset + (sum.Left % row.Count * row.Step))).Offset));
    }

    // A full turn has as many gaps as places, since the last would otherwise lie on the first.
    private static (double Places, Func<int, Transform> At) Around(Ring ring)
    {
        var axis = Inputs.Unit(ring.Axis ?? Vector3d.ZAxis, "axis");
        var gaps = Math.Abs(ring.AngleDegrees) switch
        {
            360 => ring.Count,
            > 0 and < 360 => ring.Count - 1,
            _ => throw CadException.Invalid("angle_degrees must be from -360 to 360, and not 0."),
        };
        return (ring.Count, index => Transform.Rotation(RhinoMath.ToRadians(ring.AngleDegrees * index / gaps), axis, ring.Center));
    }

    private static Made Move(List<ModelObject> objects, Transform transform, IModel model, CommandContext context)
    {
        objects.ForEach(item => model.Transform(item.Id, transform));
        return context.Report(objects.ConvertAll(item => item.Id), "Transformed in place.");
    }

    private static Made Copy(
        List<ModelObject> objects, IEnumerable<Transform> transforms, IModel model, CommandContext context, string? layer = null)
    {
        var (sound, damaged) = objects.SortOutDamaged();
        var originals = sound.ConvertAll(item => (Item: item, Attributes: item.DetachedAttributes()));
        if (layer is not null)
        {
            originals.ForEach(original => original.Attributes.LayerIndex = model.Layers.Get(layer).Index);
        }

        List<Guid> ids = [];
        foreach (var transform in transforms)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            ids.AddRange(originals.Select(original => model.AddCopy(original.Item, transform, original.Attributes)));
        }

        return context.Report(ids, "Made the copies.", skipped: damaged);
    }

    private sealed record TransformArguments(
        Guid[]? ObjectIds = null,
        Where? Where = null,
        Vector3d? Scale = null,
        Vector3d? Rotation = null,
        Vector3d? RotationDegrees = null,
        Vector3d? Translation = null,
        Point3d? Pivot = null,
        bool Copy = false);

    private sealed record CopyArguments(Guid[]? ObjectIds = null, Where? Where = null, Vector3d? Translation = null, string? Layer = null);

    private sealed record MirrorArguments(Point3d Origin, Vector3d Normal, Guid[]? ObjectIds = null, Where? Where = null, bool Copy = true);

    private sealed record ArrayArguments(
        Guid[]? ObjectIds = null, Where? Where = null, Row? Linear = null, Row[]? Grid = null, Ring? Polar = null);

    private sealed record Row(int Count, Vector3d Step);

    private sealed record Ring(int Count, Point3d Center, Vector3d? Axis = null, double AngleDegrees = 360);
}
