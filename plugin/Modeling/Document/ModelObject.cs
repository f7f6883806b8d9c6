using System.Drawing;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>One object as it was when it was looked up. Changes go through <see cref="IModel"/>.</summary>
public sealed class ModelObject
{
    private readonly GuardedModel model;
    private Extent? extent;
    private long blockRevision;
    private Lazy<Point3d[]?>? hull;
    private string? kind;
    private string? defect;
    private bool isChecked;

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

    /// <summary>The block of which it is an instance; null for any other object.</summary>
    public ModelBlock? Block => this.BlockId() is { } id ? model.FindBlock(id) : null;

    /// <summary>A new copy at each use.</summary>
    public GeometryBase Geometry => model.Copy(StoredGeometry);

    /// <summary>A new copy at each use.</summary>
    public ObjectAttributes Attributes => StoredAttributes.Duplicate();

    /// <summary>Tight and aligned with the world axes.</summary>
    public BoundingBox BoundingBox => Extent.Box;

    /// <summary>False for text, dimensions, lights, SubD and linked blocks, whose boxes are estimates.</summary>
    public bool BoundingBoxIsExact => Extent.Exact;

    /// <summary>The colour that it is drawn in: its own, or else its layer's.</summary>
    public Color Color => StoredAttributes.ColorSource == ObjectColorSource.ColorFromObject ? StoredAttributes.ObjectColor : Layer.Color;

    /// <summary>Why its own geometry cannot be measured, or null. Rhino's calls may crash on such geometry.</summary>
    public string? Defect
    {
        get
        {
            (defect, isChecked) = (isChecked ? defect : Defects.Of(StoredGeometry), true);
            return defect;
        }
    }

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

    internal int[] GroupIndexes => StoredAttributes.GetGroupList() ?? [];

    /// <summary>The model's own geometry, for our code that only reads it.</summary>
    internal GeometryBase StoredGeometry { get; }

    /// <summary>The model's own attributes, for our code that only reads them.</summary>
    internal ObjectAttributes StoredAttributes { get; }

    internal Extent Extent
    {
        get
        {
            if (StoredGeometry is not InstanceReferenceGeometry)
            {
                return extent ??= Bounds.Of(StoredGeometry);
            }

            // An instance stays the same object when its block is redefined.
            (extent, blockRevision) = (blockRevision == model.BlockRevision ? extent : null, model.BlockRevision);
            return extent ??= Parts().Aggregate(Extent.Empty, (all, part) => all.Union(part.Extent));
        }
    }

    /// <summary>Spares a block's member from being copied to each of its places just to be boxed.</summary>
    internal Point3d[]? Hull => (hull ??= new(() => Bounds.HullOf(StoredGeometry))).Value;

    /// <summary>Lights and clipping planes change how a model looks, and are no part of what it describes.</summary>
    internal bool IsViewingAid => StoredGeometry is Light or ClippingPlaneSurface;

    /// <summary>The object itself, or for a block instance its members, through nested blocks. Never empty.</summary>
    public IEnumerable<ModelPart> Parts() => new PartWalk(model).Through(this);

    /// <summary>Equal for objects that differ only in their id, their shape and being locked.</summary>
    public string Traits() => ObjectTraits.Of(this);

    public override string ToString() => Name.Length == 0 ? $"{Kind} {Id}" : $"{Kind} \"{Core.Names.Shorten(Name)}\" ({Id})";
}
