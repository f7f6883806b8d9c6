using System.Drawing;
using System.Text.Json;
using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class Creating
{
    [McpCommand("create_object", Access.Write)]
    private static ObjectView CreateOne(NewObject arguments, IModel model, CommandContext context) =>
        ObjectView.Edited(model.Get(Create(arguments with { Type = arguments.Type ?? "BOX" }, model, context)), "Created");

    [McpCommand("create_objects", Access.Write)]
    private static object CreateMany(ManyArguments arguments, IModel model, CommandContext context)
    {
        var page = context.PageIds(Bulk.Each(arguments.Objects, context, entry => Create(entry, model, context)));
        return Bulk.Result("Created", page.Total, ids: page);
    }

    private static Guid Create(NewObject entry, IModel model, CommandContext context)
    {
        var type = entry.Type ?? throw CadException.Invalid("Give the type, such as BOX.");
        using var shape = Primitives.Make(new ShapeParameters(type, entry.Params ?? [], context.Json));
        using var placed = entry is { Scale: null, Turn: null, Translation: null }
            ? null
            : Transforms.Apply(shape, Placement(entry, shape));
        using var attributes = model.NewAttributes(entry.Name, string.IsNullOrEmpty(entry.Layer) ? null : entry.Layer, entry.Color);
        attributes.SetUserStrings(entry.UserStrings);
        return model.Add(placed ?? shape, attributes);
    }

    private static Transform Placement(NewObject entry, GeometryBase shape) => Transforms.Relative(
        entry is { Scale: null, Turn: null } ? BoundingBox.Empty : Bounds.Of(shape).Box,
        entry.Scale,
        entry.Turn,
        entry.Translation);

    private sealed record NewObject(
        string? Type = null,
        Dictionary<string, JsonElement>? Params = null,
        string? Name = null,
        string? Layer = null,
        Color? Color = null,
        Dictionary<string, JsonElement>? UserStrings = null,
        Vector3d? Translation = null,
        Vector3d? Rotation = null,
        Vector3d? RotationDegrees = null,
        Vector3d? Scale = null)
    {
        internal Vector3d? Turn => Magnitudes.Rotation(Rotation, RotationDegrees);
    }

    private sealed record ManyArguments(NewObject[] Objects);
}
