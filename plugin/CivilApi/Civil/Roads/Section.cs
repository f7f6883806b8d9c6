namespace Autodesk.Civil.DatabaseServices;

/// <summary>In Civil 3D the first read computes it, which closes the program unless it is open for write.</summary>
public class Section : GeoEntity
{
    internal Section()
    {
    }

    public ObjectId SampleLineId => Database.Id(Item.Owner);

    public double Station => Store.Get<SampleLineItem>(Data.Owner).Station;

    /// <summary>Null for a section whose surface the file does not hold.</summary>
    public ObjectId SourceId => Database.Id(Data.Surface);

    public string SourceName => Store.Find(Data.Surface)?.Name ?? Name;

    public SectionSourceType SourceType => SectionSourceType.TinSurface;

    public SectionPointCollection SectionPoints => new(Data.Points);

    public double LeftOffset => Filled[0].Station;

    public double RightOffset => Filled[^1].Station;

    /// <summary>Spelt as Autodesk spells it.</summary>
    public double MinmumElevation => Filled.Min(point => point.Elevation);

    public double MaximumElevation => Filled.Max(point => point.Elevation);

    private SectionItem Data
    {
        get
        {
            Database.FatalUnless(IsWriteEnabled, "a section must be open for write to be read, in a query too.");
            return Drawing.Settled<SectionItem>(Read<SectionItem>().Handle);
        }
    }

    private ImmutableArray<Pvi> Filled =>
        Data.Points.IsEmpty ? throw new InvalidOperationException("The section has no points.") : Data.Points;
}

public class SectionPoint
{
    internal SectionPoint(Pvi point) => Location = new(point.Station, point.Elevation, 0);

    /// <summary>X is the offset, and Y the elevation.</summary>
    public Point3d Location { get; }
}

public class SectionPointCollection : IEnumerable<SectionPoint>
{
    private readonly ImmutableArray<Pvi> points;

    internal SectionPointCollection(ImmutableArray<Pvi> points) => this.points = points;

    public int Count => points.Length;

    public SectionPoint this[int index] => new(points[Listing.Checked(index, Count)]);

    public IEnumerator<SectionPoint> GetEnumerator() => Listing.Of(Count, index => this[index]);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
