using System.Drawing;
using System.Text.Json;
using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class Modifying
{
    [McpCommand("modify_object", Access.Write)]
    private static ObjectView ModifyOne(Change arguments, IModel model) =>
        ObjectView.Edited(model.Get(Modify(arguments, model)), "Modified");

    [McpCommand("modify_objects", Access.Write)]
    private static object ModifyMany(ManyArguments arguments, IModel model, CommandContext context)
    {
        var (count, skipped) = arguments switch
        {
            { All: false, Where: null } => (Bulk.Each(arguments.Objects, context, change => Modify(change, model)).Count, null),
            { All: true, Where: not null } => throw CadException.Invalid("Give all or where, not both."),
            { Objects: [{ Id: null, Name: null or "" } change], Where: { } where } => (ModifyEach(change, where, model, context), null),
            { Objects: [{ Id: null, Name: null or "" } change] } => Bulk.All(model, context, item => Apply(change, item, model)),
            _ => throw CadException.Invalid("With all or where, give exactly one entry, without an id or a name."),
        };
        return Bulk.Result("Modified", count, skipped);
    }

    private static int ModifyEach(Change change, Where where, IModel model, CommandContext context)
    {
        var targets = model.Matching(where);
        foreach (var target in targets)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            Apply(change, target, model);
        }

        return targets.Count;
    }

    private static Guid Modify(Change change, IModel model)
    {
        var target = model.Get(change.Id, change.Name);
        Apply(change, target, model);
        return target.Id;
    }

    private static void Apply(Change change, ModelObject target, IModel model)
    {
        var moves = change is not { Scale: null, Turn: null, Translation: null };
        var edit = new AttributeEdit(
            NewName: change.NewName, Layer: change.Layer, Color: change.NewColor, Visible: change.Visible, UserStrings: change.UserStrings);
        if (!moves && edit.IsEmpty)
        {
            throw CadException.Invalid("Give at least one change, such as translation or new_name.");
        }

        if (moves)
        {
            var box = change is { Scale: null, Turn: null } ? BoundingBox.Empty : target.BoundingBox;
            model.Transform(target.Id, Transforms.Relative(box, change.Scale, change.Turn, change.Translation));
        }

        if (!edit.IsEmpty)
        {
            edit.ApplyTo(model.Get(target.Id), model);
        }
    }

    private sealed record Change(
        Guid? Id = null,
        string? Name = null,
        string? NewName = null,
        Color? NewColor = null,
        string? Layer = null,
        bool? Visible = null,
        Dictionary<string, JsonElement>? UserStrings = null,
        Vector3d? Translation = null,
        Vector3d? Rotation = null,
        Vector3d? RotationDegrees = null,
        Vector3d? Scale = null)
    {
        internal Vector3d? Turn => Magnitudes.Rotation(Rotation, RotationDegrees);
    }

    private sealed record ManyArguments(Change[] Objects, bool All = false, Where? Where = null);
}
