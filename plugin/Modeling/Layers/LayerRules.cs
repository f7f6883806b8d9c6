using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>What Rhino allows a layer to be, with the reason when it does not.</summary>
internal static class LayerRules
{
    private const int MaxDepth = 24;

    /// <summary>Checks a new or changed layer against the others, and links it to its parent.</summary>
    public static ModelLayer Place(ModelLayer layer, LayerTree layers)
    {
        var parent = layer.ParentId == Guid.Empty ? null : layers.Get(layer.ParentId);
        if (layers.Find(layer.Id)?.Name != layer.Name)
        {
            ObjectRules.RequireName("a layer", layer.Name);
            if (layer.Name.Contains(ModelLayer.Separator, StringComparison.Ordinal))
            {
                throw CadException.Invalid(
                    "The name of a layer cannot hold \"::\". Give its parent apart, or use EnsureLayer in a script.");
            }
        }

        if (parent?.IsWithin(layer) == true)
        {
            throw CadException.Invalid($"The layer \"{layer.Name}\" cannot go under itself. Choose another parent.");
        }

        var placed = layer with { Parent = parent };
        if (placed.Depth > MaxDepth)
        {
            throw CadException.Invalid($"Layers nest at most {MaxDepth} deep. Choose a parent nearer the top.");
        }

        return layers.FindPath(placed.FullPath) is { } other && other.Id != layer.Id
            ? throw CadException.Invalid($"The layer \"{other}\" already exists. Use it, or choose another name.")
            : placed;
    }

    public static void RequireUsableAsCurrent(ModelLayer layer)
    {
        if (!layer.IsShown || !layer.IsEditable)
        {
            throw CadException.Invalid(
                $"The layer \"{layer}\" is hidden or locked, so it cannot be current. Change that with update_layer first.");
        }
    }

    public static void RequireCurrentStaysUsable(ModelLayer changed, IModel model)
    {
        var before = model.Layers.Get(changed.Id);
        var worse = (before.IsShown && !changed.IsShown) || (before.IsEditable && !changed.IsEditable);
        if (worse && model.CurrentLayer.IsWithin(changed))
        {
            throw CadException.Invalid(
                $"That would hide or lock the current layer, \"{model.CurrentLayer}\". Make another layer current first.");
        }
    }

    public static void RequireDeletable(ModelLayer layer, IModel model, LayerUse use)
    {
        var obstacle = model.CurrentLayer.Id == layer.Id ? "is current. Make another layer current first"
            : model.Layers.ChildrenOf(layer).Any() ? "has sublayers. Delete or move them first"
            : use.ObjectsOn(layer, model) is > 0 and var count
                ? $"holds {count} object(s), counting hidden ones. Move or delete them first"
            : use.BlockOn(layer, model) is { } user
                ? $"is used inside the block \"{user.Name}\". Keep it, or hide it"
            : null;
        if (obstacle is not null)
        {
            throw CadException.Invalid($"The layer \"{layer}\" {obstacle}.");
        }
    }
}
