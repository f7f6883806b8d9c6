namespace CadBridge.LandXml;

/// <summary>A surface's definition: its steps, and what they read from point groups, lines and other surfaces.</summary>
public static class SurfaceSteps
{
    /// <summary>A surface that came as triangles has those as its first step.</summary>
    public static ImmutableArray<SurfaceStep> Of(SurfaceItem surface) =>
        surface.Steps.IsEmpty && surface.Tin.TriangleCount > 0 ? [new(new Paste(surface.Tin), StepSource.Import)] : surface.Steps;

    /// <summary>The step with what its sources hold now. Once one of them is erased, it keeps what it last read.</summary>
    public static SurfaceStep Refreshed(SiteDrawing drawing, SurfaceStep step)
    {
        var sources = step.Sources.Select(drawing.Store.Find).OfType<Item>().ToList();
        if (sources.Count == 0 || sources.Count < step.Sources.Length)
        {
            return step;
        }

        ImmutableArray<SpacePoint> Flattened(Item curve) => [.. Outlines.Of(curve).Flatten(step.MidOrdinate)];
        TinStep data = step.Data switch
        {
            AddPoints => new AddPoints(LevelledPoints(drawing.Store, (PointGroupItem)sources[0])),
            AddBreaklines => new AddBreaklines([.. sources.Select(Flattened)]),
            AddBoundary boundary => boundary with { Ring = [.. Flattened(sources[0]).Select(point => point.Plan)] },
            _ => new Paste(drawing.Settled<SurfaceItem>(sources[0].Handle).Tin),
        };
        return AreAlike(step.Data, data) ? step : step with { Data = data };
    }

    public static bool IsOutOfDate(SiteDrawing drawing, SurfaceItem surface) =>
        surface.Steps.Any(step => step.Enabled && !ReferenceEquals(Refreshed(drawing, step), step));

    /// <summary>Reads every source again. A surface whose sources have not changed keeps its triangles.</summary>
    public static SurfaceItem Rebuilt(SiteDrawing drawing, SurfaceItem surface) =>
        IsOutOfDate(drawing, surface) ? surface with { Steps = [.. surface.Steps.Select(step => Refreshed(drawing, step))] } : surface;

    /// <summary>Whether a surface is another, or has it pasted into it at any depth.</summary>
    public static bool Contains(ItemStore store, long surface, long other) =>
        surface == other
        || (store.Find(surface) is SurfaceItem found
            && found.Steps.Where(step => step.Source == StepSource.Surface).Any(step => Contains(store, step.Sources[0], other)));

    /// <summary>Whether two states of a surface are built from different data. A step's name is none.</summary>
    internal static bool Differ(SurfaceItem first, SurfaceItem second) =>
        first.MaxTriangleLength != second.MaxTriangleLength || !DataOf(first).SequenceEqual(DataOf(second));

    internal static Tin Build(SurfaceItem surface, CancellationToken cancellation) =>
        TinBuilder.Build(DataOf(surface), surface.MaxTriangleLength, cancellation);

    private static IEnumerable<TinStep> DataOf(SurfaceItem surface) => surface.Steps.Where(step => step.Enabled).Select(step => step.Data);

    private static ImmutableArray<SpacePoint> LevelledPoints(ItemStore store, PointGroupItem group) =>
        [.. PointGroups.Members(store, group).Select(point => point.Location).Where(location => double.IsFinite(location.Z))];

    private static bool AreAlike(TinStep first, TinStep second) => (first, second) switch
    {
        (AddPoints old, AddPoints now) => old.Points.SequenceEqual(now.Points),
        (AddBreaklines old, AddBreaklines now) =>
            old.Lines.Length == now.Lines.Length && old.Lines.Zip(now.Lines).All(pair => AreAlike(pair.First, pair.Second)),
        (AddBoundary old, AddBoundary now) => AreAlike(old.Ring.Select(point => point.At(0)), now.Ring.Select(point => point.At(0))),
        (Paste old, Paste now) => old.Surface == now.Surface
            || (old.Surface.Corners.SequenceEqual(now.Surface.Corners) && old.Surface.Points.SequenceEqual(now.Surface.Points)),
        _ => false,
    };

    // An arc that has been saved and read again differs in its last digits.
    private static bool AreAlike(IEnumerable<SpacePoint> first, IEnumerable<SpacePoint> second) =>
        first.SequenceEqual(second, EqualityComparer<SpacePoint>.Create((one, other) => one.DistanceTo(other) < 1e-7));
}
