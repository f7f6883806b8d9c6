namespace CadBridge.Civil3D.Tests;

/// <summary>A drawing of a few objects with nested transactions, which logs what is done to it.</summary>
internal sealed class MemoryDrawing : IDrawing
{
    public const long ModelSpace = 0x1F;

    private readonly Stack<Dictionary<long, DrawingObject>> snapshots = new();
    private Action<long>? edited;

    public MemoryDrawing() => Objects[ModelSpace] = new DrawingObject(ModelSpace, "BlockTableRecord", ObjectKind.Block, false, 1);

    public Dictionary<long, DrawingObject> Objects { get; private set; } = [];

    public List<string> Log { get; } = [];

    /// <summary>Objects that an abort fails to take back.</summary>
    public HashSet<long> Survivors { get; } = [];

    /// <summary>The level of each profile's one PVI. As in Civil 3D, an abort does not restore it.</summary>
    public Dictionary<string, string> Pvis { get; } = new() { ["FG"] = "100" };

    public bool PvisAreReadable { get; set; } = true;

    public Action? OnSave { get; set; }

    public DrawingFile File { get; set; } = new(
        @"C:\Jobs\road.dwg", @"C:\Jobs\road.dwg", "{0F8FAD5B-D9CB-469F-A165-70867728950E}", true, false);

    public int Dbmod { get; set; }

    public long NextHandle { get; set; } = 0xA0;

    public int OpenTransactions => snapshots.Count;

    public long Add(string type, ObjectKind kind = ObjectKind.Item, long owner = ModelSpace)
    {
        var handle = NextHandle++;
        Objects[handle] = new DrawingObject(handle, type, kind, false, owner);
        Edit(owner);
        return handle;
    }

    public void Edit(long handle, bool erase = false)
    {
        Objects[handle] = Objects[handle] with { IsErased = erase };
        Dbmod = 1;
        edited?.Invoke(handle);
    }

    public IReadOnlyDictionary<string, string> ReadPvis() =>
        PvisAreReadable && OpenTransactions > 0 ? new Dictionary<string, string>(Pvis) : throw new InvalidOperationException("Unreadable.");

    public object? GetService(Type serviceType) => null;

    public IDisposable LockDocument()
    {
        Log.Add("lock");
        return new Scope(() => Log.Add("unlock"));
    }

    public void StartTransaction() => snapshots.Push(new(Objects));

    public void EndTransaction(bool commit)
    {
        var before = snapshots.Pop();
        if (commit)
        {
            return;
        }

        // As in AutoCAD, the handles of objects that were taken back still resolve.
        foreach (var added in Objects.Values.Where(found => !before.ContainsKey(found.Handle)))
        {
            before[added.Handle] = added with { IsErased = !Survivors.Contains(added.Handle) };
        }

        Objects = before;
    }

    public IDisposable WatchEdits(Action<long> edited)
    {
        this.edited = edited;
        return new Scope(() => this.edited = null);
    }

    public DrawingObject? Find(long handle) =>
        OpenTransactions > 0 ? Objects.GetValueOrDefault(handle) : throw new InvalidOperationException("No transaction is open.");

    public (string? Name, string? Layer) Describe(long handle) => (null, "0");

    public void ClearDbmod() => Dbmod = 0;

    public void Save(string path)
    {
        Log.Add(OpenTransactions == 0 ? $"save {path}" : "save inside a transaction");
        Dbmod = 0;
        OnSave?.Invoke();
    }

    private sealed class Scope(Action end) : IDisposable
    {
        public void Dispose() => end();
    }
}
