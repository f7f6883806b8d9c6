namespace Autodesk.Civil.DatabaseServices;

public enum DomainType
{
    Pipe = 1,
    Structure = 2,
}

public enum PartType
{
    Pipe = 10,
    StructNull = 101,
    StructJunction = 102,
    StructInletOutlet = 103,
}

public abstract class Part : GeoEntity
{
    private protected Part()
    {
    }

    public DomainType Domain => this is Pipe ? DomainType.Pipe : DomainType.Structure;

    public PartType PartType => Section.Shape switch
    {
        _ when this is Pipe => PartType.Pipe,
        PartShape.None => PartType.StructNull,
        PartShape.Inlet or PartShape.Outlet => PartType.StructInletOutlet,
        _ => PartType.StructJunction,
    };

    /// <summary>LandXML has no catalogue, so a part of the file goes by its size, shape and material.</summary>
    public string PartSizeName => this is Pipe && Section.Shape == PartShape.None
        ? "Channel, or no shape"
        : Store.All<SizeItem>()
            .Find(size => Store.Get<FamilyItem>(size.Owner).Domain == Domain && Catalogue.AreAlike(size.Section, Section))
            ?.Name ?? Catalogue.NameOf(Section, Drawing.Units);

    public string Material => Section.Material is { Length: > 0 } material ? material : throw Faults.NotInFile("material", Item);

    public double WallThickness => Section.Wall ?? throw Faults.NotInFile("wall thickness", Item);

    public ObjectId NetworkId => Database.Id(Item.Owner);

    public string NetworkName => NetworkId.Require<NetworkItem>().Name;

    public ObjectId RefSurfaceId
    {
        get => Database.Id(this is Pipe ? Read<PipeItem>().ReferenceSurface : Read<StructureItem>().ReferenceSurface);
        set => Change<Item>(item => item is PipeItem pipe
            ? pipe with { ReferenceSurface = value.Optional<SurfaceItem>() }
            : (StructureItem)item with { ReferenceSurface = value.Optional<SurfaceItem>() });
    }

    private protected PartSection Section => this is Pipe ? Read<PipeItem>().Section : Read<StructureItem>().Section;

    /// <summary>A pipe keeps its axis.</summary>
    public void SwapPartFamilyAndSize(ObjectId partFamilyId, ObjectId partSizeId)
    {
        var size = SizeOf(Domain, partFamilyId, partSizeId);
        Change<Item>(item => item is PipeItem pipe
            ? pipe with { Section = size.Section, Description = size.Name }
            : (StructureItem)item with { Section = size.Section, Description = size.Name });
    }

    internal static SizeItem SizeOf(DomainType domain, ObjectId familyId, ObjectId sizeId)
    {
        var (family, size) = (familyId.Require<FamilyItem>(), sizeId.Require<SizeItem>());
        Faults.UnlessValid(family.Domain == domain && size.Owner == family.Handle, $"\"{size.Name}\" is no {domain} size of that family.");
        return size;
    }

    private protected override void Keep(Item changed)
    {
        if (changed is PipeItem pipe)
        {
            PipeLevels.Put(Drawing, pipe);
        }
        else
        {
            PipeLevels.Put(Drawing, (StructureItem)changed);
        }
    }
}
