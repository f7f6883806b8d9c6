using Autodesk.AutoCAD.ApplicationServices;
using Autodesk.AutoCAD.Runtime;
using CadBridge.Core;

namespace Autodesk.AutoCAD.DatabaseServices;

public delegate void ObjectEventHandler(object sender, ObjectEventArgs e);

public delegate void ObjectErasedEventHandler(object sender, ObjectErasedEventArgs e);

public sealed class Database : RXObject
{
    private readonly IFileFacts facts;

    internal Database(SiteDrawing drawing, IFileFacts facts)
    {
        (Drawing, this.facts, TransactionManager) = (drawing, facts, new(this));
        drawing.Changing += handle =>
        {
            // Made now, so that it remembers the item if that is erased.
            var changing = TransactionManager.ObjectAt(handle);
            changing.Remember();
            ObjectOpenedForModify?.Invoke(this, new(changing));
        };
    }

    public event ObjectEventHandler? ObjectOpenedForModify;

    /// <summary>Never raised: Civil 3D raises it at the commit, after a script has ended.</summary>
    public event ObjectEventHandler? ObjectModified
    {
        add { }
        remove { }
    }

    public event ObjectErasedEventHandler? ObjectErased;

    public TransactionManager TransactionManager { get; }

    public string Filename => facts.FilePath;

    /// <summary>A LandXML file has none of its own, so this lasts for as long as the file is open.</summary>
    public string FingerprintGuid => facts.Fingerprint.ToString("B").ToUpperInvariant();

    public Handle Handseed => new(Drawing.NextHandle);

    public ObjectId BlockTableId => Id(Template.BlockTable);

    public ObjectId LayerTableId => Id(Template.LayerTable);

    public ObjectId LinetypeTableId => Id(Template.LinetypeTable);

    public ObjectId TextStyleTableId => Id(Template.TextStyleTable);

    public ObjectId CurrentSpaceId => Id(Template.ModelSpace);

    public ObjectId ContinuousLinetype => Id(Template.Linetype);

    public ObjectId Clayer => Id(Template.LayerZero);

    public ObjectId Textstyle => Id(Template.TextStyle);

    public AnnotationScale Cannoscale => throw Faults.NeedsLive("An annotation scale");

    public DwgVersion OriginalFileVersion => throw Faults.NeedsLive("A DWG version");

    public SecurityParameters? SecurityParameters => null;

    internal static Database Active => Document.Active.Database;

    internal SiteDrawing Drawing { get; }

    internal ItemStore Store => Drawing.Store;

    /// <summary>Set by a call that would have closed Civil 3D. The host fails the script with it, whatever the script catches.</summary>
    internal CadException? Fatality { get; set; }

    public bool TryGetObjectId(Handle objHandle, out ObjectId id)
    {
        id = Store.Find(objHandle.Value) is not null || TransactionManager.Knows(objHandle.Value) ? Id(objHandle.Value) : ObjectId.Null;
        return !id.IsNull;
    }

    public ObjectId GetObjectId(bool createIfNotFound, Handle objHandle, int identifier) =>
        TryGetObjectId(objHandle, out var id) ? id : throw Faults.Status(ErrorStatus.UnknownHandle);

    /// <summary>Fails, as it can in Civil 3D inside a transaction. Scripts save with saveDrawing.</summary>
    public void SaveAs(string fileName, bool bBakAndRename, DwgVersion version, SecurityParameters? security) =>
        throw Faults.Status(ErrorStatus.FilerError);

    internal ObjectId Id(long handle) => handle == 0 ? ObjectId.Null : new(this, handle);

    internal ObjectIdCollection Ids(IEnumerable<Item> items) => new([.. items.Select(item => Id(item.Handle))]);

    /// <summary>Every item of a kind, with those of the file that could not be read.</summary>
    internal ObjectIdCollection IdsOf<T>()
        where T : Item => Ids(Store.All<T>().Concat(Unread<T>()));

    internal IEnumerable<Item> Unread<T>() => Store.All<UnreadItem>().Where(IsUnread<T>);

    internal ObjectIdCollection IdsUnder<T>(long owner)
        where T : Item => Ids(Store.Referring<Item>(owner).Where(item => item is T || IsUnread<T>(item)));

    /// <summary>An item as it is, or as it was when it was erased or rolled back.</summary>
    internal Item LastKnown(long handle) => Store.Find(handle) ?? TransactionManager.ObjectAt(handle).Item;

    internal ObjectId Add(Item item) => Id(Drawing.Add(item).Handle);

    internal ObjectId LayerId(string name) => Id((Store.Layer(name) ?? throw Faults.Status(ErrorStatus.KeyNotFound)).Handle);

    internal void Erase(DBObject doomed)
    {
        Drawing.Erase(doomed.Handle.Value);
        ObjectErased?.Invoke(this, new(doomed));
    }

    internal void FatalUnless(bool isSafe, string cause)
    {
        if (!isSafe)
        {
            throw Fatality ??= new(Codes.TransactionFailed, $"This call can close Civil 3D (eNotOpenForWrite): {cause}");
        }
    }

    private static bool IsUnread<T>(Item item) => item is UnreadItem unread && unread.ItemType == typeof(T);
}

public sealed class ObjectEventArgs : EventArgs
{
    internal ObjectEventArgs(DBObject changed) => DBObject = changed;

    public DBObject DBObject { get; }
}

public sealed class ObjectErasedEventArgs : EventArgs
{
    internal ObjectErasedEventArgs(DBObject erased) => DBObject = erased;

    public DBObject DBObject { get; }
}
