using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>One part of an object, prepared once for all the clash tests that it is in.</summary>
internal sealed class ClashBody
{
    private readonly Lazy<GeometryBase> geometry;
    private readonly Lazy<Polyhedron?> polyhedron;

    private ClashBody(ModelPart part)
    {
        Part = part;
        Box = (part.Parent is null ? part.Source.Extent : part.Extent).Box;
        geometry = new(part.Placed);
        polyhedron = new(() => IsSurface ? Polyhedron.Of(Geometry) : null);
    }

    public ModelPart Part { get; }

    public BoundingBox Box { get; }

    /// <summary>False when nothing says where the part ends, as for a linked block.</summary>
    public bool IsBounded => Box.IsValid && Part.Unreachable is null;

    public bool IsSurface => Part.IsBody() && Part.Source.StoredGeometry is not SubD;

    public bool IsWire => Part.Source.StoredGeometry is Curve or Point;

    public GeometryBase Geometry => geometry.Value;

    /// <summary>Null unless it is a surface with few faces, all of them flat.</summary>
    public Polyhedron? Polyhedron => polyhedron.Value;

    /// <summary>The text, hatches and lights in a block take up no room, so they count only where it holds nothing else.</summary>
    public static ClashBody[] Of(ModelObject item)
    {
        var parts = item.Parts().ToList();
        return [.. (parts.Exists(TakesRoom) ? parts.Where(TakesRoom) : parts).Select(part => new ClashBody(part))];
    }

    private static bool TakesRoom(ModelPart part) =>
        !part.Source.IsViewingAid && part.Source.StoredGeometry is not (AnnotationBase or TextDot or Hatch);
}
