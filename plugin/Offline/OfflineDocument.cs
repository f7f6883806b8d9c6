using System.Text.Json.Nodes;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>A document that lives in one file, with no CAD program. Saving it and keeping its unsaved work are done here.</summary>
public abstract class OfflineDocument : IHostDocument, IDocumentFile
{
    private Guid id;
    private OfflineHost? host;
    private EditLog? log;
    private SavedFile? scriptSave;

    public FileKind Kind => Host.FileKind;

    public string FilePath => Log.State.File.Path;

    public DocumentIdentity Identity => new(FilePath, id);

    public bool HasUnsavedChanges => Log.State.HasUnsavedChanges;

    internal EditLog Log => log ?? throw new InvalidOperationException("The document is still being read.");

    private OfflineHost Host => host ?? throw new InvalidOperationException("The document is still being read.");

    private FileTarget OwnFile => new(FilePath) { Overwrite = true, Known = Log.State.File };

    public abstract object? GetService(Type serviceType);

    /// <summary>As <see cref="IHostDocument.Transact"/>. A change that is to stay goes to <see cref="Record"/> first.</summary>
    public abstract void Transact(string undoName, Access access, Func<ITransaction, bool> body);

    public void RequireSavable() => OwnFile.Require();

    public void Save() => scriptSave = Save(FilePath, asCopy: false);

    public virtual void Annotate(JsonObject receipt) => scriptSave?.Annotate(receipt);

    public SavedFile Save(string path, bool asCopy)
    {
        var isOwnFile = FilePaths.AreSame(path, FilePath);
        var target = isOwnFile ? OwnFile : new(path) { Overwrite = true };
        var saved = new SavedFile();
        FileStamp? stamp = null;
        void Announce(string draft)
        {
            stamp = FileStamp.Of(draft) with { Path = target.Path };
            TryAppend(LogRecord.Of(RecordKind.Saving, Log.State.State, stamp));
        }

        target = target with
        {
            Kind = Kind,
            BeforeReplacing = isOwnFile || !asCopy ? Announce : null,
            ConvertedFrom = () => OlderFormatOf(target.Path, saved),
        };
        var backup = target.Write(draft => saved = WriteTo(draft));
        if (stamp is not null)
        {
            Log.MarkSaved(stamp);
            LivesAt(stamp.Path, wasSaved: true);
        }

        return saved with { BackupPath = backup };
    }

    public void Open(string path) => Host.Open(path);

    public void Start(string path) => Host.Open(path);

    public virtual SavedFile WriteVersion(string path, int version) =>
        throw CadException.Invalid("version is for a Rhino model. Leave it out.");

    internal void Attach(OfflineHost owner, EditLog edits, Guid fingerprint)
    {
        (host, log, id) = (owner, edits, fingerprint);
        LivesAt(FilePath, wasSaved: false);
    }

    /// <summary>
    /// Applies a change that was encoded for <see cref="Record"/>. The document was read from the same bytes as then, and has had
    /// every change before this one. Calls to <see cref="Record"/> do nothing meanwhile.
    /// </summary>
    protected internal abstract void Replay(ReadOnlyMemory<byte> change);

    /// <summary>Fills an empty file with the whole document, reads it back, and throws if anything was lost.</summary>
    protected abstract SavedFile WriteTo(string draft);

    /// <summary>The format of a file that is about to be replaced, as in "rhino5", if it is older than what was written.</summary>
    protected virtual string? OlderFormatOf(string path, SavedFile written) => null;

    /// <summary>Tells the document its path, once it is open and after each save.</summary>
    protected virtual void LivesAt(string path, bool wasSaved)
    {
    }

    /// <summary>Makes a change survive a kill. Call it just before committing, and roll back if it throws.</summary>
    /// <param name="state">For a host with undo: a number for the contents after the change, 0 being the file as opened.</param>
    protected void Record(Func<ReadOnlyMemory<byte>> encode, long? state = null)
    {
        try
        {
            log?.Append(new(RecordKind.Edit, state ?? log.State.Edits + 1, encode()));
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw new CadException(
                Codes.FileError,
                $"The change was not made, because the edit log cannot be written: {error.Message} "
                + "Earlier edits are still here. Save the document, free some disk space, and try again.",
                error);
        }
    }

    // A full disk under the log must not stop a save to another.
    private void TryAppend(LogRecord record)
    {
        try
        {
            Log.Append(record);
        }
        catch (IOException)
        {
        }
    }
}
