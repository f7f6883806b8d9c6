namespace CadBridge.Core;

/// <summary>The open document as a file, for a host that serves save_document and open_document.</summary>
public interface IDocumentFile
{
    FileKind Kind { get; }

    /// <summary>Empty before the first save.</summary>
    string FilePath { get; }

    bool HasUnsavedChanges { get; }

    /// <summary>Writes to a path that the caller may replace. Unless it is a copy, the document then lives there.</summary>
    SavedFile Save(string path, bool asCopy);

    /// <summary>Makes an existing file the active document. The caller has accepted the loss of unsaved work.</summary>
    void Open(string path);

    /// <summary>Makes an empty document the active one. It lives at a path where there is no file yet.</summary>
    void Start(string path);

    /// <summary>Writes a copy for that version of the program to a new, private file.</summary>
    SavedFile WriteVersion(string path, int version);
}

/// <summary>A host that keeps the unsaved work of hosts that stopped or died.</summary>
public interface IRecovery
{
    /// <summary>The newest such work on the active document's file, or null. Safe on any thread.</summary>
    Recoverable? Recoverable { get; }

    /// <summary>Whether there is such work on a file, which may never have been saved.</summary>
    bool CanRecover(string path);

    /// <summary>Opens a file with the newest such work restored. The caller has accepted the loss of the open document's.</summary>
    Recovered Recover(string path);

    /// <summary>Drops the newest such work on a file, if there is any.</summary>
    void DiscardRecovery(string path);
}

/// <summary>Unsaved work that can be restored.</summary>
/// <param name="Edits">Calls that changed the document after its last save.</param>
public sealed record Recoverable(int Edits, DateTime Time, string Note);

public sealed record Recovered(int Edits, string? Note);
