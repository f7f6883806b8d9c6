using Autodesk.Civil.ApplicationServices;
using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

/// <summary>Stations are raw, as in Civil 3D: equations change only how they are displayed.</summary>
public sealed class Alignment : Feature
{
    private const double Slack = 1e-6;

    internal Alignment()
    {
    }

    public double Length => Data.Route.Length;

    public double StartingStation => Data.StartStation;

    public double EndingStation => StartingStation + Length;

    public double EndingStationWithEquations => Stationing.Displayed(EndingStation, Data.Equations);

    public override Point3d StartPoint => Data.Route.PointAt(0).At(0).ToApi();

    public override Point3d EndPoint => Data.Route.PointAt(Length).At(0).ToApi();

    /// <summary>Here it is always the start.</summary>
    public Point2d ReferencePoint
    {
        get => Data.Route.PointAt(0).ToApi();
        set
        {
            RequireWrite();
            if (value.GetDistanceTo(ReferencePoint) > AlignmentParts.JoinTolerance)
            {
                throw Faults.NeedsLive("A reference point other than the start");
            }
        }
    }

    public double ReferencePointStation
    {
        get => StartingStation;
        set => Change<AlignmentItem>(item => item.Equations.IsEmpty
            ? item with { StartStation = Faults.Finite(value) }
            : throw new InvalidOperationException("Remove the station equations before changing the start station."));
    }

    public AlignmentType AlignmentType => IsOffsetAlignment ? AlignmentType.Offset : AlignmentType.Centerline;

    public bool IsOffsetAlignment => Data.Offset is not null;

    public bool IsConnectedAlignment => false;

    public OffsetAlignmentInfo OffsetAlignmentInfo =>
        IsOffsetAlignment ? new(this) : throw new InvalidOperationException($"\"{Name}\" is not an offset alignment.");

    public bool IsSiteless => Data.Site == 0;

    public ObjectId SiteId => Database.Id(Data.Site);

    public AlignmentEntityCollection Entities => new(this);

    public StationEquationCollection StationEquations => new(this);

    public DesignSpeedCollection DesignSpeeds => new(this);

    public SuperelevationCurveCollection SuperelevationCurves => new(Data.SuperelevationCount);

    internal AlignmentItem Data => Read<AlignmentItem>();

    private protected override IEnumerable<SpacePoint> Extremes => Data.Route.Flatten(BoundsTolerance).Select(sample => sample.Point.At(0));

    public static ObjectId Create(
        CivilDocument document, string alignmentName, ObjectId siteId, ObjectId layerId, ObjectId styleId, ObjectId labelSetId) =>
        Create(Blank(siteId, layerId, styleId, labelSetId), alignmentName);

    public static ObjectId Create(
        CivilDocument document,
        PolylineOptions plineOptions,
        string alignmentName,
        ObjectId siteId,
        ObjectId layerId,
        ObjectId styleId,
        ObjectId labelSetId)
    {
        if (plineOptions.AddCurvesBetweenTangents)
        {
            throw Faults.NeedsLive("Adding curves of the drawing's default radius");
        }

        var parts = AlignmentParts.From(plineOptions.PlineId.Require<CurveItem>().Line.Plan.Segments);
        var id = Create(Blank(siteId, layerId, styleId, labelSetId) with { Parts = parts }, alignmentName);
        if (plineOptions.EraseExistingEntities)
        {
            plineOptions.PlineId.GetObject(OpenMode.ForWrite).Erase();
        }

        return id;
    }

    public static ObjectId CreateOffsetAlignment(string alignmentName, ObjectId parentAlignmentId, double offset, ObjectId styleId)
    {
        var parent = parentAlignmentId.Require<AlignmentItem>();
        return CreateOffsetAlignment(
            alignmentName, parentAlignmentId, offset, styleId, parent.StartStation, parent.StartStation + parent.Route.Length);
    }

