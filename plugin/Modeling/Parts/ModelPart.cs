using System.Drawing;
using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>An object that stands by itself, or a member of a block where one instance puts it.</summary>
public sealed class ModelPart
{
    internal ModelPart(ModelObject source, ModelPart? parent)
    {
        (Source, Parent) = (source, parent);
        Placement = parent?.Source.StoredGeometry is InstanceReferenceGeometry holder
            ? parent.Placement * holder.Xform
            : Transform.Identity;
    }

    /// <summary>The object itself, or the member as its block defines it.</summary>
    public ModelObject Source { get; }

    /// <summary>The instance that holds it; null outside a block.</summary>
    public ModelPart? Parent { get; }

    /// <summary>The object of the model that it belongs to.</summary>
    public ModelObject Owner => Parent?.Owner ?? Source;

    /// <summary>From the coordinates of its block to those of the world.</summary>
    public Transform Placement { get; }

    public string Kind => Source.Kind;

    /// <summary>Why it cannot be measured, or null when it can.</summary>
    public string? Defect => Unreachable ?? (IsFlattened ? "Its block is placed at a scale that flattens it." : Source.Defect);

    /// <summary>A new copy at each use, in world coordinates. Throws for a part that has a <see cref="Defect"/>.</summary>
    public GeometryBase Geometry =>
        Defect is { } defect ? throw new CadException(Codes.GeometryFailed, defect) : Parent is null ? Source.Geometry : Placed();

    /// <summary>Neither it nor an instance around it is hidden, itself or by its layer.</summary>
    public bool IsShown => Source.IsShown && Parent?.IsShown != false;

    /// <summary>The colour that it is drawn in.</summary>
    public Color Color =>
        Parent is not null && Source.StoredAttributes.ColorSource == ObjectColorSource.ColorFromParent ? Parent.Color : Source.Color;

    /// <summary>Its own user text and that of the instances around it. As in explode_blocks, an instance's value wins.</summary>
    public IReadOnlyDictionary<string, string> UserText => Parent is null
        ? Source.UserText
        : Parent.UserText.UnionBy(Source.UserText, entry => entry.Key, StringComparer.OrdinalIgnoreCase)
            .ToDictionary(StringComparer.OrdinalIgnoreCase);

    /// <summary>Set for an instance whose members cannot be listed, which then stands in for them.</summary>
    internal string? Unreachable { get; init; }

    internal Extent Extent
    {
        get
        {
            if (Unreachable is null && Source.Hull is { } hull)
            {
                return Extent.Around(hull, Placement, exact: true);
            }

            if (Unreachable is null && !IsFlattened && TryPlace() is { } placed)
            {
                return Bounds.Of(placed);
            }

            var corners = Bounds.Of(Source.StoredGeometry).Box is { IsValid: true } box ? box.GetCorners() : [];
            return Extent.Around(corners, Placement, exact: false);
        }
    }

    private bool IsFlattened => Parent is not null && !Transforms.IsInvertible(Placement);

    public override string ToString() => Parent is null ? Source.ToString() : $"{Source} in {Owner}";

    /// <summary>In world coordinates, unchecked, and only to be read.</summary>
    internal GeometryBase Placed() => Parent is null ? Source.StoredGeometry : Transforms.Place(Source.StoredGeometry, Placement);

    /// <summary>As <see cref="Placed"/>, or null for geometry that cannot take its block's transform.</summary>
    internal GeometryBase? TryPlace()
    {
        try
        {
            return Placed();
        }
        catch (CadException failure) when (failure.Code == Codes.GeometryFailed)
        {
            return null;
        }
    }
}
