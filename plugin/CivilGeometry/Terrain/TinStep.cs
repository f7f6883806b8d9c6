namespace CadBridge.CivilGeometry;

/// <summary>One step of a surface's definition. Each acts on the result of those before it.</summary>
public abstract record TinStep;

/// <summary>A point on an earlier one's spot, or on a breakline, is ignored.</summary>
public sealed record AddPoints(ImmutableArray<SpacePoint> Points) : TinStep;

/// <summary>Lines that become edges of triangles. A point that one runs through takes its elevation.</summary>
public sealed record AddBreaklines(ImmutableArray<ImmutableArray<SpacePoint>> Lines) : TinStep;

public enum BoundaryKind
{
    /// <summary>Shows all within it, and hides the rest. Only the last one counts, and later data beyond it extends the surface.</summary>
    Outer,
    Hide,
    Show,
}

/// <summary>Acts on the triangles that are there at its step. It shows nothing where a pasted surface has no data.</summary>
/// <param name="CutsTriangles">The surface is cut exactly along the ring. Otherwise triangles that it crosses are hidden whole.</param>
public sealed record AddBoundary(ImmutableArray<PlanPoint> Ring, BoundaryKind Kind, bool CutsTriangles) : TinStep;

/// <summary>Replaces what lies under another surface with its triangles. As a first step, it is that surface exactly.</summary>
public sealed record Paste(Tin Surface) : TinStep;

/// <summary>A place where the surface has no point is ignored.</summary>
public sealed record DeletePoints(ImmutableArray<PlanPoint> Points) : TinStep;

public sealed record Raise(double Height) : TinStep;
