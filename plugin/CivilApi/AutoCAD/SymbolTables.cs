using Autodesk.AutoCAD.Colors;

namespace Autodesk.AutoCAD.DatabaseServices;

public abstract class SymbolTable : DBObject, IEnumerable
{
    private protected SymbolTable()
    {
    }

    private protected virtual IEnumerable<Item> Records => Store.Referring<Item>(Handle.Value);

    public ObjectId this[string key] => Database.Id((Named(key) ?? throw Faults.Status(ErrorStatus.KeyNotFound)).Handle);

    public bool Has(string key) => Named(key) is not null;

    public ObjectId Add(SymbolTableRecord value)
    {
        RequireWrite();
        Faults.Unless(this is LayerTable, ErrorStatus.WrongObjectType);
        SymbolUtilityServices.ValidateSymbolName(value.Name, allowVerticalBar: false);
        Faults.Unless(!Has(value.Name), ErrorStatus.DuplicateRecordName);
        return value.Join(Database);
    }

    public SymbolTableEnumerator GetEnumerator() => new(Database.Ids(Records));

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private protected virtual Item? Named(string name) =>
        Records.FirstOrDefault(record => record.Name.Equals(name, StringComparison.OrdinalIgnoreCase));
}

public class SymbolTableEnumerator : DisposableWrapper, IEnumerator
{
    private readonly IEnumerator ids;

    internal SymbolTableEnumerator(ObjectIdCollection ids) => this.ids = ids.GetEnumerator();

    public ObjectId Current => (ObjectId)ids.Current!;

    object IEnumerator.Current => Current;

    public bool MoveNext() => ids.MoveNext();

    public void Reset() => ids.Reset();
}

public abstract class SymbolTableRecord : DBObject
{
    private protected SymbolTableRecord(Item? unattached = null)
        : base(unattached)
    {
    }

    public string Name
    {
        get => Item.Name;
        set => Change<Item>(item => item with { Name = value });
    }
}

public sealed class LayerTable : SymbolTable
{
    internal LayerTable()
    {
    }

    private protected override IEnumerable<Item> Records => Store.All<LayerItem>();

    private protected override Item? Named(string name) => Store.Layer(name);
}

public class LayerTableRecord() : SymbolTableRecord(new LayerItem())
{
    public Color Color
    {
        get => new(Layer.Colour);
        set => Change<LayerItem>(layer => layer with { Colour = value.ColorIndex });
    }

    public string Description
    {
        get => Layer.Description;
        set => Change<LayerItem>(layer => layer with { Description = value });
    }

    public bool IsOff
    {
        get => Layer.IsOff;
        set => Change<LayerItem>(layer => layer with { IsOff = value });
    }

    public bool IsFrozen
    {
        get => Layer.IsFrozen;
        set => Change<LayerItem>(layer => layer with { IsFrozen = value });
    }

    public bool IsLocked
    {
        get => Layer.IsLocked;
        set => Change<LayerItem>(layer => layer with { IsLocked = value });
    }

    public bool IsPlottable
    {
        get => Layer.IsPlottable;
        set => Change<LayerItem>(layer => layer with { IsPlottable = value });
    }

    /// <summary>Continuous, the only linetype here.</summary>
    public ObjectId LinetypeObjectId
    {
        get => Database.Active.ContinuousLinetype;
        set
        {
            RequireWrite();
            Faults.Unless(value == LinetypeObjectId, ErrorStatus.WrongObjectType);
        }
    }

    private protected override long OwnerHandle => Template.LayerTable;

    private protected override bool CanBeErased => base.CanBeErased && !Contents.Any();

    private LayerItem Layer => Read<LayerItem>();

    private IEnumerable<DrawnItem> Contents => Store.All<DrawnItem>().Where(item => item.Layer == Name);

    // Objects name their layer, so a new name is passed on to them.
    private protected override void Keep(Item changed)
    {
        var isCurrent = changed.Handle == Template.LayerZero;
        Faults.Unless(!isCurrent || changed is LayerItem { IsFrozen: false, Name: "0" }, ErrorStatus.InvalidLayer);
        if (changed.Name != Name)
        {
            SymbolUtilityServices.ValidateSymbolName(changed.Name, allowVerticalBar: false);
            Faults.Unless((Store.Layer(changed.Name) ?? changed).Handle == changed.Handle, ErrorStatus.DuplicateRecordName);
            Contents.ToList().ForEach(item => Drawing.Put(item with { Layer = changed.Name }));
        }

        base.Keep(changed);
    }
}

public sealed class LinetypeTable : SymbolTable
{
    internal LinetypeTable()
    {
    }
}

public class LinetypeTableRecord : SymbolTableRecord
{
    internal LinetypeTableRecord()
    {
    }
}

public sealed class TextStyleTable : SymbolTable
{
    internal TextStyleTable()
    {
    }
}

public class TextStyleTableRecord : SymbolTableRecord
{
    internal TextStyleTableRecord()
    {
    }
}

public sealed class SymbolUtilityServices
{
    private SymbolUtilityServices()
    {
    }

    public static ObjectId GetBlockModelSpaceId(Database databasePointer) => databasePointer.CurrentSpaceId;

    public static void ValidateSymbolName(string name, bool allowVerticalBar) => Faults.Unless(
        name.Length is > 0 and <= 255 && name == name.Trim()
            && !name.Any(letter => letter < ' ' || "<>/\\\":;?*,=`".Contains(letter) || (letter == '|' && !allowVerticalBar)),
        ErrorStatus.InvalidInput);
}
