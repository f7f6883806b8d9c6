namespace CadBridge.LandXml;

public sealed record AlignmentItem : DrawnItem
{
    public ImmutableArray<AlignmentPart> Parts { get; init; } = [];

    public double StartStation { get; init; }

    public ImmutableArray<Equation> Equations { get; init; } = [];

    public ImmutableArray<SpeedItem> Speeds { get; init; } = [];

    /// <summary>How many superelevated curves the file gives it.</summary>
    public int SuperelevationCount { get; init; }

    public long Site { get; init; }

    /// <summary>Set on an alignment that was made as an offset. It does not follow later changes of its parent.</summary>
    public OffsetOrigin? Offset { get; init; }

    /// <summary>The parts that are joined to the first, which are those that have stations.</summary>
    public Chain Route =>
        Derived.From(this, static item => new Chain(item.Parts.TakeWhile(part => part.IsJoined).SelectMany(part => part.Segments)));
}

/// <summary>What one edit added: a line, an arc or a clothoid, or an arc with its clothoids.</summary>
/// <param name="Id">From 1, and unique in its alignment.</param>
/// <param name="IsJoined">It follows on from the part before. Every part of a file's alignment does, even across a gap.</param>
public sealed record AlignmentPart(int Id, ImmutableArray<Segment> Segments, bool IsJoined = true);

public sealed record SpeedItem(double Station, double Speed, string Comment = "");

public sealed record OffsetOrigin(long Parent, double Distance, bool LocksToStations);

/// <summary>Owned by an alignment.</summary>
public sealed record ProfileItem(bool IsGround) : DrawnItem
{
    public ImmutableArray<Pvi> Pvis { get; init; } = [];

    /// <summary>The surface that a ground profile follows, or 0 for one that stays as it is.</summary>
    public long Surface { get; init; }

    public GradeLine Line => Derived.From(this, static item => new GradeLine(item.Pvis));
}

/// <summary>Owned by an alignment.</summary>
public sealed record SampleGroupItem : DrawnItem
{
    public ImmutableArray<SampledSurface> Sources { get; init; } = [];
}

public sealed record SampledSurface(long Surface, string Style = StyleItem.Standard, bool IsDynamic = true);

/// <summary>Owned by a sample line group.</summary>
/// <param name="Points">From left to right. Empty when the file gives no width.</param>
public sealed record SampleLineItem(double Station, ImmutableArray<PlanPoint> Points) : DrawnItem;

/// <summary>Owned by a sample line, and named after the surface that it cuts.</summary>
/// <param name="Points">Offsets, left being negative, with elevations. Empty where there is no data.</param>
/// <param name="Surface">0 when the file does not hold that surface.</param>
public sealed record SectionItem(ImmutableArray<Pvi> Points, long Surface) : DrawnItem;
