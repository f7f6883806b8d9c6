namespace CadBridge.LandXml;

/// <param name="Tin">The triangles as last built.</param>
public sealed record SurfaceItem(Tin Tin) : DrawnItem
{
    /// <summary>How it is built. Empty for a surface that is only its triangles.</summary>
    public ImmutableArray<SurfaceStep> Steps { get; init; } = [];

    public bool AutoRebuild { get; init; }

    /// <summary>Triangles on the rim with a longer side are left out.</summary>
    public double? MaxTriangleLength { get; init; }
}

public enum StepSource
{
    /// <summary>The step holds its own data.</summary>
    None,
    Import,
    PointGroup,
    Curves,
    Contours,
    Surface,
}

/// <param name="Data">What its sources held at the last build.</param>
public sealed record SurfaceStep(TinStep Data, StepSource Source = StepSource.None)
{
    /// <summary>The handles of the point group, curves or surface that a rebuild reads again.</summary>
    public ImmutableArray<long> Sources { get; init; } = [];

    /// <summary>How far chords may stray from the sources' arcs.</summary>
    public double MidOrdinate { get; init; }

    public string Name { get; init; } = "";

    public bool Enabled { get; init; } = true;
}

/// <summary>The comparison surface less the base. Its volumes are computed when asked for, so they are never stale.</summary>
public sealed record VolumeSurfaceItem(long Base, long Comparison) : DrawnItem
{
    public double CutFactor { get; init; } = 1;

    public double FillFactor { get; init; } = 1;
}
