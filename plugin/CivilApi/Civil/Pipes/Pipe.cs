using CadBridge.Core;

namespace Autodesk.Civil.DatabaseServices;

/// <summary>Its ends are on its axis, not its invert. An end whose invert the file does not give has no elevation.</summary>
public sealed class Pipe : Part
{
    internal Pipe()
    {
    }

    public new Point3d StartPoint
    {
        get => Data.Start.ToApi();
        set => Change<PipeItem>(item => item with { Start = value.ToSpace() });
    }

    public new Point3d EndPoint
    {
        get => Data.End.ToApi();
        set => Change<PipeItem>(item => item with { End = value.ToSpace() });
    }

    public ObjectId StartStructureId => Database.Id(Data.StartStructure);

    public ObjectId EndStructureId => Database.Id(Data.EndStructure);

    public PipeSubEntityType SubEntityType => PipeSubEntityType.Straight;

    public SweptShapeType CrossSectionalShape => Section.Shape switch
    {
        PartShape.Circular => SweptShapeType.Circular,
        PartShape.Rectangular => SweptShapeType.Rectangular,
        PartShape.Elliptical => SweptShapeType.Elliptical,
        PartShape.Egg => SweptShapeType.EggShaped,
        _ => SweptShapeType.Undefined,
    };

    public double InnerDiameterOrWidth => Section.Width ?? throw (Section.Shape == PartShape.None
        ? new CadException(Codes.FileError, $"\"{Name}\" is a channel or has no shape in the file, so it has no pipe size.")
        : Faults.NotInFile("size", Item));

    public double InnerHeight => Section.Height ?? InnerDiameterOrWidth;

    public double OuterDiameterOrWidth => InnerDiameterOrWidth + (2 * WallThickness);

    public double OuterHeight => InnerHeight + (2 * WallThickness);

    public double Length2D => Data.Start.Plan.DistanceTo(Data.End.Plan);

    public double Length3D => double.Hypot(Length2D, Fall);

    public double Length2DCenterToCenter => CentreAt(Data.StartStructure, Data.Start).DistanceTo(CentreAt(Data.EndStructure, Data.End));

    public double Length3DCenterToCenter => double.Hypot(Length2DCenterToCenter, Fall);

    /// <summary>A ratio with no sign.</summary>
    public double Slope => Math.Abs(Fall) / Length2D;

    public double MinimumCover => Covers.Min();

    public double MaximumCover => Covers.Max();

    public FlowDirectionMethodType FlowDirectionMethod
    {
        get => Data.Flow == Flow.Both ? FlowDirectionMethodType.Bidirectional : Enum.Parse<FlowDirectionMethodType>(Data.Flow.ToString());
        set => Change<PipeItem>(item =>
            item with { Flow = value == FlowDirectionMethodType.Bidirectional ? Flow.Both : Enum.Parse<Flow>(value.ToString()) });
    }

    public FlowDirectionType FlowDirection => Data.Flow switch
    {
        Flow.StartToEnd => FlowDirectionType.StartToEnd,
        Flow.EndToStart => FlowDirectionType.EndToStart,
        Flow.BySlope when Fall != 0 => Fall > 0 ? FlowDirectionType.StartToEnd : FlowDirectionType.EndToStart,
        _ => FlowDirectionType.Bidirectional,
    };

    private PipeItem Data => Read<PipeItem>();

    private double Fall => Data.Start.Z - Data.End.Z is var fall && double.IsFinite(fall) ? fall : throw Faults.NotInFile("invert", Item);

    private List<double> Covers => RefSurfaceId.IsNull
        ? throw new InvalidOperationException($"\"{Name}\" has no reference surface.")
        : PipeLevels.Covers(Data, OuterHeight, Drawing.Settled<SurfaceItem>(Data.ReferenceSurface).Tin);

    /// <summary>From 0 at the start to 1 at the end.</summary>
    public Point3d GetPointAtParam(double paramInterval) => StartPoint + ((EndPoint - StartPoint) * paramInterval);

    /// <summary>The end moves to the structure's centre, and keeps its elevation.</summary>
    public void ConnectToStructure(ConnectorPositionType sourcePosition, ObjectId destinationStructureId, bool force)
    {
        var structure = destinationStructureId.Require<StructureItem>();
        var isStart = sourcePosition == ConnectorPositionType.Start;
        var (thisEnd, otherEnd) = isStart ? (StartStructureId, EndStructureId) : (EndStructureId, StartStructureId);
        Faults.UnlessValid(structure.Owner == Item.Owner, $"\"{structure.Name}\" belongs to another network.");
        Faults.UnlessValid(force || thisEnd.IsNull, $"That end of \"{Name}\" is connected already.");
        Faults.UnlessValid(otherEnd != destinationStructureId, $"Both ends cannot be in one structure.");
        Change<PipeItem>(item => isStart
            ? item with { StartStructure = structure.Handle, Start = structure.Centre.At(item.Start.Z) }
            : item with { EndStructure = structure.Handle, End = structure.Centre.At(item.End.Z) });
    }

    public void Disconnect(ConnectorPositionType pos) =>
        Change<PipeItem>(item => pos == ConnectorPositionType.Start ? item with { StartStructure = 0 } : item with { EndStructure = 0 });

    private PlanPoint CentreAt(long structure, SpacePoint end) => (Store.Find(structure) as StructureItem)?.Centre ?? end.Plan;
}

public enum ConnectorPositionType
{
    Start = 1,
    End = 2,
}

public enum FlowDirectionMethodType
{
    Bidirectional = 0,
    StartToEnd = 1,
    EndToStart = 2,
    BySlope = 3,
}

public enum FlowDirectionType
{
    Bidirectional = 0,
    StartToEnd = 1,
    EndToStart = 2,
}

public enum PipeSubEntityType
{
    Straight = 257,
}

public enum SweptShapeType
{
    Undefined = 0,
    Circular = 2,
    Rectangular = 3,
    Elliptical = 4,
    EggShaped = 5,
}
