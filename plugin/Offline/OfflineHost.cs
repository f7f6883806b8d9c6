using System.Text.Json.Serialization;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>A host with no CAD program: one file at a time, whose acknowledged edits survive the process.</summary>
/// <param name="home">The user's folder for cadbridge, <see cref="BridgeOptions.Home"/>.</param>
[HandlersIn(typeof(DocumentFiles))]
public abstract class OfflineHost(string home) : ICadHost, IRecovery, IDisposable
{
    private readonly LogFolders logs = new(home);
    private volatile OfflineDocument? document;

    /// <summary>Raised when a document has been opened, or saved under what may be another name.</summary>
    internal event Action<OpenDocument>? DocumentMoved;

    public abstract HostKind Kind { get; }

    public abstract FileKind FileKind { get; }

    public abstract string Product { get; }

    public virtual IEnumerable<JsonConverter> JsonConverters => [];

    public bool IsHeadless => true;

    public IMainThread MainThread => Thread;

    public DocumentIdentity? ActiveDocument => document?.Identity;

    public Recoverable? Recoverable => document?.Log.State.File is { } file ? Describe(LeftFor(file.Path), file) : null;

    internal ModelThread Thread { get; } = new();

    internal string RecoveryFolder => logs.Own;

    public abstract object? GetService(Type serviceType);

    public IHostDocument? OpenActiveDocument() => document;

    /// <summary>Opens a file, or starts an empty document if it is missing. The one in hand stays if that fails.</summary>
    public void Open(string path) => Open(path, Guid.NewGuid());

    public bool CanRecover(string path) => LeftFor(path).Count > 0;

    public Recovered Recover(string path)
    {
        var left = LeftFor(path).FirstOrDefault() ?? throw new CadException(
            Codes.NotFound, $"No stopped host left unsaved work on \"{path}\". Open it without recover.");
        var now = FileStamp.Of(path);
        var isWhole = Restore(new(path, left.Path, Guid.NewGuid()));
        var state = document!.Log.State;
        var note = Sentences.Join(
            isWhole ? null : "The edit log was damaged, and the edits after the damage are lost.",
            state.File.IsOutdatedBy(now) ? "The file has changed since, and is left as it is. Save to another path." : null);
        return new(state.EditsSinceSave, note);
    }

    public void DiscardRecovery(string path)
    {
        if (LeftFor(path) is [var newest, ..])
        {
            EditLog.Delete(newest.Path);
        }
    }

    /// <summary>Leaves the edit log for the next host if anything is unsaved, and otherwise removes it.</summary>
    public void Dispose()
    {
        document?.Log.Dispose();
        if (document is { HasUnsavedChanges: false })
        {
            document.Log.Discard();
        }

        GC.SuppressFinalize(this);
    }

    /// <summary>Takes up the document of a host that has died, so that its callers notice no change.</summary>
    internal void CarryOn(OpenDocument predecessor)
    {
        try
        {
            if (!Restore(predecessor))
            {
                Dispose();
                throw new CadException(Codes.FileError, $"The edit log of \"{predecessor.Path}\" is damaged.");
            }
        }
        catch (IOException) when (!File.Exists(predecessor.LogPath))
        {
            // Any host clears away a log that holds nothing unsaved.
            Open(predecessor.Path, predecessor.Fingerprint);
        }
    }

    /// <param name="source">A private copy of the file, to read from. Null starts an empty document.</param>
    /// <param name="path">The file itself, to name in messages.</param>
    protected abstract OfflineDocument Read(string? source, string path);

    private static Recoverable? Describe(List<LeftLog> left, FileStamp file)
    {
        if (left is not [var newest, ..])
        {
            return null;
        }

        var note = "A host stopped with unsaved edits to this file. "
            + "open_document with its path and recover: true restores them; discard_recovery: true drops them."
            + (newest.State.File.IsOutdatedBy(file) ? " The file has changed since, so they can be saved only to another path." : "")
            + (left.Count > 1 ? $" The work of {left.Count - 1} earlier host(s) is offered after that." : "");
        return new(newest.State.EditsSinceSave, newest.Time, note);
    }

    private static void ReplayOn(OfflineDocument restored, ReadOnlyMemory<byte> change, string logPath)
    {
        try
        {
            restored.Replay(change);
        }
        catch (Exception error)
        {
            throw new CadException(
                Codes.FileError, $"An edit in \"{logPath}\" cannot be repeated: {error.Message} The log is kept as it is.", error);
        }
    }

    private List<LeftLog> LeftFor(string path) => logs.LeftFor(path, FileKind, document?.Log);

    private void Open(string path, Guid fingerprint)
    {
        FileKind.Require(path);
        var log = logs.Start(path);
        try
        {
            Activate(Read(log.BasePath, path), log, fingerprint);
        }
        catch
        {
            log.Discard();
            throw;
        }
    }

    /// <returns>False if damage kept the last edits from being read.</returns>
    private bool Restore(OpenDocument left)
    {
        var log = EditLog.Resume(left.LogPath);
        try
        {
            var restored = Read(log.BasePath, left.Path);
            var isWhole = log.Replay(change => ReplayOn(restored, change, left.LogPath));
            Activate(restored, log, left.Fingerprint);
            return isWhole;
        }
        catch
        {
            log.Dispose();
            throw;
        }
    }

    private void Activate(OfflineDocument opened, EditLog log, Guid fingerprint)
    {
        void Announce() => DocumentMoved?.Invoke(new(opened.FilePath, log.LogPath, fingerprint));
        opened.Attach(this, log, fingerprint);
        log.Saved += Announce;
        var before = document;
        document = opened;
        Announce();
        before?.Log.Discard();
    }
}
