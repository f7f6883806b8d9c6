namespace CadBridge.Core;

internal static class FileBackup
{
    /// <summary>Copies a document's file, as last saved, into a folder under a name that no other copy has.</summary>
    public static string Copy(string path, string folder)
    {
        if (path.Length == 0 || !File.Exists(path))
        {
            throw new CadException(Codes.SavePathRequired, "The document has no file to back up. Save it first.");
        }

        var stamp = FormattableString.Invariant($"{DateTime.UtcNow:yyyyMMdd-HHmmss}-{Guid.NewGuid().ToString("N")[..6]}");
        var target = Path.Combine(folder, $"{Path.GetFileNameWithoutExtension(path)}.{stamp}{Path.GetExtension(path)}");
        try
        {
            Directory.CreateDirectory(folder);

            // The host keeps its file open for writing, so it can only be read with full sharing.
            using var source = File.Open(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
            using var copy = File.Open(target, FileMode.CreateNew);
            source.CopyTo(copy);
            copy.Flush(flushToDisk: true);
            return target;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            PrivateFile.TryDelete(target);
            throw new CadException(
                Codes.BackupFailed, $"Cannot back up to \"{folder}\": {error.Message} Choose another backupDirectory.", error);
        }
    }
}
