using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>One object as it was when it was looked up. Changes go through <see cref="IModel"/>.</summary>
public sealed class ModelObject
{
    private readonly GuardedModel model;
    private Extent? extent;
    private string? kind;

    /// <summary>Wraps geometry and attributes that nothing will change, without copying them.</summary>
    internal ModelObject(GuardedModel model, GeometryBase geometry, ObjectAttributes attributes)
    {
        this.model = model;
        StoredGeometry = geometry;
        StoredAttributes = attributes;
        Id = attributes.ObjectId;
        Name = StoredText.NameOf(attributes);
        LayerIndex = attributes.LayerIndex;
        var mode = attributes.Mode;
        Hidden = mode == ObjectMode.Hidden || !attributes.Visible;
        Locked = mode == ObjectMode.Locked;
        IsOnLayout = attributes.Space == ActiveSpace.PageSpace;
    }

    public Guid Id { get; }

    /// <summary>Empty when the object has none.</summary>
    public string Name { get; }

    /// <summary>POINT, LINE, POLYLINE, CIRCLE, ARC, CURVE, EXTRUSION, BREP, SURFACE, MESH, or Rhino's type in capitals.</summary>
    public string Kind => kind ??= Kinds.Of(StoredGeometry);

    public ModelLayer Layer => model.Layers.At(LayerIndex);

    /// <summary>A new copy at each use.</summary>
    public GeometryBase Geometry => model.Copy(StoredGeometry);

    /// <summary>A new copy at each use.</summary>
    public ObjectAttributes Attributes => StoredAttributes.Duplicate();

    /// <summary>Tight and aligned with the world axes.</summary>
    public BoundingBox BoundingBox => Extent.Box;

    /// <summary>False for text, dimensions, lights and SubD, whose boxes are estimates.</summary>
    public bool BoundingBoxIsExact => Extent.Exact;

    /// <summary>Hidden itself, whatever its layer is.</summary>
    public bool Hidden { get; }

    /// <summary>Locked itself, whatever its layer is.</summary>
    public bool Locked { get; }

    /// <summary>Neither it nor its layer is hidden.</summary>
    public bool IsShown => !Hidden && Layer.IsShown;

    /// <summary>Neither it nor its layer is locked.</summary>
    public bool IsEditable => !Locked && Layer.IsEditable;

    /// <summary>On a layout page rather than in model space.</summary>
    public bool IsOnLayout { get; }

    public IReadOnlyDictionary<string, string> UserText => StoredText.UserTextOf(StoredAttributes);

    internal int LayerIndex { get; }

    /// <summary>The model's own geometry, for our code that only reads it.</summary>
    internal GeometryBase StoredGeometry { get; }

    /// <summary>The model's own attributes, for our code that only reads them.</summary>
    internal ObjectAttributes StoredAttributes { get; }

    internal Extent Extent =>
        extent ??= Bounds.Of(StoredGeometry, id => model.FindBlock(id)?.Members.Select(member => member.StoredGeometry) ?? []);

    public override string ToString() => Name.Length == 0 ? $"{Kind} {Id}" : $"{Kind} \"{Core.Names.Shorten(Name)}\" ({Id})";
}
