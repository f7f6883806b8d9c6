namespace Autodesk.Civil.DatabaseServices;

public abstract class Surface : Entity
{
    private protected Surface()
    {
    }

    public bool IsVolumeSurface => this is TinVolumeSurface;

    /// <summary>A volume surface is computed when it is read, so it never is.</summary>
    public bool IsOutOfDate => Item is SurfaceItem surface && SurfaceSteps.IsOutOfDate(Drawing, surface);

    /// <summary>Here a surface is built again only by Rebuild, or by an edit of its definition.</summary>
    public bool AutoRebuild => false;

    public SurfaceOperationCollection Operations => new(this);

    public SurfaceDefinitionBoundaries BoundariesDefinition => new(this);

    public SurfaceBuildOptions BuildOptions => new(this);

    internal abstract Tin Tin { get; }

    /// <summary>An empty surface has no numbers to give.</summary>
    internal TinStatistics Statistics =>
        Tin.TriangleCount > 0 ? Tin.Statistics : throw new CivilException($"The surface \"{Name}\" is empty.");

    private protected override IEnumerable<SpacePoint> Extremes => Tin.TriangleCount > 0 ? [Statistics.Min, Statistics.Max] : [];

    public GeneralSurfaceProperties GetGeneralProperties() => new(Tin);

    public double FindElevationAtXY(double x, double y) => Tin.ElevationAt(new(x, y)) ?? throw Faults.OffSurface();

    public double FindSlopeAtXY(double x, double y) => Tin.Gradient(Tin.TriangleAt(new(x, y)) ?? throw Faults.OffSurface()).Length;

    public void Rebuild()
    {
        RequireWrite();
        if (Item is SurfaceItem surface && SurfaceSteps.Rebuilt(Drawing, surface) is var rebuilt && rebuilt != surface)
        {
            Drawing.Put(rebuilt);
        }

        Drawing.Settle();
    }

    /// <summary>As in Civil 3D, the cut and fill factors are not applied, and the polygon must end where it starts.</summary>
    public SurfaceVolumeInfo GetBoundedVolumes(Point3dCollection polygon)
    {
        var volume = IsVolumeSurface ? Read<VolumeSurfaceItem>() : throw Faults.NeedsLive("A volume above a datum");
        var surfaces = SurfacePair.Of(Drawing, volume);
        List<PlanPoint> ring = [.. polygon.ToSpace().Select(point => point.Plan)];
        Faults.UnlessValid(ring.Count > 3 && ring[0].DistanceTo(ring[^1]) < 1e-6, $"The polygon must be closed, with at least 4 points.");
        return new(Earthworks.Between(surfaces.Base, surfaces.Other, ring, Drawing.Cancellation));
    }

    /// <summary>Adds a step, having read its sources. Returns its place in the definition.</summary>
    internal int AddStep(SurfaceStep step)
    {
        EditSteps(steps => steps.Add(SurfaceSteps.Refreshed(Drawing, step)));
        return Read<SurfaceItem>().Steps.Length - 1;
    }

    internal void EditSteps(Func<ImmutableArray<SurfaceStep>, ImmutableArray<SurfaceStep>> edit)
    {
        if (IsVolumeSurface)
        {
            throw Faults.NeedsLive("Editing a volume surface's definition");
        }

        // The triangles of an emptied definition would otherwise be taken for an import.
        Change<SurfaceItem>(surface => edit(SurfaceSteps.Of(surface)) is { IsEmpty: false } steps
            ? surface with { Steps = steps }
            : surface with { Steps = [], Tin = Tin.Empty });
    }
}

public sealed class SurfaceBuildOptions
{
    private readonly Surface surface;

    internal SurfaceBuildOptions(Surface surface) => this.surface = surface;

    /// <summary>Here it is on once a length is set, since there is no default length to turn on.</summary>
    public bool UseMaximumTriangleLength
    {
        get => surface.Item is SurfaceItem { MaxTriangleLength: not null };
        set => Limit(value && UseMaximumTriangleLength ? MaximumTriangleLength : null);
    }

    public double MaximumTriangleLength
    {
        get => surface.Read<SurfaceItem>().MaxTriangleLength ?? throw Faults.NotInFile("maximum triangle length", surface.Item);
        set => Limit(Faults.Positive(value));
    }

    private void Limit(double? length) =>
        surface.Change<SurfaceItem>(item => item with { Steps = SurfaceSteps.Of(item), MaxTriangleLength = length });
}
