namespace Autodesk.Civil.DatabaseServices;

/// <summary>Like Civil 3D's, it has no enumerator.</summary>
public sealed class SurfaceOperationCollection
{
    private readonly Surface surface;

    internal SurfaceOperationCollection(Surface surface) => this.surface = surface;

    public int Count => Steps.Length;

    internal ImmutableArray<SurfaceStep> Steps => surface.IsVolumeSurface ? [] : SurfaceSteps.Of(surface.Read<SurfaceItem>());

    public SurfaceOperation this[int index] => Steps[Listing.Checked(index, Count)] switch
    {
        { Source: StepSource.Import } => new SurfaceOperationAddXmlFile(surface, index),
        { Source: StepSource.PointGroup } => new SurfaceOperationAddPointGroup(surface, index),
        { Data: AddPoints { Points.Length: 1 } } => new SurfaceOperationAddTinVertex(surface, index),
        { Data: AddPoints } => new SurfaceOperationAddTinMultipleVertices(surface, index),
        { Data: AddBreaklines } => new SurfaceOperationAddBreakline(surface, index),
        { Data: AddBoundary } => new SurfaceOperationAddBoundary(surface, index),
        { Data: DeletePoints } => new SurfaceOperationDeleteMultipleTinVertices(surface, index),
        { Data: Raise } => new SurfaceOperationRaise(surface, index),
        _ => new SurfaceOperationPasteSurface(surface, index),
    };

    public void RemoveAt(int index) => surface.EditSteps(steps => steps.RemoveAt(index));
}

public class SurfaceOperation
{
    private readonly Surface surface;
    private readonly int index;

    private protected SurfaceOperation(Surface surface, int index) => (this.surface, this.index) = (surface, index);

    public bool Enabled
    {
        get => Step.Enabled;
        set => Step = Step with { Enabled = value };
    }

    private protected SurfaceStep Step
    {
        get => surface.Operations.Steps[index];
        set => surface.EditSteps(steps => steps.SetItem(index, value));
    }

    private protected ObjectId SourceId => surface.Database.Id(Step.Sources[0]);
}

public class SurfaceOperationAddBoundary : SurfaceOperation
{
    internal SurfaceOperationAddBoundary(Surface surface, int index)
        : base(surface, index)
    {
    }

    public string Name
    {
        get => Step.Name;
        set => Step = Step with { Name = value };
    }

    public SurfaceBoundaryType BoundaryType => Enum.Parse<SurfaceBoundaryType>(((AddBoundary)Step.Data).Kind.ToString());
}

public class SurfaceOperationAddBreakline : SurfaceOperation
{
    internal SurfaceOperationAddBreakline(Surface surface, int index)
        : base(surface, index)
    {
    }

    public string Description
    {
        get => Step.Name;
        set => Step = Step with { Name = value };
    }

    public SurfaceBreaklineType BreaklineType => SurfaceBreaklineType.Standard;

    public int Count => ((AddBreaklines)Step.Data).Lines.Length;
}

public class SurfaceOperationAddPointGroup : SurfaceOperation
{
    internal SurfaceOperationAddPointGroup(Surface surface, int index)
        : base(surface, index)
    {
    }

    public ObjectId PointGroupId => SourceId;
}

public class SurfaceOperationPasteSurface : SurfaceOperation
{
    internal SurfaceOperationPasteSurface(Surface surface, int index)
        : base(surface, index)
    {
    }

    public ObjectId SurfaceId => SourceId;
}

public class SurfaceOperationRaise : SurfaceOperation
{
    internal SurfaceOperationRaise(Surface surface, int index)
        : base(surface, index)
    {
    }

    public double DeltaElevation => ((Raise)Step.Data).Height;
}

public class SurfaceOperationAddTinMultipleVertices : SurfaceOperation
{
    internal SurfaceOperationAddTinMultipleVertices(Surface surface, int index)
        : base(surface, index)
    {
    }
}

public class SurfaceOperationAddTinVertex : SurfaceOperation
{
    internal SurfaceOperationAddTinVertex(Surface surface, int index)
        : base(surface, index)
    {
    }
}

public class SurfaceOperationAddXmlFile : SurfaceOperation
{
    internal SurfaceOperationAddXmlFile(Surface surface, int index)
        : base(surface, index)
    {
    }
}

public class SurfaceOperationDeleteMultipleTinVertices : SurfaceOperation
{
    internal SurfaceOperationDeleteMultipleTinVertices(Surface surface, int index)
        : base(surface, index)
    {
    }
}
