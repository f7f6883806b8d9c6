namespace Autodesk.Civil.DatabaseServices;

public sealed class AlignmentEntityCollection : IEnumerable<AlignmentEntity>
{
    private readonly Alignment alignment;

    internal AlignmentEntityCollection(Alignment alignment) => this.alignment = alignment;

    public int Count => Parts.Length;

    public int FirstEntity => Parts[0].Id;

    public int LastEntity => Parts[JoinedCount - 1].Id;

    private ImmutableArray<AlignmentPart> Parts => alignment.Data.Parts;

    private int JoinedCount => AlignmentParts.JoinedCount(alignment.Data);

    public AlignmentEntity this[int index] => Parts[Listing.Checked(index, Count)] switch
    {
        { Segments: [{ Kind: SegmentKind.Line }] } line => new AlignmentLine(alignment, line.Id),
        { Segments: [{ Kind: SegmentKind.Arc }] } arc => new AlignmentArc(alignment, arc.Id),
        { Segments: [_] } spiral => new AlignmentSpiral(alignment, spiral.Id),
        var group => new AlignmentSCS(alignment, group.Id),
    };

    /// <summary>Entities that are not connected have no order.</summary>
    public AlignmentEntity GetEntityByOrder(int index) => this[Listing.Checked(index, JoinedCount)];

    public AlignmentEntity EntityAtId(int id) => this[AlignmentParts.IndexOf(alignment.Data, id)];

    public AlignmentEntity EntityAtStation(double rawStation)
    {
        var station = alignment.StartingStation + alignment.DistanceTo(rawStation);
        return this[Enumerable.Range(0, JoinedCount).Last(part => AlignmentParts.StationOf(alignment.Data, part, 0) <= station)];
    }

    public AlignmentLine AddFixedLine(Point3d startPoint, Point3d endPoint) =>
        new(alignment, Insert(null, Segments.Line(startPoint.ToPlan(), endPoint.ToPlan())));

    public AlignmentLine AddFixedLine(int previousEntityId, Point3d startPoint, Point3d endPoint) =>
        new(alignment, Insert(previousEntityId, Segments.Line(startPoint.ToPlan(), endPoint.ToPlan())));

    public AlignmentArc AddFixedCurve(int previousEntityId, Point3d startPoint, Point3d middlePoint, Point3d endPoint) =>
        new(alignment, Insert(previousEntityId, Segments.ArcThrough(startPoint.ToPlan(), middlePoint.ToPlan(), endPoint.ToPlan())));

    public AlignmentSpiral AddFixedSpiral(
        int previousEntityId, Point3d startPoint, Point3d spiralPI, Point3d endPoint, SpiralType definitionType)
    {
        var (start, corner, end) = (startPoint.ToPlan(), spiralPI.ToPlan(), endPoint.ToPlan());
        return new(alignment, Insert(previousEntityId, Segments.Clothoid(start, (corner - start).Heading, end, (end - corner).Heading)));
    }

    public AlignmentArc AddFreeCurve(
        int previousEntityId, int nextEntityId, double paramValue, CurveParamType paramType, bool isGreaterThan180, CurveType curveType) =>
        new(alignment, Round(previousEntityId, nextEntityId, isGreaterThan180, (before, after) => Corner.Round(before, after, paramValue)));

    public AlignmentSCS AddFreeSCS(
        int previousEntityId,
        int nextEntityId,
        double spiral1Param,
        double spiral2Param,
        SpiralParamType spType,
        double radius,
        bool isGreaterThan180,
        SpiralType spiralDefinition)
    {
        double LengthOf(double value) => spType == SpiralParamType.AValue ? value * value / radius : value;
        Corner Fit(Segment before, Segment after) => Corner.Round(before, after, radius, LengthOf(spiral1Param), LengthOf(spiral2Param));
        return new(alignment, Round(previousEntityId, nextEntityId, isGreaterThan180, Fit));
    }

    public void RemoveAt(int index) => alignment.Change<AlignmentItem>(item => AlignmentParts.Remove(item, Listing.Checked(index, Count)));

    public void Remove(AlignmentEntity entity) => RemoveAt(AlignmentParts.IndexOf(alignment.Data, entity.EntityId));

    public void Clear() => alignment.Change<AlignmentItem>(item => item with { Parts = [] });

    public IEnumerator<AlignmentEntity> GetEnumerator() => Listing.Of(Count, index => this[index]);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private int Insert(int? previousId, Segment segment) => Add(item => AlignmentParts.Insert(item, previousId, segment));

    private int Round(int beforeId, int afterId, bool isLoop, Func<Segment, Segment, Corner> fit) =>
        !isLoop && EntityAtId(beforeId) is AlignmentLine && EntityAtId(afterId) is AlignmentLine
            ? Add(item => AlignmentParts.Round(item, beforeId, afterId, fit))
            : throw Faults.NeedsLive("A free curve of over 180 degrees, or one that does not join two lines,");

    private int Add(Func<AlignmentItem, AlignmentItem> edit)
    {
        var id = AlignmentParts.NextId(alignment.Data);
        alignment.Change(edit);
        return id;
    }
}

public enum CurveParamType
{
    Radius = 0,
}

public enum CurveType
{
    Compound = 0,
}

public enum SpiralParamType
{
    AValue = 0,
    Length = 1,
}
