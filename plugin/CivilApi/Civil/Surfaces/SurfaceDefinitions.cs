namespace Autodesk.Civil.DatabaseServices;

public abstract class SurfaceDefinitionBase<T>
{
    private protected SurfaceDefinitionBase(Surface surface) => Owner = surface;

    public int Count => Operations.Count;

    private protected Surface Owner { get; }

    private List<T> Operations => [.. Enumerable.Range(0, Owner.Operations.Count).Select(index => Owner.Operations[index]).OfType<T>()];

    public T this[int index] => Operations[index];

    private protected static ImmutableArray<long> HandlesOf(ObjectIdCollection ids)
    {
        Faults.UnlessValid(ids.Count > 0, $"The collection of entities is empty.");
        return [.. ids.Ids.Select(id => id.Require<DrawnItem>().Handle)];
    }

    // Civil 3D refuses 0 even where there is no arc.
    private protected static double MidOrdinate(double distance) =>
        distance > 0 ? distance : throw new ArgumentException("The mid-ordinate distance must be greater than 0.");
}

public sealed class SurfaceDefinitionPointGroups : SurfaceDefinitionBase<SurfaceOperationAddPointGroup>
{
    internal SurfaceDefinitionPointGroups(Surface surface)
        : base(surface)
    {
    }

    public SurfaceOperationAddPointGroup AddPointGroup(ObjectId pointGroupId)
    {
        var step = new SurfaceStep(new AddPoints([]), StepSource.PointGroup) { Sources = [pointGroupId.Require<PointGroupItem>().Handle] };
        return new(Owner, Owner.AddStep(step));
    }
}

public sealed class SurfaceDefinitionBreaklines : SurfaceDefinitionBase<SurfaceOperationAddBreakline>
{
    internal SurfaceDefinitionBreaklines(Surface surface)
        : base(surface)
    {
    }

    public SurfaceOperationAddBreakline AddStandardBreaklines(
        ObjectIdCollection breaklineEntities,
        double midOrdinateDistance,
        double maximumDistance,
        double weedingDistance,
        double weedingAngle)
    {
        var step = new SurfaceStep(new AddBreaklines([]), StepSource.Curves) { Sources = HandlesOf(breaklineEntities) };
        return Add(step, midOrdinateDistance, [maximumDistance, weedingDistance, weedingAngle]);
    }

    public SurfaceOperationAddBreakline AddStandardBreaklines(
        Point3dCollection points, double midOrdinateDistance, double maximumDistance, double weedingDistance, double weedingAngle) =>
        Add(new(new AddBreaklines([points.ToSpace()])), midOrdinateDistance, [maximumDistance, weedingDistance, weedingAngle]);

    private SurfaceOperationAddBreakline Add(SurfaceStep step, double midOrdinate, double[] factors) => factors.Any(factor => factor > 0)
        ? throw Faults.NeedsLive("Weeding or supplementing a breakline (pass 0 for all three)")
        : new(Owner, Owner.AddStep(step with { MidOrdinate = MidOrdinate(midOrdinate) }));
}

public sealed class SurfaceDefinitionBoundaries : SurfaceDefinitionBase<SurfaceOperationAddBoundary>
{
    internal SurfaceDefinitionBoundaries(Surface surface)
        : base(surface)
    {
    }

    public SurfaceOperationAddBoundary AddBoundaries(
        ObjectIdCollection boundaryEntities, double midOrdinateDistance, SurfaceBoundaryType boundaryType, bool useNonDestructiveBreakline)
    {
        var step = Step([], midOrdinateDistance, boundaryType, useNonDestructiveBreakline) with { Source = StepSource.Curves };
        var places = HandlesOf(boundaryEntities).Select(handle => Owner.AddStep(step with { Sources = [handle] })).ToList();
        return new(Owner, places[^1]);
    }

    public SurfaceOperationAddBoundary AddBoundaries(
        Point2dCollection points, double midOrdinateDistance, SurfaceBoundaryType boundaryType, bool useNonDestructiveBreakline) =>
        new(Owner, Owner.AddStep(Step(points.ToPlan(), midOrdinateDistance, boundaryType, useNonDestructiveBreakline)));

    public SurfaceOperationAddBoundary AddBoundaries(
        Point3dCollection points, double midOrdinateDistance, SurfaceBoundaryType boundaryType, bool useNonDestructiveBreakline)
    {
        ImmutableArray<PlanPoint> ring = [.. points.ToSpace().Select(point => point.Plan)];
        return new(Owner, Owner.AddStep(Step(ring, midOrdinateDistance, boundaryType, useNonDestructiveBreakline)));
    }

    private static SurfaceStep Step(ImmutableArray<PlanPoint> ring, double midOrdinate, SurfaceBoundaryType type, bool cutsTriangles) =>
        new(new AddBoundary(ring, Enum.Parse<BoundaryKind>(type.ToString()), cutsTriangles)) { MidOrdinate = MidOrdinate(midOrdinate) };
}
