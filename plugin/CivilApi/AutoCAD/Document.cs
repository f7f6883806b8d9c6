using Autodesk.AutoCAD.EditorInput;

namespace Autodesk.AutoCAD.ApplicationServices;

/// <summary>What the host knows of the open file.</summary>
internal interface IFileFacts
{
    string FilePath { get; }

    Guid Fingerprint { get; }

    bool IsReadOnly { get; }

    bool HasUnsavedChanges { get; }
}

public abstract class Application : Core.Application
{
    private protected Application()
    {
    }
}

public sealed class DocumentCollection
{
    internal DocumentCollection()
    {
    }

    public Document MdiActiveDocument => Document.Active;
}

public sealed class Document : DisposableWrapper
{
    [ThreadStatic]
    private static Document? active;

    internal Document(SiteDrawing drawing, IFileFacts facts) => (Database, Editor, Facts) = (new(drawing, facts), new(this), facts);

    public Database Database { get; }

    public Editor Editor { get; }

    public string Name => Facts.FilePath;

    public bool IsNamedDrawing => true;

    public bool IsReadOnly => Facts.IsReadOnly;

    /// <summary>The document of the call that this thread is running.</summary>
    internal static Document Active => active ?? throw Faults.Status(ErrorStatus.NoDatabase);

    internal IFileFacts Facts { get; }

    public DocumentLock LockDocument() => new();

    internal void Activate() => active = this;
}

/// <summary>One thread has the drawing to itself, so there is nothing to lock.</summary>
public sealed class DocumentLock : IDisposable
{
    internal DocumentLock()
    {
    }

    public void Dispose()
    {
    }
}
