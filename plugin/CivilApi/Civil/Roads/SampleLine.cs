namespace Autodesk.Civil.DatabaseServices;

/// <summary>In Civil 3D a read may compute pending sections, which closes it unless the line is open for write.</summary>
public sealed class SampleLine : GeoEntity
{
    private const double Slack = 1e-6;

    internal SampleLine()
    {
    }

    public double Station => Data.Station;

    public ObjectId GroupId => Database.Id(Item.Owner);

    public SampleLineVertexCollection Vertices
    {
        get
        {
            var (chain, centre) = SampleLines.Layout(Store, Data);
            var given = Data.Points.Select((point, index) => (Point: point, Offset: chain.StartOf(index) - centre))
                .Where(vertex => Math.Abs(vertex.Offset) > Slack);
            var vertices = given.Append((Point: chain.PointAt(centre), Offset: 0)).OrderBy(vertex => vertex.Offset);
            return new([.. vertices.Select(vertex => new SampleLineVertex(vertex.Point, vertex.Offset))]);
        }
    }

    private SampleLineItem Data
    {
        get
        {
            Database.FatalUnless(IsWriteEnabled, "a sample line must be open for write to be read, in a query too.");
            return Drawing.Settled<SampleLineItem>(Read<SampleLineItem>().Handle);
        }
    }

    public static ObjectId Create(string sampleLineName, ObjectId sampleLineGroupId, Point2dCollection points)
    {
        var (database, group) = (sampleLineGroupId.Database, sampleLineGroupId.Require<SampleGroupItem>());
        var isWritable = sampleLineGroupId.GetObject(OpenMode.ForRead).IsWriteEnabled;
        database.FatalUnless(isWritable, "SampleLine.Create needs the group open for write.");
        var line = SampleLines.Across(database.Drawing.Settled<AlignmentItem>(group.Owner), points.ToPlan());
        var id = Create(line with { Owner = group.Handle }, sampleLineName);
        foreach (var source in group.Sources)
        {
            SampleLines.AddSection(database.Drawing, id.Require<SampleLineItem>(), source);
        }

        return id;
    }

    public ObjectIdCollection GetSectionIds() => Database.IdsUnder<SectionItem>(Data.Handle);

    public ObjectId GetSectionId(ObjectId sampledSourceId)
    {
        var found = Store.Referring<SectionItem>(Data.Handle).Find(section => Database.Id(section.Surface) == sampledSourceId);
        return Database.Id(found?.Handle ?? throw new ArgumentException($"\"{Name}\" has no section of that source."));
    }

    public ObjectIdCollection GetSectionViewIds() => new();
}

public enum SampleLineVertexSideType
{
    Left = 0,
    Right = 1,
    Center = 2,
}

public class SampleLineVertex
{
    private readonly double offset;

    internal SampleLineVertex(PlanPoint point, double offset) => (Location, this.offset) = (point.At(0).ToApi(), offset);

    public Point3d Location { get; }

    public SampleLineVertexSideType Side => offset switch
    {
        < 0 => SampleLineVertexSideType.Left,
        > 0 => SampleLineVertexSideType.Right,
        _ => SampleLineVertexSideType.Center,
    };
}

public class SampleLineVertexCollection : IEnumerable<SampleLineVertex>
{
    private readonly List<SampleLineVertex> vertices;

    internal SampleLineVertexCollection(List<SampleLineVertex> vertices) => this.vertices = vertices;

    public int Count => vertices.Count;

    public SampleLineVertex this[int index] => vertices[index];

    public IEnumerator<SampleLineVertex> GetEnumerator() => vertices.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
