namespace Autodesk.Civil.DatabaseServices;

public enum AlignmentEntityType
{
    Line = 257,
    Arc = 258,
    Spiral = 259,
    SpiralCurveSpiral = 260,
}

public abstract class AlignmentEntity : DisposableWrapper
{
    private readonly Alignment alignment;

    private protected AlignmentEntity(Alignment alignment, int id) => (this.alignment, EntityId) = (alignment, id);

    public int EntityId { get; }

    public AlignmentEntityType EntityType => this switch
    {
        AlignmentLine => AlignmentEntityType.Line,
        AlignmentArc => AlignmentEntityType.Arc,
        AlignmentSpiral => AlignmentEntityType.Spiral,
        _ => AlignmentEntityType.SpiralCurveSpiral,
    };

    public int SubEntityCount => alignment.Data.Parts[Index].Segments.Length;

    private protected IEnumerable<AlignmentSubEntity> SubEntities => Enumerable.Range(0, SubEntityCount).Select(index => this[index]);

    private int Index => AlignmentParts.IndexOf(alignment.Data, EntityId);

    public AlignmentSubEntity this[int index]
    {
        get
        {
            var segment = alignment.Data.Parts[Index].Segments[Listing.Checked(index, SubEntityCount)];
            var station = AlignmentParts.StationOf(alignment.Data, Index, index);
            return segment.Kind switch
            {
                SegmentKind.Line => new AlignmentSubEntityLine(segment, station),
                SegmentKind.Arc => new AlignmentSubEntityArc(segment, station),
                _ => new AlignmentSubEntitySpiral(segment, station),
            };
        }
    }
}

public abstract class AlignmentCurve : AlignmentEntity
{
    private protected AlignmentCurve(Alignment alignment, int id)
        : base(alignment, id)
    {
    }

    public Point2d StartPoint => this[0].StartPoint;

    public Point2d EndPoint => this[SubEntityCount - 1].EndPoint;

    public double StartStation => this[0].StartStation;

    public double EndStation => this[SubEntityCount - 1].EndStation;

    public double Length => SubEntities.Sum(element => element.Length);
}

public class AlignmentLine : AlignmentCurve
{
    internal AlignmentLine(Alignment alignment, int id)
        : base(alignment, id)
    {
    }

    public double Direction => ((AlignmentSubEntityLine)this[0]).Direction;
}

public class AlignmentArc : AlignmentCurve
{
    internal AlignmentArc(Alignment alignment, int id)
        : base(alignment, id)
    {
    }

    public double Radius => Arc.Radius;

    public bool Clockwise => Arc.Clockwise;

    public Point2d CenterPoint => Arc.CenterPoint;

    public double Delta => Arc.Delta;

    private AlignmentSubEntityArc Arc => (AlignmentSubEntityArc)this[0];
}

public class AlignmentSpiral : AlignmentCurve
{
    internal AlignmentSpiral(Alignment alignment, int id)
        : base(alignment, id)
    {
    }
}

public class AlignmentSCS : AlignmentCurve
{
    internal AlignmentSCS(Alignment alignment, int id)
        : base(alignment, id)
    {
    }

    public AlignmentSubEntityArc Arc => SubEntities.OfType<AlignmentSubEntityArc>().Single();
}
