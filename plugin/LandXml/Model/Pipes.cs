namespace CadBridge.LandXml;

public sealed record NetworkItem : DrawnItem
{
    public long ReferenceSurface { get; init; }
}

public enum PartShape
{
    /// <summary>A null structure, which only joins pipes, or a part whose shape the file does not give.</summary>
    None,
    Circular,
    Rectangular,
    Elliptical,
    Egg,
    Inlet,
    Outlet,
}

/// <summary>Inner sizes, in the linear unit. Null is what the file does not say.</summary>
/// <param name="Width">The diameter, if it is circular.</param>
/// <param name="Height">Of a pipe. For a rectangular structure, its length in plan.</param>
public sealed record PartSection(PartShape Shape, double? Width = null, double? Height = null, double? Wall = null, string Material = "");

public enum Flow
{
    StartToEnd,
    EndToStart,
    BySlope,
    Both,
}

/// <summary>Owned by a network. It is straight, and its description names its size.</summary>
/// <param name="Start">On the axis, half the inner height above the invert.</param>
public sealed record PipeItem(SpacePoint Start, SpacePoint End, PartSection Section) : DrawnItem
{
    public long StartStructure { get; init; }

    public long EndStructure { get; init; }

    public Flow Flow { get; init; }

    public long ReferenceSurface { get; init; }

    public double HalfHeight => (Section.Height ?? Section.Width ?? 0) / 2;
}

/// <summary>Owned by a network. Its description names its size.</summary>
public sealed record StructureItem(PlanPoint Centre, PartSection Section) : DrawnItem
{
    public double? Rim { get; init; }

    public double? Sump { get; init; }

    /// <summary>When set, the sump is kept this far below the lowest invert.</summary>
    public double? SumpDepth { get; init; }

    public bool RimFollowsSurface { get; init; }

    public long ReferenceSurface { get; init; }
}