    public static ObjectId CreateOffsetAlignment(
        string alignmentName, ObjectId parentAlignmentId, double offset, ObjectId styleId, double startStation, double endStation)
    {
        var parent = parentAlignmentId.Require<AlignmentItem>();
        var (from, to) = (startStation - parent.StartStation, endStation - parent.StartStation);
        Faults.UnlessValid(Faults.Finite(offset) != 0, $"The offset cannot be 0.");
        Faults.UnlessValid(from >= -Slack && from < to && to <= parent.Route.Length + Slack, $"The stations must rise, within the parent.");
        var alignment = new AlignmentItem
        {
            Parts = AlignmentParts.From(Offsets.Of(parent.Route.Between(from, to), offset).Segments),
            Offset = new(parent.Handle, offset, LocksToStations: false),
            Style = StyleKinds.NameOf(nameof(Alignment), styleId),
        };
        return Create(alignment, alignmentName);
    }

    public static ObjectId CreateConnectedAlignment(
        string alignmentName,
        ObjectId siteId,
        ObjectId layerId,
        ObjectId styleId,
        ObjectId labelSetId,
        ConnectedAlignmentParams connectedAlignmentParams) => throw Faults.NeedsLive("An alignment that follows two others");

    public ObjectIdCollection GetProfileIds() => Database.IdsUnder<ProfileItem>(Handle.Value);

    public ObjectIdCollection GetProfileViewIds() => new();

    public ObjectIdCollection GetSampleLineGroupIds() => Database.IdsUnder<SampleGroupItem>(Handle.Value);

    public void PointLocation(double station, double offset, ref double easting, ref double northing) =>
        (easting, northing) = Data.Route.PointAt(DistanceTo(station), offset);

    public void StationOffset(double easting, double northing, ref double station, ref double offset)
    {
        var place = Data.Route.Locate(new(easting, northing)) ?? throw new PointNotOnEntityException("The point is not on the alignment.");
        (station, offset) = (StartingStation + place.Distance, place.Offset);
    }

    public string GetStationStringWithEquations(double rawStation)
    {
        Faults.UnlessValid(Holds(rawStation), $"Station {rawStation} is not on the alignment.");
        return Stationing.Text(Stationing.Displayed(rawStation, Data.Equations), Drawing.Units.IsMetric);
    }

    internal bool Holds(double station) => station >= StartingStation - Slack && station <= EndingStation + Slack;

    internal double DistanceTo(double station) => Holds(station)
        ? Math.Clamp(station - StartingStation, 0, Length)
        : throw new PointNotOnEntityException(FormattableString.Invariant($"Station {station} is not on the alignment."));

    private static AlignmentItem Blank(ObjectId siteId, ObjectId layerId, ObjectId styleId, ObjectId labelSetId)
    {
        StyleKinds.NameOf("AlignmentLabelSet", labelSetId);
        return new()
        {
            Site = siteId.Optional<SiteItem>(),
            Layer = layerId.Require<LayerItem>().Name,
            Style = StyleKinds.NameOf(nameof(Alignment), styleId),
        };
    }
}

public enum AlignmentType
{
    Centerline = 1,
    Offset = 2,
}

public struct PolylineOptions
{
    public ObjectId PlineId { get; set; }

    public bool AddCurvesBetweenTangents { get; set; }

    public bool EraseExistingEntities { get; set; }
}

public class OffsetAlignmentInfo
{
    private readonly Alignment alignment;

    internal OffsetAlignmentInfo(Alignment alignment) => this.alignment = alignment;

    public ObjectId ParentAlignmentId => alignment.Database.Id(Origin.Parent);

    public double NominalOffset => Origin.Distance;

    public EntitySideType Side => Origin.Distance < 0 ? EntitySideType.Left : EntitySideType.Right;

    public AlignmentLockModeType LockMode
    {
        get => Origin.LocksToStations ? AlignmentLockModeType.Station : AlignmentLockModeType.Geometry;
        set => alignment.Change<AlignmentItem>(item =>
            item with { Offset = Origin with { LocksToStations = value == AlignmentLockModeType.Station } });
    }

    private OffsetOrigin Origin => alignment.Data.Offset!;
}
