using System.Diagnostics.CodeAnalysis;
using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>What may be stored and what may be changed, with the reason when it may not.</summary>
internal static class ObjectRules
{
    public static void RequireValid([NotNull] GeometryBase? geometry, IModel model)
    {
        if (geometry is null)
        {
            throw new CadException(
                Codes.GeometryFailed, "The geometry is null: the call that should have made it failed. Check its inputs.");
        }

        if (geometry is InstanceReferenceGeometry instance && model.FindBlock(instance.ParentIdefId) is null)
        {
            throw new CadException(Codes.NotFound, $"No block has the id {instance.ParentIdefId}. Use one of the model's blocks.");
        }

        if (Fault(geometry) is { } fault)
        {
            throw new CadException(
                Codes.GeometryFailed, $"The {Kinds.Of(geometry)} is not valid, so it was not stored. Check its sizes and points. {fault}");
        }
    }

    /// <summary>Valid geometry that stands by itself. A face, edge or vertex only points into its Brep, and no file can hold it.</summary>
    public static GeometryBase Storable(GeometryBase? geometry, IModel model)
    {
        var whole = geometry switch
        {
            BrepFace face => face.DuplicateFace(duplicateMeshes: true),
            CurveProxy edge => edge.DuplicateCurve(),
            BrepVertex vertex => new Point(vertex.Location),
            BrepLoop => throw CadException.Invalid("A loop is not an object of its own. Add its edges, or its face."),
            _ => geometry,
        };
        RequireValid(whole, model);
        return Magnitudes.Excess(whole, Transform.Identity) is { } excess ? throw CadException.Invalid(excess) : whole;
    }

    /// <summary>Why geometry is not valid, or null when it is.</summary>
    public static string? Fault(GeometryBase geometry) =>
        geometry.IsValid || geometry.IsValidWithLog(out var log) ? null : Names.Shorten(log.Trim().ReplaceLineEndings(" "), 200);

    public static void RequireTransformable(GeometryBase geometry, Transform transform)
    {
        if (!Transforms.IsInvertible(transform))
        {
            throw CadException.Invalid("That transform would flatten the object or is not finite. Use scale factors other than 0.");
        }

        // What a file brought along may still be moved.
        if (Magnitudes.Excess(geometry, transform) is { } excess && Magnitudes.Excess(geometry, Transform.Identity) is null)
        {
            throw CadException.Invalid(excess);
        }
    }

    public static ModelObject Editable(ModelObject target)
    {
        RequireUnlocked(target.Layer);
        return target.Locked
            ? throw CadException.Invalid($"{target} is locked. If the user agrees, unlock it with update_object_attributes.")
            : target;
    }

    public static void RequireOpenLayer(ObjectAttributes attributes, IModel model) => RequireUnlocked(
        model.Layers.HasIndex(attributes.LayerIndex)
            ? model.Layers.At(attributes.LayerIndex)
            : throw new CadException(
                Codes.NotFound,
                FormattableString.Invariant($"No layer has the index {attributes.LayerIndex}. Take it from Model.Layers.")));

    public static void RequireAcceptable(ModelObject target, ObjectAttributes attributes, IModel model)
    {
        RequireUnlocked(target.Layer);
        if (attributes.Mode == ObjectMode.Locked)
        {
            Editable(target);
        }

        if (attributes.LayerIndex != target.LayerIndex)
        {
            RequireOpenLayer(attributes, model);
        }

        if (attributes.IsInstanceDefinitionObject)
        {
            throw CadException.Invalid("Those are the attributes of a block member. Start from the object's own.");
        }
    }

    /// <summary>openNURBS accepts any name at first, and then drops or alters a bad one on its way into a file.</summary>
    public static void RequireName(string kind, string name)
    {
        RequireWholeText(name);
        if (!ModelComponent.IsValidComponentName(name))
        {
            throw CadException.Invalid(
                $"Rhino does not allow \"{Names.Shorten(name)}\" as the name of {kind}. "
                + "A name is not empty, starts with no bracket, has no space at either end, and holds no tab or line break.");
        }
    }

    public static void RequireUserText(string key, string? value)
    {
        if (string.IsNullOrWhiteSpace(key))
        {
            throw CadException.Invalid("A user text key cannot be empty.");
        }

        RequireWholeText(key);
        RequireWholeText(value);
    }

    /// <summary>openNURBS ends text at a NUL, which would drop the rest unnoticed.</summary>
    public static void RequireWholeText(string? text)
    {
        if (text?.Contains('\0') == true)
        {
            throw CadException.Invalid("Rhino cannot store text with a NUL character in it. Remove it.");
        }

        WholeCharacters.Require(text);
    }

    public static void RequireUnlocked(ModelLayer layer)
    {
        if (layer.LockedBy is { } holder)
        {
            throw CadException.Invalid(
                $"The layer \"{layer}\" is locked{(layer.Locked ? "" : $" by its parent \"{holder}\"")}. "
                + "If the user agrees, unlock that with update_layer.");
        }
    }
}
