using Autodesk.AutoCAD.Runtime;

namespace Autodesk.AutoCAD.DatabaseServices;

/// <summary>A view of one item. Until it joins a drawing, it holds that item itself.</summary>
public abstract class DBObject : RXObject
{
    private Database? database;
    private Item? lastKnown;

    private protected DBObject(Item? unattached = null) => (lastKnown, IsWriteEnabled) = (unattached, unattached is not null);

    public Database Database => database ?? throw Faults.Status(ErrorStatus.NoDatabase);

    public Handle Handle => new(lastKnown!.Handle);

    public ObjectId ObjectId => database?.Id(Handle.Value) ?? ObjectId.Null;

    public ObjectId Id => ObjectId;

    public ObjectId OwnerId => database?.Id(OwnerHandle) ?? ObjectId.Null;

    public bool IsErased => ObjectId.IsErased;

    public bool IsWriteEnabled { get; private set; }

    public virtual Extents3d? Bounds => null;

    public object AcadObject => new Automation(this);

    internal Item Item => database?.Store.Find(Handle.Value) ?? lastKnown!;

    private protected SiteDrawing Drawing => Database.Drawing;

    private protected ItemStore Store => Database.Store;

    private protected virtual long OwnerHandle => Item.Owner == 0 ? Template.Dictionary : Item.Owner;

    private protected virtual bool CanBeErased => Handle.Value >= Item.FirstFreeHandle;

    public void UpgradeOpen() => OpenForWrite(onLockedLayer: false);

    public void DowngradeOpen() => IsWriteEnabled = false;

    public void Erase()
    {
        RequireWrite();
        Faults.Unless(CanBeErased, ErrorStatus.CannotBeErasedByCaller);
        RequireReadable(Item);
        Database.Erase(this);
    }

    public void Erase(bool erasing)
    {
        if (!erasing)
        {
            throw Faults.NeedsLive("Bringing an erased object back");
        }

        Erase();
    }

    internal static T As<T>(Item item)
        where T : Item
    {
        if (item is not T wanted)
        {
            RequireReadable(item);
            throw new ArgumentException($"\"{item.Name}\" is a {ApiTypes.Of(item).Name}, which is not what this call takes.");
        }

        return wanted;
    }

    internal void Bind(Database owner, Item item) => (database, lastKnown, IsWriteEnabled) = (owner, item, false);

    internal void Remember() => lastKnown = Item;

    internal void OpenForWrite(bool onLockedLayer)
    {
        var isLocked = Item is DrawnItem drawn && database?.Store.Layer(drawn.Layer) is { IsLocked: true };
        Faults.Unless(IsWriteEnabled || onLockedLayer || !isLocked, ErrorStatus.OnLockedLayer);
        IsWriteEnabled = true;
    }

    /// <summary>Puts a new object into a drawing, where it stays open for write.</summary>
    internal ObjectId Join(Database owner)
    {
        Faults.Unless(database is null, ErrorStatus.AlreadyInDB);
        owner.TransactionManager.Adopt(this, owner.Drawing.Add(Item));
        IsWriteEnabled = true;
        return ObjectId;
    }

    internal void RequireWrite()
    {
        Faults.Unless(IsWriteEnabled, ErrorStatus.NotOpenForWrite);
        Faults.Unless(!IsErased, ErrorStatus.WasErased);
    }

    internal T Read<T>()
        where T : Item => As<T>(Item);

    internal void Change<T>(Func<T, T> change)
        where T : Item
    {
        RequireWrite();
        Faults.Unless(Item is not (Fixture or FamilyItem or SizeItem), ErrorStatus.NotApplicable);
        RequireReadable(Item);
        var changed = change(Read<T>());
        if (database is null)
        {
            lastKnown = changed;
        }
        else
        {
            Keep(changed);
        }
    }

    private protected virtual void Keep(Item changed) => Drawing.Put(changed);

    private static void RequireReadable(Item item)
    {
        if (item is UnreadItem unread)
        {
            throw Faults.Unreadable(unread);
        }
    }
}
