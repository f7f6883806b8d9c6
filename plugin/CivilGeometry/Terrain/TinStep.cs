namespace CadBridge.CivilGeometry;

/// <summary>One step of a surface's definition. Each acts on the result of those before it.</summary>
public abstract record TinStep;

/// <summary>A point on an earlier one's spot is ignored.</summary>
public sealed record AddPoints(ImmutableArray<SpacePoint> Points) : TinStep;

/// <summary>Lines that become edges of triangles.</summary>
public sealed record AddBreaklines(ImmutableArray<ImmutableArray<SpacePoint>> Lines) : TinStep;

public enum BoundaryKind
{
    Outer,
    Hide,
    Show,
}

/// <param name="CutsTriangles">The surface is cut exactly along the ring. Otherwise triangles that it crosses are hidden whole.</param>
public sealed record AddBoundary(ImmutableArray<PlanPoint> Ring, BoundaryKind Kind, bool CutsTriangles) : TinStep;

/// <summary>Replaces what lies under another surface with its triangles. As a first step, it is that surface exactly.</summary>
public sealed record Paste(Tin Surface) : TinStep;

public sealed record DeletePoints(ImmutableArray<PlanPoint> Points) : TinStep;

public sealed record Raise(double Height) : TinStep;
