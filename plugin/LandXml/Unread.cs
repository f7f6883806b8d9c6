namespace CadBridge.LandXml;

/// <summary>An object of a file that is not served. A save keeps it, unless the cause says otherwise.</summary>
/// <param name="Kind">Its element's name, such as Alignment.</param>
/// <param name="Line">Where the cause is.</param>
public sealed record Unread(string Kind, string Name, int Line, string Cause)
{
    /// <summary>The type of item that it would have been, if any.</summary>
    public Type? ItemType { get; init; }

    /// <summary>The site, network, alignment, sample line group or sample line that it would belong to, or 0.</summary>
    public long Owner { get; init; }
}
