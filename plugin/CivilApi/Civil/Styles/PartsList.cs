namespace Autodesk.Civil.DatabaseServices.Styles;

public sealed class PartsListCollection : StyleCollectionBase
{
    internal PartsListCollection()
        : base(nameof(PartsList))
    {
    }

    private protected override List<Item> Styles => [Database.Active.Store.Get<Item>(Template.PartsList)];

    public override ObjectId Add(string name) => throw Faults.NeedsLive("A further parts list");
}

public sealed class PartsList : StyleBase
{
    internal PartsList()
    {
    }

    public int PartFamilyCount => Store.Count<FamilyItem>();

    public ObjectId this[int index] => Database.Id(Store.All<FamilyItem>()[index].Handle);

    public ObjectIdCollection GetPartFamilyIdsByDomain(DomainType domain) =>
        Database.Ids(Store.All<FamilyItem>().Where(family => family.Domain == domain));
}

public sealed class PartFamily : DBObject
{
    internal PartFamily()
    {
    }

    public DomainType Domain => Read<FamilyItem>().Domain;

    public int PartSizeCount => Store.Referring<SizeItem>(Handle.Value).Count;

    public ObjectId this[int index] => Database.Id(Store.Referring<SizeItem>(Handle.Value)[index].Handle);
}

public sealed class PartSize : DBObject
{
    internal PartSize()
    {
    }
}
