namespace CadBridge.LandXml;

/// <summary>
/// One object of a site. An item never changes: an edit replaces it, so one that is still the instance that was read is untouched.
/// Items name each other by handle, and 0 means none. Lengths are in the file's linear unit.
/// </summary>
public abstract record Item
{
    /// <summary>Handles below this are those of what every drawing starts with, such as layer 0.</summary>
    public const long FirstFreeHandle = 0x200;

    public long Handle { get; init; }

    /// <summary>The item that this one is part of and is erased with, such as a profile's alignment.</summary>
    public long Owner { get; init; }

    public string Name { get; init; } = "";

    public string Description { get; init; } = "";
}

/// <summary>An item that shows in the drawing.</summary>
public abstract record DrawnItem : Item
{
    public string Layer { get; init; } = "0";

    public string Style { get; init; } = StyleItem.Standard;

    /// <summary>An AutoCAD colour number. 256 is the layer's.</summary>
    public int Colour { get; init; } = 256;
}
