namespace CadBridge.Core;

/// <summary>
/// The one route by which a user's file is written: a draft beside it, checks, a backup, and a rename.
/// Whenever the process dies, the target is the old file or the new one, whole.
/// </summary>
public sealed record FileTarget(string Path)
{
    /// <summary>Whether a file that exists may be replaced.</summary>
    public bool Overwrite { get; init; }

    /// <summary>What the caller must do to have a file replaced.</summary>
    public string WayToReplace { get; init; } = "set overwrite";

    /// <summary>The host's own kind of file. If the target is one, its backup is named as the host names it.</summary>
    public FileKind? Kind { get; init; }

    /// <summary>Whether a missing folder is made, and not taken for a slip.</summary>
    public bool MakesFolder { get; init; }

    /// <summary>For a document's own file: what it held when last read or written. Anything else there is not replaced.</summary>
    public FileStamp? Known { get; init; }

    /// <summary>Set by a CAD program for the file that it has open itself, whose locks are its own.</summary>
    public bool IsHeldByUs { get; init; }

    /// <summary>Asked after the draft: a word for the old file's format, if this save converts it. It is then kept.</summary>
    public Func<string?>? ConvertedFrom { get; init; }

    /// <summary>Called with the draft just before it takes the target's place.</summary>
    public Action<string>? BeforeReplacing { get; init; }

    /// <summary>The code for a failure of the disk.</summary>
    public string FailureCode { get; init; } = Codes.SaveFailed;

    /// <summary>Throws if the file must not, or cannot, be written.</summary>
    public void Require() => Reporting(RequireWritable);

    /// <summary>Returns the path of the backup, or null if there was no file.</summary>
    /// <param name="writeDraft">Fills the empty file at the path given, and throws unless that then holds everything.</param>
    public string? Write(Action<string> writeDraft) => Reporting(() =>
    {
        var target = RequireWritable();
        var draft = Sibling(target, Guid.NewGuid().ToString("N"));
        try
        {
            // Made here, since a native writer may give no reason when it cannot create a file.
            File.Create(draft).Dispose();
            CopyPermissions(target, draft);
            writeDraft(draft);
            CopyPermissions(target, draft);
            using (var written = File.OpenWrite(draft))
            {
                written.Flush(flushToDisk: true);
            }

            using var turn = TakeTurn(target);
            RequireWritable();
            BeforeReplacing?.Invoke(draft);
            return Publish(draft, target);
        }
        finally
        {
            PrivateFile.TryDelete(draft);
        }
    });

    private static string Sibling(string target, string key) =>
        System.IO.Path.Combine(System.IO.Path.GetDirectoryName(target)!, $".cadbridge-{key[..12]}.tmp");

    private static void CopyPermissions(string target, string draft)
    {
        if (!OperatingSystem.IsWindows() && File.Exists(target))
        {
            File.SetUnixFileMode(draft, File.GetUnixFileMode(target));
        }
    }

    // Two hosts that save at once would otherwise both find the file unchanged.
    private static FileStream TakeTurn(string target)
    {
        var path = Sibling(target, Sha256Text.Of(System.IO.Path.GetFileName(target).ToUpperInvariant()));
        try
        {
            return new(path, FileMode.OpenOrCreate, FileAccess.Write, FileShare.None, bufferSize: 1, FileOptions.DeleteOnClose);
        }
        catch (IOException error) when (FileLocks.IsSharingViolation(error))
        {
            throw new CadException(Codes.DrawingReadOnly, $"Another host is saving \"{target}\". Save to another path.", error);
        }
    }

    private string RequireWritable()
    {
        FilePaths.RequirePlainName(Path);
        var file = FilePaths.Target(Path);
        if (MakesFolder)
        {
            file.Directory!.Create();
        }

        FileKind.RequireFolder(file.FullName);
        if (Directory.Exists(file.FullName))
        {
            throw CadException.Invalid($"\"{Path}\" is a folder. Give the name of a file.");
        }

        if (file.Exists && !Overwrite)
        {
            throw new CadException(Codes.FileExists, $"\"{Path}\" already exists. Choose another path, or {WayToReplace} to replace it.");
        }

        if (file is { Exists: true, IsReadOnly: true })
        {
            throw new CadException(Codes.DrawingReadOnly, $"\"{Path}\" is read-only. Choose another path.");
        }

        if (!IsHeldByUs)
        {
            FileLocks.RequireNone(Path, file.FullName);
        }

        return Known is not null && Known.IsOutdatedBy(FileStamp.Of(Path))
            ? throw new CadException(
                Codes.FileChanged,
                $"\"{Path}\" changed on disk after it was opened, and saving would lose that change. "
                + "Save to another path; your edits are still here.")
            : file.FullName;
    }

    private string? Publish(string draft, string target)
    {
        if (!File.Exists(target))
        {
            File.Move(draft, target);
            return null;
        }

        var backup = ConvertedFrom?.Invoke() is { } format
            ? FileBackup.ForOriginal(target, Kind, format)
            : FileBackup.Beside(target, Kind);
        FileLocks.RequireNotHeld(backup, FileShare.ReadWrite | FileShare.Delete);
        try
        {
            File.Replace(draft, target, backup, ignoreMetadataErrors: true);
            return backup;
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            // Windows replaces in two steps, and can fail between them.
            if (!File.Exists(target) && File.Exists(backup))
            {
                File.Move(backup, target);
            }

            // A program that only reads a file can still keep it from being renamed.
            FileLocks.RequireNotHeld(target, FileShare.None);
            FileLocks.RequireNotHeld(backup, FileShare.None);
            throw new IOException($"It could not be moved to its backup \"{backup}\". {error.Message}", error);
        }
    }

    private T Reporting<T>(Func<T> work)
    {
        try
        {
            return work();
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw new CadException(
                FailureCode, $"Cannot write \"{Path}\": {error.Message} Nothing was lost; choose another path.", error);
        }
    }
}
