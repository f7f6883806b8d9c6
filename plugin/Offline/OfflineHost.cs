using System.Text.Json.Serialization;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>A host with no CAD program: one file at a time, whose acknowledged edits survive the process.</summary>
/// <param name="home">The user's folder for cadbridge, <see cref="BridgeOptions.Home"/>.</param>
public abstract class OfflineHost(string home) : ICadHost, IRecovery, IDisposable
{
    private readonly LogFolders logs = new(home);
    private volatile OfflineDocument? document;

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
    public void Open(string path)
    {
        FileKind.Require(path);
        var log = logs.Start(path);
        try
        {
            Activate(Read(log.BasePath, path), log);
        }
        catch
        {
            log.Discard();
            throw;
        }
    }

    public Recovered Recover(string path)
    {
        var left = LeftFor(path).FirstOrDefault() ?? throw new CadException(
            Codes.NotFound, $"No stopped host left unsaved work on \"{path}\". Open it without recover.");
        var now = FileStamp.Of(path);
        var log = EditLog.Resume(left.Path);
        try
        {
            var restored = Read(log.BasePath, path);
            var isWhole = log.Replay(change => ReplayOn(restored, change, left));
            Activate(restored, log);
            string?[] notes =
            [
                isWhole ? null : "The edit log was damaged, and the edits after the damage are lost.",
                log.State.File.IsOutdatedBy(now) ? "The file has changed since, and is left as it is. Save to another path." : null,
            ];
            return new(log.State.EditsSinceSave, notes.Any(note => note is not null) ? string.Join(' ', notes.OfType<string>()) : null);
        }
        catch
        {
            log.Dispose();
            throw;
        }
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

    private static void ReplayOn(OfflineDocument restored, ReadOnlyMemory<byte> change, LeftLog left)
    {
        try
        {
            restored.Replay(change);
        }
        catch (Exception error)
        {
            throw new CadException(
                Codes.FileError, $"An edit in \"{left.Path}\" cannot be repeated: {error.Message} The log is kept as it is.", error);
        }
    }

    private List<LeftLog> LeftFor(string path) => logs.LeftFor(path, document?.Log);

    private void Activate(OfflineDocument opened, EditLog log)
    {
        opened.Attach(this, log);
        var before = document;
        document = opened;
        before?.Log.Discard();
    }
}
