namespace CadBridge.LandXml;

/// <summary>A survey point. Its name is empty unless the file calls it something other than a number.</summary>
public sealed record PointItem(uint Number, SpacePoint Location) : DrawnItem;

/// <param name="Members">The handles of its points at the last update.</param>
public sealed record PointGroupItem(ImmutableArray<long> Members) : Item
{
    /// <summary>Null for a group that is only a list, as in a file.</summary>
    public PointQuery? Query { get; init; }

    public string PointStyle { get; init; } = "";

    public string LabelStyle { get; init; } = "";
}

/// <summary>A point is in the group if it meets any filter that includes, and none that excludes.</summary>
public sealed record PointQuery(bool IncludesAll, PointFilter Include, PointFilter Exclude);

/// <summary>Each is a comma-separated list, as Civil 3D takes it: "1-10,15", "EP*,CL" or ">100".</summary>
public sealed record PointFilter(string Numbers = "", string Descriptions = "", string Elevations = "", string Names = "");

public sealed record SiteItem : DrawnItem;

/// <summary>Owned by a site.</summary>
public sealed record ParcelItem(int Number, ImmutableArray<Segment> Outline) : DrawnItem
{
    public ImmutableArray<ImmutableArray<Segment>> Holes { get; init; } = [];

    public Enclosure Enclosure => Holes.Aggregate(Enclosure.Of(Outline), (area, hole) => area.Without(Enclosure.Of(hole)));
}

/// <summary>A feature line or a survey figure.</summary>
public sealed record FeatureLineItem(VertexLine Line) : DrawnItem
{
    public long Site { get; init; }
}
