using Autodesk.Civil.ApplicationServices;

namespace Autodesk.Civil.DatabaseServices;

public sealed class Network : GeoEntity
{
    internal Network()
    {
    }

    /// <summary>The host's one parts list.</summary>
    public ObjectId PartsListId
    {
        get => Database.Id(Template.PartsList);
        set
        {
            RequireWrite();
            Faults.UnlessValid(value == PartsListId, $"The id is not that of a parts list.");
        }
    }

    /// <summary>Parts that are added later take it as theirs.</summary>
    public ObjectId ReferenceSurfaceId
    {
        get => Database.Id(Read<NetworkItem>().ReferenceSurface);
        set => Change<NetworkItem>(item => item with { ReferenceSurface = value.Optional<SurfaceItem>() });
    }

    /// <summary>A name that is taken is replaced by a free one.</summary>
    public static ObjectId Create(CivilDocument document, ref string networkName)
    {
        var (store, network) = (document.Database.Store, new NetworkItem());
        networkName = UniqueNames.IsTaken(store, network, networkName) ? UniqueNames.Numbered(store, network, networkName) : networkName;
        return Create(network, networkName);
    }

    public ObjectIdCollection GetPipeIds() => Database.IdsUnder<PipeItem>(Handle.Value);

    public ObjectIdCollection GetStructureIds() => Database.IdsUnder<StructureItem>(Handle.Value);

    public void AddLinePipe(ObjectId pipeFamilyId, ObjectId pipeSizeId, LineSegment3d line, ref ObjectId newPipeId, bool applyRules)
    {
        var size = Part.SizeOf(DomainType.Pipe, pipeFamilyId, pipeSizeId);
        var pipe = new PipeItem(line.StartPoint.ToSpace(), line.EndPoint.ToSpace(), size.Section)
        {
            Description = size.Name,
            Flow = Flow.BySlope,
            ReferenceSurface = ReferenceSurfaceId.Handle.Value,
        };
        newPipeId = AddPart(pipe, nameof(Pipe), applyRules);
    }

    public void AddStructure(
        ObjectId structureFamilyId,
        ObjectId structureSizeId,
        Point3d location,
        double rotation,
        ref ObjectId newStructureId,
        bool applyRules)
    {
        var size = Part.SizeOf(DomainType.Structure, structureFamilyId, structureSizeId);
        var structure = new StructureItem(location.ToPlan(), size.Section)
        {
            Description = size.Name,
            Rim = location.ToSpace().Z,
            RimFollowsSurface = true,
            SumpDepth = 0,
            ReferenceSurface = ReferenceSurfaceId.Handle.Value,
        };
        newStructureId = AddPart(structure, nameof(Structure), applyRules);
        PipeLevels.Put(Drawing, newStructureId.Require<StructureItem>());
    }

    private ObjectId AddPart(DrawnItem part, string kind, bool applyRules)
    {
        RequireWrite();
        var owned = applyRules ? throw Faults.NeedsLive("Applying pipe rules") : part with { Owner = Handle.Value };
        return Database.Add(owned with { Name = UniqueNames.Numbered(Store, owned, kind) });
    }
}
