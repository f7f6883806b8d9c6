using System.Collections.Concurrent;

namespace Autodesk.AutoCAD.Runtime;

public enum ErrorStatus
{
    OK = 0,
    NotApplicable = 2,
    InvalidInput = 3,
    UnknownHandle = 13,
    NullObjectId = 16,
    KeyNotFound = 22,
    InvalidIndex = 24,
    InvalidExtents = 30,
    AlreadyInDB = 26,
    InvalidSymbolTableName = 32,
    WrongObjectType = 34,
    NotOpenForWrite = 45,
    FilerError = 53,
    WasErased = 80,
    OnLockedLayer = 87,
    DuplicateRecordName = 95,
    CannotBeErasedByCaller = 105,
    NoDatabase = 124,
    DegenerateGeometry = 153,
    InvalidLayer = 173,
    NoActiveTransactions = 250,
}

public class Exception(ErrorStatus es) : System.Exception($"e{es}")
{
    public ErrorStatus ErrorStatus => es;
}

public abstract class DisposableWrapper : IDisposable
{
    private protected DisposableWrapper()
    {
    }

    public bool AutoDelete => true;

    public bool IsDisposed { get; private set; }

    /// <summary>Zero: nothing native stands behind these objects.</summary>
    public nint UnmanagedObject => 0;

    public void Dispose()
    {
        Release();
        IsDisposed = true;
    }

    private protected virtual void Release()
    {
    }
}

public abstract class RXObject : DisposableWrapper
{
    private static readonly ConcurrentDictionary<Type, RXClass> Classes = new();

    private protected RXObject()
    {
    }

    public static RXClass GetClass(Type type) => Classes.GetOrAdd(type, static known => new(known));

    public RXClass GetRXClass() => GetClass(GetType());
}

public sealed class RXClass : RXObject
{
    private readonly Type type;

    internal RXClass(Type type) => this.type = type;

    public string DxfName => ApiTypes.DxfName(type);

    public bool IsDerivedFrom(RXClass runtimeClass) => type.IsAssignableTo(runtimeClass.type);
}
