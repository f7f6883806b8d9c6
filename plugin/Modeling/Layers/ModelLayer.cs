using System.Drawing;
using Rhino.DocObjects;

namespace CadBridge.Modeling;

/// <summary>One layer as it was when it was looked up.</summary>
/// <param name="Index">What <see cref="ObjectAttributes.LayerIndex"/> takes.</param>
/// <param name="ParentId">Empty at the top level.</param>
/// <param name="Visible">Its own setting, whatever its parents are.</param>
/// <param name="Locked">Its own setting, whatever its parents are.</param>
public sealed record ModelLayer(Guid Id, int Index, string Name, Guid ParentId, Color Color, bool Visible, bool Locked)
{
    public const string Separator = "::";

    /// <summary>The material of the objects that take their layer's, or -1 for none.</summary>
    public int MaterialIndex { get; init; } = -1;

    public string FullPath => Parent is null ? Name : Parent.FullPath + Separator + Name;

    /// <summary>Neither it nor a parent is hidden.</summary>
    public bool IsShown => HiddenBy is null;

    /// <summary>Neither it nor a parent is locked.</summary>
    public bool IsEditable => LockedBy is null;

    internal ModelLayer? Parent { get; init; }

    /// <summary>The nearest of itself and its parents whose own setting hides it.</summary>
    internal ModelLayer? HiddenBy => Visible ? Parent?.HiddenBy : this;

    /// <summary>The nearest of itself and its parents whose own setting locks it.</summary>
    internal ModelLayer? LockedBy => Locked ? this : Parent?.LockedBy;

    internal int Depth => 1 + (Parent?.Depth ?? 0);

    /// <summary>Whether this is the given layer or lies anywhere below it.</summary>
    public bool IsWithin(ModelLayer layer) => Id == layer.Id || Parent?.IsWithin(layer) == true;

    public override string ToString() => FullPath;

    // Rhino turns sublayers off with their parent, and keeps their own setting as the "persistent" one.
    internal static ModelLayer From(Layer layer) => new(
        layer.Id,
        layer.Index,
        StoredText.NameOf(layer),
        layer.ParentLayerId,
        layer.Color,
        layer.IsVisible || (layer.ParentLayerId != Guid.Empty && layer.GetPersistentVisibility()),
        layer.IsLocked && (layer.ParentLayerId == Guid.Empty || layer.GetPersistentLocking()))
    {
        MaterialIndex = layer.RenderMaterialIndex,
    };

    internal void CopyTo(Layer layer)
    {
        layer.Name = Name;
        layer.ParentLayerId = ParentId;
        layer.Color = Color;
        layer.IsVisible = IsShown;
        layer.IsLocked = !IsEditable;
        if (layer.RenderMaterialIndex != MaterialIndex)
        {
            layer.RenderMaterialIndex = MaterialIndex;
        }

        if (ParentId != Guid.Empty)
        {
            layer.SetPersistentVisibility(Visible);
            layer.SetPersistentLocking(Locked);
        }
    }
}
