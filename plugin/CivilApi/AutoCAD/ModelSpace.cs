using Autodesk.AutoCAD.Runtime;

namespace Autodesk.AutoCAD.DatabaseServices;

public sealed class BlockTable : SymbolTable
{
    internal BlockTable()
    {
    }
}

/// <summary>Model space, the only block here.</summary>
public class BlockTableRecord : SymbolTableRecord, IEnumerable
{
    public static readonly string ModelSpace = "*Model_Space";

    internal BlockTableRecord()
    {
    }

    public bool IsLayout => true;

    public ObjectId LayoutId => Database.Id(Template.ModelLayout);

    public bool IsFromExternalReference => false;

    public XrefStatus XrefStatus => XrefStatus.NotAnXref;

    public string PathName => "";

    public ObjectId AppendEntity(Entity entity)
    {
        RequireWrite();
        return entity.Join(Database);
    }

    public BlockTableRecordEnumerator GetEnumerator() =>
        new(Database.Ids(Store.All<DrawnItem>().Where(item => item is not SiteItem).OrderBy(item => item.Handle)));

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public sealed class BlockTableRecordEnumerator : DisposableWrapper, IEnumerator
{
    private readonly SymbolTableEnumerator ids;

    internal BlockTableRecordEnumerator(ObjectIdCollection ids) => this.ids = new(ids);

    public ObjectId Current => ids.Current;

    object IEnumerator.Current => Current;

    public bool MoveNext() => ids.MoveNext();

    public void Reset() => ids.Reset();
}

public enum XrefStatus
{
    NotAnXref = 0,
    Resolved = 1,
}

public class Layout : DBObject
{
    internal Layout()
    {
    }

    public string LayoutName => Item.Name;
}

public class LayoutManager : RXObject
{
    private LayoutManager()
    {
    }

    public static LayoutManager Current { get; } = new();

    public string CurrentLayout => "Model";
}
