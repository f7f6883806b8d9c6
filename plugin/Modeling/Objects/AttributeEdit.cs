using System.Drawing;
using System.Text.Json;
using CadBridge.Core;
using Rhino.DocObjects;

namespace CadBridge.Modeling;

/// <summary>The arguments of update_object_attributes. Whatever is null stays as it is.</summary>
internal sealed record AttributeEdit(
    Guid? Id = null,
    string? Name = null,
    string? NewName = null,
    string? Layer = null,
    Color? Color = null,
    int? MaterialIndex = null,
    bool? Visible = null,
    bool? Locked = null,
    Dictionary<string, JsonElement>? UserStrings = null,
    string[]? DeleteUserStrings = null,
    bool ClearUserStrings = false)
{
    internal bool IsEmpty => this == new AttributeEdit(Id, Name);

    public void ApplyTo(ModelObject target, IModel model)
    {
        var mode = ModeFor(target);
        var staysLocked = target.Locked && mode == ObjectMode.Locked;
        if (staysLocked && (this with { Visible = null, Locked = null }).IsEmpty)
        {
            return;
        }

        model.Edit(target.Id, attributes =>
        {
            (attributes.Visible, attributes.Mode) = (mode != ObjectMode.Hidden, mode);
            SetLooks(attributes, model);
            SetText(attributes);
        });
    }

    private ObjectMode ModeFor(ModelObject target) => (Visible, Locked) switch
    {
        (false, true) => throw CadException.Invalid("An object cannot be both hidden and locked. Choose one."),
        (false, null) when target.Locked =>
            throw CadException.Invalid($"{target} is locked. To hide it, also set locked to false in update_object_attributes."),
        _ when Locked ?? target.Locked => ObjectMode.Locked,
        _ => Visible ?? !target.Hidden ? ObjectMode.Normal : ObjectMode.Hidden,
    };

    private void SetLooks(ObjectAttributes attributes, IModel model)
    {
        attributes.LayerIndex = Layer is null ? attributes.LayerIndex : model.Layers.Get(Layer).Index;
        if (Color is { } color)
        {
            attributes.SetOwnColor(color);
        }

        if (MaterialIndex is { } index)
        {
            attributes.MaterialIndex = index;
            attributes.MaterialSource = index < 0 ? ObjectMaterialSource.MaterialFromLayer : ObjectMaterialSource.MaterialFromObject;
        }
    }

    private void SetText(ObjectAttributes attributes)
    {
        if (NewName is not null)
        {
            attributes.Rename(NewName);
        }

        if (ClearUserStrings)
        {
            attributes.DeleteAllUserStrings();
        }

        foreach (var key in DeleteUserStrings ?? [])
        {
            ObjectRules.RequireUserText(key, null);
            attributes.DeleteUserString(key);
        }

        attributes.SetUserStrings(UserStrings);
    }
}
