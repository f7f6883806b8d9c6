using System.Drawing;
using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class LayerCommands
{
    /// <summary>How many objects each layer holds, by its id. Empty layers are left out.</summary>
    public static Dictionary<Guid, int> CountObjects(IModel model) =>
        model.Objects.GroupBy(item => item.Layer.Id).ToDictionary(group => group.Key, group => group.Count());

    [McpCommand("create_layer", Access.Write)]
    private static LayerView Create(CreateArguments arguments, IModel model)
    {
        var parent = string.IsNullOrEmpty(arguments.Parent) ? null : model.Layers.Get(arguments.Parent);
        var prefix = parent is null ? "" : parent.FullPath + ModelLayer.Separator;
        var path = string.IsNullOrEmpty(arguments.Name)
            ? Enumerable.Range(1, model.Layers.Count + 1)
                .Select(number => FormattableString.Invariant($"{prefix}Layer {number:00}"))
                .First(free => model.Layers.FindPath(free) is null)
            : prefix + arguments.Name;
        return LayerView.Of(model.AddLayerAt(path, arguments.Color));
    }

    [McpCommand("update_layer", Access.Write)]
    private static LayerView Update(UpdateArguments arguments, IModel model, ITables tables)
    {
        var layer = Named(model, arguments.Guid, arguments.Name);
        if (arguments == new UpdateArguments(arguments.Guid, arguments.Name))
        {
            throw CadException.Invalid("Give at least one of new_name, color, visible, locked, parent and material.");
        }

        var updated = model.UpdateLayer(layer with
        {
            Name = arguments.NewName ?? layer.Name,
            Color = arguments.Color ?? layer.Color,
            Visible = arguments.Visible ?? layer.Visible,
            Locked = arguments.Locked ?? layer.Locked,
            MaterialIndex = arguments.Material switch { null => layer.MaterialIndex, "" => -1, var name => tables.MaterialCalled(name) },
            ParentId = arguments.Parent switch { null => layer.ParentId, "" => Guid.Empty, var parent => model.Layers.Get(parent).Id },
        });
        var hider = arguments.Visible == true ? updated.HiddenBy : null;
        var locker = arguments.Locked == false ? updated.LockedBy : null;
        var state = hider is null ? "locked" : "hidden";
        return LayerView.Of(updated) with
        {
            Material = tables.MaterialNames().GetValueOrDefault(updated.MaterialIndex),
            Note = (hider ?? locker) is { } holder ? $"It stays {state} while its parent \"{holder}\" is." : null,
        };
    }

    [McpCommand("delete_layer", Access.Write)]
    private static object Delete(Selector arguments, IModel model)
    {
        var layer = Named(model, arguments.Guid, arguments.Name);
        model.DeleteLayer(layer);
        return new { Success = true, Message = $"Deleted the layer \"{layer}\"." };
    }

    // A plan, so that only setting counts as a write.
    [McpCommand("get_or_set_current_layer", Access.Write)]
    private static Plan Current(Selector arguments)
    {
        var sets = arguments.Guid is not null || !string.IsNullOrEmpty(arguments.Name);
        return new(sets ? Access.Write : Access.Read, context =>
        {
            var model = context.Get<IModel>();
            if (sets)
            {
                model.CurrentLayer = Named(model, arguments.Guid, arguments.Name);
            }

            return LayerView.Of(model.CurrentLayer);
        });
    }

    [McpCommand("get_layers", Access.Read)]
    private static object List(NoArguments _, IModel model, ITables tables, CommandContext context)
    {
        var (counts, materials) = (CountObjects(model), tables.MaterialNames());
        var page = context.PageOf(model.Layers.Select(layer => LayerView.Of(layer) with
        {
            ObjectCount = counts.GetValueOrDefault(layer.Id),
            Material = materials.GetValueOrDefault(layer.MaterialIndex),
        }));
        return new { Layers = page.Items, Count = page.Total, page.Cursor };
    }

    private static ModelLayer Named(IModel model, Guid? id, string? name) =>
        id is { } known ? model.Layers.Get(known)
        : string.IsNullOrEmpty(name) ? throw CadException.Invalid("Give the layer's guid or name.")
        : model.Layers.Get(name);

    private sealed record Selector(Guid? Guid = null, string? Name = null);

    private sealed record CreateArguments(string? Name = null, Color? Color = null, string? Parent = null);

    private sealed record UpdateArguments(
        Guid? Guid = null,
        string? Name = null,
        string? NewName = null,
        Color? Color = null,
        bool? Visible = null,
        bool? Locked = null,
        string? Parent = null,
        string? Material = null);

    private sealed record LayerView(
        Guid Id, string Name, string FullPath, Color Color, Guid Parent, bool Visible, bool Locked, int? ObjectCount = null)
    {
        public string? Material { get; init; }

        public string? Note { get; init; }

        public static LayerView Of(ModelLayer layer) =>
            new(layer.Id, layer.Name, layer.FullPath, layer.Color, layer.ParentId, layer.IsShown, !layer.IsEditable);
    }
}
