using System.Globalization;
using Autodesk.AutoCAD.Runtime;

namespace Autodesk.AutoCAD.DatabaseServices;

public readonly struct Handle(long value)
{
    public long Value { get; } = value;

    public static bool operator ==(Handle a, Handle b) => a.Value == b.Value;

    public static bool operator !=(Handle a, Handle b) => !(a == b);

    public override bool Equals(object? obj) => obj is Handle other && this == other;

    public override int GetHashCode() => Value.GetHashCode();

    public string ToString(IFormatProvider provider) => Value.ToString("X", provider);

    public override string ToString() => ToString(CultureInfo.InvariantCulture);
}

public readonly struct ObjectId : IComparable<ObjectId>
{
    private readonly Database? database;

    internal ObjectId(Database database, long handle) => (this.database, Handle) = (database, new(handle));

    public static ObjectId Null => default;

    public Handle Handle { get; }

    public Database Database => database ?? throw Faults.Status(ErrorStatus.NullObjectId);

    public bool IsNull => database is null;

    public bool IsValid => !IsNull;

    public bool IsErased => database is not null && database.Store.Find(Handle.Value) is null;

    public RXClass ObjectClass => RXObject.GetClass(ApiTypes.Of(Database.LastKnown(Handle.Value)));

    public static bool operator ==(ObjectId a, ObjectId b) => a.database == b.database && a.Handle == b.Handle;

    public static bool operator !=(ObjectId a, ObjectId b) => !(a == b);

    public DBObject GetObject(OpenMode mode) => GetObject(mode, false, false);

    public DBObject GetObject(OpenMode mode, bool openErased) => GetObject(mode, openErased, false);

    public DBObject GetObject(OpenMode mode, bool openErased, bool forceOpenOnLockedLayer) =>
        Database.TransactionManager.GetObject(this, mode, openErased, forceOpenOnLockedLayer);

    public int CompareTo(ObjectId other) => Handle.Value.CompareTo(other.Handle.Value);

    public override bool Equals(object? obj) => obj is ObjectId other && this == other;

    public override int GetHashCode() => Handle.GetHashCode();

    public override string ToString() => FormattableString.Invariant($"({Handle.Value})");

    /// <summary>The item that an argument names, which must be of the given kind.</summary>
    internal T Require<T>()
        where T : Item
    {
        Faults.UnlessValid(!IsNull && !IsErased, $"The id of the {typeof(T).Name.Replace("Item", "")} is null or erased.");
        return DBObject.As<T>(Database.Store.Get<Item>(Handle.Value));
    }

    /// <summary>The handle of an item of the given kind, or 0 for the null id.</summary>
    internal long Optional<T>()
        where T : Item => IsNull ? 0 : Require<T>().Handle;
}

public sealed class ObjectIdCollection(ObjectId[] values) : DisposableWrapper, IEnumerable
{
    private readonly List<ObjectId> ids = [.. values];

    public ObjectIdCollection()
        : this([])
    {
    }

    public int Count => ids.Count;

    internal IReadOnlyList<ObjectId> Ids => ids;

    public ObjectId this[int index] => ids[index];

    public int Add(ObjectId value)
    {
        ids.Add(value);
        return ids.Count - 1;
    }

    public bool Contains(ObjectId value) => ids.Contains(value);

    public int IndexOf(ObjectId value) => ids.IndexOf(value);

    public void Remove(ObjectId value) => ids.Remove(value);

    public void Clear() => ids.Clear();

    public IEnumerator GetEnumerator() => ids.GetEnumerator();
}
