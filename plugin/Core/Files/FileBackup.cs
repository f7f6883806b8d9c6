namespace CadBridge.Core;

/// <summary>Where the earlier contents of a file are kept.</summary>
public static class FileBackup
{
    public const string UsualSuffix = ".bak";

    /// <summary>The backup that each save replaces.</summary>
    public static string Beside(string path, FileKind? kind) => path + (kind?.IsKindOf(path) == true ? kind.BackupSuffix : UsualSuffix);

    /// <summary>A free name for a file that is about to be converted, which no later save replaces.</summary>
    /// <param name="format">A word for the version that the file has now.</param>
    public static string ForOriginal(string path, FileKind? kind, string format) => Enumerable.Range(1, int.MaxValue)
        .Select(number => Path.ChangeExtension(path, FormattableString.Invariant($"{format}-{number}{Path.GetExtension(path)}")))
        .Select(numbered => Beside(numbered, kind))
        .First(candidate => !Path.Exists(candidate));

    /// <summary>Copies a document's file, as last saved, into a folder under a name that no other copy has.</summary>
    internal static string Copy(string path, string folder)
    {
        if (path.Length == 0 || !File.Exists(path))
        {
            throw new CadException(Codes.SavePathRequired, "The document has no file to back up. Save it first.");
        }

        var target = UniqueIn(folder, path);
        try
        {
            PrivateFile.Copy(path, target, flushToDisk: true);
            return target;
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw new CadException(
                Codes.BackupFailed, $"Cannot back up to \"{folder}\": {error.Message} Choose another backupDirectory.", error);
        }
    }

    private static string UniqueIn(string folder, string path)
    {
        var stamp = FormattableString.Invariant($"{DateTime.UtcNow:yyyyMMdd-HHmmss}-{Guid.NewGuid().ToString("N")[..6]}");
        return Path.Combine(folder, $"{Path.GetFileNameWithoutExtension(path)}.{stamp}{Path.GetExtension(path)}");
    }
}
