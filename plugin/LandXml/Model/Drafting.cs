namespace CadBridge.LandXml;

// LandXML has no elements for these, so they are stored in Feature elements.

public sealed record LayerItem : Item
{
    /// <summary>An AutoCAD colour number.</summary>
    public int Colour { get; init; } = 7;

    public bool IsOff { get; init; }

    public bool IsFrozen { get; init; }

    public bool IsLocked { get; init; }

    public bool IsPlottable { get; init; } = true;
}

/// <summary>A name that objects of one kind can carry. It has no settings.</summary>
public sealed record StyleItem(string Kind) : Item
{
    public const string Standard = "Standard";
}

public enum CurveKind
{
    Line,
    Arc,
    Polyline,
    Polyline3d,
}

public sealed record CurveItem(CurveKind Kind, VertexLine Line) : DrawnItem;

public sealed record CircleItem(SpacePoint Centre, double Radius) : DrawnItem;

public sealed record MarkItem(SpacePoint Position) : DrawnItem;

/// <param name="Contents">With MText's formatting codes, unless it is a single line.</param>
/// <param name="Rotation">Radians anticlockwise from east.</param>
public sealed record TextItem(string Contents, SpacePoint Position, double Height, double Rotation, bool IsSingleLine) : DrawnItem;
