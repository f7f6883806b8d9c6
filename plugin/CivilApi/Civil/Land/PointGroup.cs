using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

public class PointGroup : DBObject
{
    internal PointGroup()
    {
    }

    public bool IsAllPointsGroup => Handle.Value == PointGroups.AllPoints.Handle;

    public bool IsLocked => false;

    public bool IsOutOfDate => PointGroups.Updated(Store, Data) != Data;

    public uint PointsCount => (uint)PointGroups.Members(Store, Data).Count();

    public ObjectId PointStyleId
    {
        get => StyleKinds.IdOf("Point", Data.PointStyle);
        set => Change<PointGroupItem>(item => item with { PointStyle = StyleKinds.NameOf("Point", value) });
    }

    public ObjectId PointLabelStyleId
    {
        get => StyleKinds.IdOf("PointLabel", Data.LabelStyle);
        set => Change<PointGroupItem>(item => item with { LabelStyle = StyleKinds.NameOf("PointLabel", value) });
    }

    private PointGroupItem Data => Read<PointGroupItem>();

    public uint[] GetPointNumbers() => [.. PointGroups.Members(Store, Data).Select(point => point.Number).Order()];

    public bool ContainsPoint(uint pointNumber) =>
        Store.Point(pointNumber) is { } point && (IsAllPointsGroup || Data.Members.Contains(point.Handle));

    /// <summary>A file's group is only a list, so its query names its numbers.</summary>
    public PointGroupQuery GetQuery() =>
        new StandardPointGroupQuery { Query = Data.Query ?? new(false, new(PointGroups.Ranges(GetPointNumbers())), new()) };

    public void SetQuery(PointGroupQuery query)
    {
        Faults.Unless(!IsAllPointsGroup, ErrorStatus.NotApplicable);
        Change<PointGroupItem>(item => PointGroups.Updated(Store, item with { Query = query.Query }));
    }

    public void Update() => Change<PointGroupItem>(item => PointGroups.Updated(Store, item));
}

public class PointGroupCollection : IEnumerable<ObjectId>
{
    private readonly Database database;

    internal PointGroupCollection(Database database) => this.database = database;

    public int Count => database.IdsOf<PointGroupItem>().Count;

    public ObjectId AllPointsPointGroupId => database.Id(PointGroups.AllPoints.Handle);

    public ObjectId this[int index] => database.IdsOf<PointGroupItem>()[index];

    public ObjectId this[string name] =>
        database.Id(Named(name)?.Handle ?? throw new ArgumentException($"No point group is called \"{name}\"."));

    public bool Contains(string name) => Named(name) is not null;

    public ObjectId Add(string name)
    {
        var group = new PointGroupItem([]) { Query = new(false, new(), new()) };
        return database.Add(group with { Name = UniqueNames.Free(database.Store, group, name) });
    }

    public void Remove(string name) => this[name].GetObject(OpenMode.ForWrite).Erase();

    public IEnumerator<ObjectId> GetEnumerator() => database.IdsOf<PointGroupItem>().Ids.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private PointGroupItem? Named(string name) =>
        database.Store.All<PointGroupItem>().Find(group => group.Name.Equals(name, StringComparison.OrdinalIgnoreCase));
}
