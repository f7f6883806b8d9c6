using Autodesk.AutoCAD.Runtime;

namespace Autodesk.AutoCAD.DatabaseServices;

public enum OpenMode
{
    ForRead = 0,
    ForWrite = 1,
}

public class TransactionManager : RXObject
{
    private readonly Database database;
    private readonly Stack<Transaction> active = new();

    // As in AutoCAD, an object stays open, in the widest mode asked for, until the outermost transaction ends.
    private Dictionary<long, DBObject> opened = [];

    internal TransactionManager(Database database) => this.database = database;

    public int NumberOfActiveTransactions => active.Count;

    public Transaction TopTransaction => active.TryPeek(out var top) ? top : null!;

    public Transaction StartTransaction()
    {
        database.Drawing.Begin();
        active.Push(new(this));
        return active.Peek();
    }

    public DBObject GetObject(ObjectId id, OpenMode mode) => GetObject(id, mode, false, false);

    public DBObject GetObject(ObjectId id, OpenMode mode, bool openErased) => GetObject(id, mode, openErased, false);

    public DBObject GetObject(ObjectId id, OpenMode mode, bool openErased, bool forceOpenOnLockedLayer)
    {
        Faults.Unless(active.Count > 0, ErrorStatus.NoActiveTransactions);
        Faults.Unless(!id.IsNull, ErrorStatus.NullObjectId);
        Faults.Unless(openErased || !id.IsErased, ErrorStatus.WasErased);
        var found = ObjectAt(id.Handle.Value);
        if (mode == OpenMode.ForWrite)
        {
            found.OpenForWrite(forceOpenOnLockedLayer);
        }

        return found;
    }

    public void AddNewlyCreatedDBObject(DBObject obj, bool add) => Faults.Unless(!obj.ObjectId.IsNull, ErrorStatus.NoDatabase);

    internal bool Knows(long handle) => opened.ContainsKey(handle);

    internal DBObject ObjectAt(long handle)
    {
        if (opened.TryGetValue(handle, out var known))
        {
            return known;
        }

        var item = database.Store.Find(handle) ?? throw Faults.Status(ErrorStatus.WasErased);
        return Adopt((DBObject)Activator.CreateInstance(ApiTypes.Of(item), nonPublic: true)!, item);
    }

    internal DBObject Adopt(DBObject face, Item item)
    {
        face.Bind(database, item);
        return opened[item.Handle] = face;
    }

    internal bool IsActive(Transaction transaction) => active.Contains(transaction);

    internal void End(Transaction transaction, bool commit)
    {
        Faults.Unless(IsActive(transaction), ErrorStatus.NoActiveTransactions);
        Faults.Unless(active.Peek() == transaction, ErrorStatus.InvalidInput);
        if (commit)
        {
            database.Drawing.Commit();
        }
        else
        {
            database.Drawing.Abort();
        }

        active.Pop();
        opened = active.Count == 0 ? [] : opened;
    }
}

public class Transaction : RXObject
{
    internal Transaction(TransactionManager manager) => TransactionManager = manager;

    public TransactionManager TransactionManager { get; }

    public DBObject GetObject(ObjectId id, OpenMode mode) => GetObject(id, mode, false, false);

    public DBObject GetObject(ObjectId id, OpenMode mode, bool openErased) => GetObject(id, mode, openErased, false);

    public DBObject GetObject(ObjectId id, OpenMode mode, bool openErased, bool forceOpenOnLockedLayer)
    {
        Faults.Unless(TransactionManager.IsActive(this), ErrorStatus.NoActiveTransactions);
        return TransactionManager.GetObject(id, mode, openErased, forceOpenOnLockedLayer);
    }

    public void AddNewlyCreatedDBObject(DBObject obj, bool add) => TransactionManager.AddNewlyCreatedDBObject(obj, add);

    public void Commit() => TransactionManager.End(this, commit: true);

    public void Abort() => TransactionManager.End(this, commit: false);

    private protected override void Release()
    {
        while (TransactionManager.IsActive(this))
        {
            TransactionManager.TopTransaction.Abort();
        }
    }
}
