using System.Drawing;
using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Lookups that explain a miss, and short forms of common edits.</summary>
public static class ModelExtensions
{
    public static ModelObject Get(this IModel model, Guid id) => model.Find(id)
        ?? throw new CadException(
            Codes.NotFound, $"No object has the id {id}. It may have been deleted or undone; get_objects lists what is there.");

    /// <summary>The only object with exactly this name.</summary>
    public static ModelObject Get(this IModel model, string name) => model.FindByName(name) switch
    {
        [var only] => only,
        [] => throw CadException.NotFound("object", name, model.Objects.Select(item => item.Name).Where(known => known.Length > 0)),
        var several => throw CadException.Invalid(
            $"{several.Count} objects are called \"{Names.Shorten(name)}\". "
            + $"Give an id, such as {string.Join(", ", several.Take(5).Select(item => item.Id))}."),
    };

    /// <summary>Attributes for a new object, on an existing layer or else the current one.</summary>
    public static ObjectAttributes NewAttributes(this IModel model, string? name = null, string? layer = null, Color? color = null)
    {
        var attributes = new ObjectAttributes { LayerIndex = (layer is null ? model.CurrentLayer : model.Layers.Get(layer)).Index };
        if (!string.IsNullOrEmpty(name))
        {
            attributes.Rename(name);
        }

        if (color is { } own)
        {
            attributes.SetOwnColor(own);
        }

        return attributes;
    }

    public static Guid Add(this IModel model, GeometryBase geometry, string? name = null, string? layer = null, Color? color = null) =>
        model.Add(geometry, model.NewAttributes(name, layer, color));

    /// <summary>Changes attributes in place, as in <c>Edit(id, a => a.SetUserString("Type", "Wall"))</c>.</summary>
    public static void Edit(this IModel model, Guid id, Action<ObjectAttributes> change)
    {
        var attributes = model.Get(id).Attributes;
        change(attributes);
        model.SetAttributes(id, attributes);
    }

    /// <summary>The layer with this full path, made with any missing parents if it is not there.</summary>
    public static ModelLayer EnsureLayer(this IModel model, string path, Color? color = null) =>
        model.Layers.FindPath(path) ?? model.AddLayerAt(path, color);

    /// <summary>As <see cref="ModelObject.Parts"/>, for geometry that need not be in the model.</summary>
    public static IEnumerable<ModelPart> PartsOf(this IModel model, GeometryBase geometry) =>
        new ModelObject((GuardedModel)model, geometry, model.NewAttributes()).Parts();

    /// <summary>Makes the last layer of a path, which must be new, and any parents that are missing.</summary>
    internal static ModelLayer AddLayerAt(this IModel model, string path, Color? color)
    {
        var names = path.Split(ModelLayer.Separator);
        ModelLayer? parent = null;
        for (var depth = 1; depth < names.Length; depth++)
        {
            parent = model.Layers.FindPath(string.Join(ModelLayer.Separator, names[..depth]))
                ?? model.AddLayer(names[depth - 1], parent: parent);
        }

        return model.AddLayer(names[^1], color, parent);
    }

    /// <summary>The object that a command's id or name argument means. The id wins.</summary>
    internal static ModelObject Get(this IModel model, Guid? id, string? name) =>
        id is { } known ? model.Get(known)
        : string.IsNullOrEmpty(name) ? throw CadException.Invalid("Give the object's id or name.")
        : model.Get(name);

    internal static void Rename(this ObjectAttributes attributes, string name)
    {
        ObjectRules.RequireWholeText(name);
        attributes.Name = name;
    }

    internal static void SetOwnColor(this ObjectAttributes attributes, Color color)
    {
        attributes.ObjectColor = color;
        attributes.ColorSource = ObjectColorSource.ColorFromObject;
    }
}
