namespace CadBridge.Core;

/// <summary>
/// The commands of a host whose document is an <see cref="IDocumentFile"/>. Nothing is overwritten or dropped unless the caller asks.
/// </summary>
public static class DocumentFiles
{
    [McpCommand("save_document", Access.Standalone)]
    public static object Save(SaveArguments arguments, IDocumentFile document, CommandContext context)
    {
        var own = document.FilePath;
        var path = context.Policy.RequirePath(arguments.Path
            ?? (own.Length > 0 ? own : throw new CadException(Codes.SavePathRequired, "The document has never been saved. Give a path.")));
        document.Kind.Require(path);
        if (!FilePaths.AreSame(path, own))
        {
            new FileTarget(path) { Overwrite = arguments.Overwrite }.Require();
        }
        else if (arguments.Version is not null)
        {
            throw CadException.Invalid("version writes a copy, since an older file holds less. Give a path other than the document's own.");
        }
        else if (arguments.Copy)
        {
            throw CadException.Invalid("A copy needs a path other than the document's own.");
        }
        else
        {
            // Another spelling would rename the file. The policy is asked again, since a hard link can lead anywhere.
            path = context.Policy.RequirePath(own);
        }

        var saved = arguments.Version is { } version
            ? SaveVersion(new(path) { Overwrite = arguments.Overwrite, Kind = document.Kind }, version, document)
            : document.Save(path, arguments.Copy);
        return new { Success = true, Path = path, saved.Version, Bytes = FilePaths.Target(path).Length, saved.BackupPath, saved.Note };
    }

    [McpCommand("open_document", Access.Standalone)]
    public static object Open(OpenArguments arguments, IDocumentFile document, CommandContext context)
    {
        var path = context.Policy.RequirePath(arguments.Path);
        document.Kind.Require(path);
        if (arguments is { Recover: true, DiscardRecovery: true })
        {
            throw CadException.Invalid("Set recover or discard_recovery, not both.");
        }

        if (arguments.New && (arguments.Recover || File.Exists(path)))
        {
            throw CadException.Invalid("new takes a path where there is no file yet, and no recover. Choose another, or leave new out.");
        }

        if (document.HasUnsavedChanges && !arguments.DiscardChanges)
        {
            throw new CadException(
                Codes.DrawingNotClean,
                "The open document has unsaved changes. Call save_document first, or set discard_changes to lose them.");
        }

        try
        {
            var recovery = context.Host as IRecovery;
            var recovered = OpenOrRecover(path, arguments, document, recovery);
            var isReadOnly = FilePaths.Target(path) is { Exists: true, IsReadOnly: true };
            var note = Sentences.Join(
                recovered?.Note,
                recovery?.Recoverable?.Note,
                isReadOnly ? "The file is read-only: to keep edits, give save_document another path." : null);
            return new { Success = true, Path = path, RecoveredEdits = recovered?.Edits, Note = note };
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw Unreadable(path, error);
        }
    }

    public static CadException Unreadable(string path, Exception error) => new(
        Codes.FileError,
        error is IOException failure && FileLocks.IsSharingViolation(failure)
            ? $"Cannot read \"{path}\": another program has locked it. Close it there, and try again."
            : $"Cannot read \"{path}\": {error.Message}",
        error);

    private static SavedFile SaveVersion(FileTarget target, int version, IDocumentFile document)
    {
        using var scratch = new ScratchFolder();
        var copy = scratch.PathOf(Path.GetFileName(target.Path));
        return document.WriteVersion(copy, version) with
        {
            BackupPath = target.Write(draft => ScratchFolder.Deliver(copy, draft)),
            Note = "This is a copy. The document stays in its own file.",
        };
    }

    private static Recovered? OpenOrRecover(string path, OpenArguments arguments, IDocumentFile document, IRecovery? recovery)
    {
        if (arguments.Recover)
        {
            return recovery?.Recover(path) ?? throw new CadException(
                Codes.Unsupported, "Only a headless host keeps an edit log. Start cadbridge-headless on the file, and recover it there.");
        }

        if (arguments.New)
        {
            new FileTarget(path) { FailureCode = Codes.FileError }.Require();
            document.Start(path);
        }
        else if (File.Exists(path))
        {
            document.Open(path);
        }
        else if (!arguments.DiscardRecovery || !FilePaths.AreSame(path, document.FilePath))
        {
            var advice = recovery?.CanRecover(path) == true
                ? "A host stopped with unsaved edits to it: set recover to restore them, or new with discard_recovery to drop them."
                : "Check the path, or set new to start an empty document.";
            throw new CadException(Codes.FileError, $"\"{path}\" does not exist. {advice}");
        }

        if (arguments.DiscardRecovery)
        {
            recovery?.DiscardRecovery(path);
        }

        return null;
    }

    public sealed record SaveArguments(string? Path = null, bool Overwrite = false, bool Copy = false, int? Version = null);

    public sealed record OpenArguments(
        string Path, bool DiscardChanges = false, bool Recover = false, bool DiscardRecovery = false, bool New = false);
}
