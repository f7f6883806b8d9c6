using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

public class Entity : Aec.DatabaseServices.Entity
{
    private protected Entity()
    {
    }

    public string Name
    {
        get => Item.Name;
        set => Change<Item>(item => item with { Name = UniqueNames.Free(Store, item, value) });
    }

    public string Description
    {
        get => Item.Description;
        set => Change<Item>(item => item with { Description = value });
    }

    public ObjectId StyleId
    {
        get => StyleKind is { } kind ? StyleKinds.IdOf(kind, Read<DrawnItem>().Style) : ObjectId.Null;
        set => Change<DrawnItem>(item => item with { Style = StyleKinds.NameOf(StyleKind, value) });
    }

    public string StyleName
    {
        get => Read<DrawnItem>().Style;
        set => StyleId = StyleKinds.IdOf(StyleKind, value);
    }

    /// <summary>A LandXML file holds its objects itself, and refers to no other.</summary>
    public bool IsReferenceObject => false;

    private string? StyleKind => this is Surface ? nameof(Surface) : StyleKinds.All.FirstOrDefault(kind => kind == GetType().Name);

    /// <summary>Adds a new object under a name that no object of its kind has.</summary>
    internal static ObjectId Create(DrawnItem item, string name) =>
        Database.Active.Add(item with { Name = UniqueNames.Free(Database.Active.Store, item, name) });
}

public class Feature : Entity
{
    private protected Feature()
    {
    }
}

public class GeoEntity : Entity
{
    private protected GeoEntity()
    {
    }
}

public class DBObject : AutoCAD.DatabaseServices.DBObject
{
    private protected DBObject()
    {
    }

    public string Name
    {
        get => Item.Name;
        set
        {
            Faults.Unless(Handle.Value >= Item.FirstFreeHandle && this is PointGroup, ErrorStatus.NotApplicable);
            Change<Item>(item => item with { Name = UniqueNames.Free(Store, item, value) });
        }
    }

    public string Description
    {
        get => Item.Description;
        set => Change<Item>(item => item with { Description = value });
    }
}
