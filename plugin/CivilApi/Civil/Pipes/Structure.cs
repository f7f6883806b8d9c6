namespace Autodesk.Civil.DatabaseServices;

public enum BoundingShapeType
{
    Undefined = 0,
    Cylinder = 1,
    Box = 2,
}

public enum StructureControlSumpType
{
    ByDepth = 0,
    ByElevation = 1,
}

public sealed class Structure : Part
{
    internal Structure()
    {
    }

    /// <summary>At the rim, or with no elevation if the file gives none. Setting it moves the structure in plan.</summary>
    public Point3d Location
    {
        get => Data.Centre.At(Data.Rim ?? double.NaN).ToApi();
        set => Change<StructureItem>(item => item with { Centre = value.ToPlan() });
    }

    /// <summary>As in Civil 3D, a new value holds only with the automatic adjustment off.</summary>
    public double RimElevation
    {
        get => Data.Rim ?? throw Faults.NotInFile("rim elevation", Item);
        set => Change<StructureItem>(item => item with { Rim = Faults.Finite(value) });
    }

    public bool AutomaticRimSurfaceAdjustment
    {
        get => Data.RimFollowsSurface;
        set => Change<StructureItem>(item => item with { RimFollowsSurface = value });
    }

    /// <summary>As in Civil 3D, a new value holds only when the sump is controlled by elevation.</summary>
    public double SumpElevation
    {
        get => Data.Sump ?? throw (Data.SumpDepth is null ? Faults.NotInFile("sump elevation", Item) : Unconnected());
        set => Change<StructureItem>(item => item with { Sump = Faults.Finite(value) });
    }

    /// <summary>Below the lowest invert.</summary>
    public double SumpDepth
    {
        get => Data.SumpDepth ?? (LowestInvert ?? throw Unconnected()) - SumpElevation;
        set => Change<StructureItem>(item => item.SumpDepth is null
            ? item with { Sump = (LowestInvert ?? throw Unconnected()) - Faults.Finite(value) }
            : item with { SumpDepth = Faults.Finite(value) });
    }

    public StructureControlSumpType ControlSumpBy
    {
        get => Data.SumpDepth is null ? StructureControlSumpType.ByElevation : StructureControlSumpType.ByDepth;
        set => Change<StructureItem>(item =>
            item with { SumpDepth = value == StructureControlSumpType.ByDepth ? item.SumpDepth ?? LowestInvert - item.Sump ?? 0 : null });
    }

    public double RimToSumpHeight => PartType == PartType.StructJunction
        ? RimElevation - SumpElevation
        : throw new InvalidOperationException("Only a junction structure has a height from rim to sump.");

    public double InnerDiameterOrWidth => Section.Width ?? throw Faults.NotInFile("size", Item);

    public double InnerLength => Section.Height ?? throw Faults.NotInFile("length", Item);

    public BoundingShapeType BoundingShape => Section.Shape switch
    {
        PartShape.Circular => BoundingShapeType.Cylinder,
        PartShape.Rectangular => BoundingShapeType.Box,
        _ => BoundingShapeType.Undefined,
    };

    public int ConnectedPipesCount => Store.Referring<PipeItem>(Data.Handle).Count;

    private StructureItem Data => Read<StructureItem>();

    private double? LowestInvert => PipeLevels.LowestInvert(Store, Handle.Value);

    private static InvalidOperationException Unconnected() => new("Retrieve attribute failed: no pipe is connected.");
}
