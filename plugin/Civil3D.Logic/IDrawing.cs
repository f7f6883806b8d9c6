namespace CadBridge.Civil3D;

/// <summary>The calls into one open drawing. They hold no decisions, and are made on the main thread.</summary>
public interface IDrawing : IServiceProvider
{
    DrawingFile File { get; }

    /// <summary>The DBMOD system variable: 0 when nothing has changed since the last save.</summary>
    int Dbmod { get; }

    /// <summary>The handle that the next new object will get.</summary>
    long NextHandle { get; }

    int OpenTransactions { get; }

    IDisposable LockDocument();

    /// <summary>Starts a transaction inside any that is open. Scripts get the innermost as their Transaction.</summary>
    void StartTransaction();

    /// <summary>Ends the innermost transaction, whoever started it.</summary>
    void EndTransaction(bool commit);

    /// <summary>Reports the handle of every object that is modified or erased, until disposed.</summary>
    IDisposable WatchEdits(Action<long> edited);

    /// <summary>Null when no object has the handle. Needs an open transaction.</summary>
    DrawingObject? Find(long handle);

    /// <summary>Needs an open transaction.</summary>
    (string? Name, string? Layer) Describe(long handle);

    void ClearDbmod();

    void Save(string path);
}

public enum ObjectKind
{
    /// <summary>What a user would name: an entity, a layer, a style, a point group.</summary>
    Item,

    /// <summary>A block's definition, which is an item when it comes or goes and a container when its content changes.</summary>
    Block,

    /// <summary>A table, dictionary, vertex or the like, which changes as a side effect.</summary>
    Container,
}

/// <param name="Owner">The owner's handle, or 0.</param>
public sealed record DrawingObject(long Handle, string Type, ObjectKind Kind, bool IsErased, long Owner);
