namespace CadBridge.Canvas;

/// <summary>
/// What an input can store. Its values are double, int, bool, string, Color, <see cref="PointValue"/>,
/// <see cref="VectorValue"/>, <see cref="PlaneValue"/>, <see cref="DomainValue"/> or <see cref="RhinoReference"/>.
/// </summary>
public enum ValueKind
{
    Other,
    Generic,
    Number,
    WholeNumber,
    Boolean,
    Text,
    Colour,
    Domain,
    Point,
    Vector,
    Plane,
    Curve,
    Surface,
    Brep,
    Mesh,
    SubD,
    Geometry,
}

public sealed record PointValue(Xyz At);

public sealed record VectorValue(Xyz Along);

public sealed record PlaneValue(Xyz Origin, Xyz XAxis, Xyz YAxis);

public sealed record DomainValue(double Start, double End);

/// <summary>A live link to a Rhino object, read as the given kind.</summary>
public sealed record RhinoReference(Guid Id, ValueKind As);

/// <param name="Items">Null where the tree has a null.</param>
public sealed record Branch(string Path, int Count, IEnumerable<Item?> Items);

/// <summary>One computed value. Measuring geometry is slow, so it waits until someone asks.</summary>
/// <param name="Type">Grasshopper's name for the type.</param>
/// <param name="Describe">The value, or the main facts of a shape, for a reply.</param>
public sealed record Item(string Type, Func<object?> Describe)
{
    public Func<bool> IsSolid { get; init; } = () => false;

    /// <summary>Adds the item to the Rhino document, or returns null if Rhino refuses it. Unset unless it is geometry.</summary>
    public Func<BakeTarget, Guid?>? Bake { get; init; }
}

/// <param name="Layer">A full path. The layer is made if it is missing.</param>
public sealed record BakeTarget(string Layer, string? Name);
