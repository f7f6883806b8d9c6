using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>Writes beside the target, reads the result back, and only then renames. The target is always a whole file.</summary>
internal static class SafeWriter
{
    // openNURBS seeks back in its file for every chunk, so writing in memory is several times faster, but holds the bytes twice.
    private const long MaxBytesInMemory = 400 << 20;

    /// <param name="beforeReplacing">Throws if the target must not be replaced. Asked before the work and again after it.</param>
    public static (SavedFile Saved, FileStamp Stamp) Write(
        HeadlessModel model, string path, Action beforeReplacing, long maxBytesInMemory = MaxBytesInMemory)
    {
        var draft = "";
        try
        {
            beforeReplacing();
            var target = FilePaths.Target(path).FullName;
            draft = Path.Combine(Path.GetDirectoryName(target)!, $".cadbridge-{Guid.NewGuid():N}.tmp");
            Reserve(draft, target);
            var saved = WriteDraft(
                model, draft, inMemory: model.Objects.Sum(item => (long)item.StoredGeometry.MemoryEstimate()) < maxBytesInMemory);
            var stamp = FileStamp.Of(draft) with { Path = path };
            beforeReplacing();
            return (saved with { BackupPath = Publish(draft, target) }, stamp);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new CadException(
                Codes.SaveFailed, $"Cannot save \"{path}\": {error.Message} Your edits are still here; save to another path.", error);
        }
        finally
        {
            if (File.Exists(draft))
            {
                File.Delete(draft);
            }
        }
    }

    // Made here and not by openNURBS, which gives no reason when it cannot create a file.
    private static void Reserve(string draft, string target)
    {
        File.Create(draft).Dispose();
        if (!OperatingSystem.IsWindows() && File.Exists(target))
        {
            File.SetUnixFileMode(draft, File.GetUnixFileMode(target));
        }
    }

    private static SavedFile WriteDraft(HeadlessModel model, string draft, bool inMemory)
    {
        var own = model.Source.Version;
        string? loss = null;
        for (var version = Math.Max(own, SourceFile.OldestWritableVersion); version <= SourceFile.NewestVersion; version++)
        {
            WriteAs(version, model, draft, inMemory);
            using var written = File3dm.Read(draft) ?? throw new IOException("The new file could not be read back.");
            if (ReadBack.FindLoss(model, written) is not { } lost)
            {
                var reason = loss is null
                    ? $"version {own} is too old to write safely"
                    : $"version {version - 1} would lose or alter {loss}";
                return new(
                    version,
                    Note: version == own
                        ? null
                        : $"Saved as version {version}, which Rhino {own} cannot open: {reason}.{PlugInNote(model, draft)}");
            }

            loss = lost;
        }

        throw new CadException(
            Codes.SaveFailed, $"Nothing was saved, because the file would lose {loss}. Change or delete that, and save again.");
    }

    // openNURBS drops what plug-ins stored in the oldest versions.
    private static string PlugInNote(HeadlessModel model, string draft) =>
        model.Source.PlugIns.Except(ArchiveOutline.Read(draft)?.PlugIns ?? []).Any()
            ? " The settings that its plug-ins kept in it could not be carried over."
            : "";

    // The copy is freed before the draft is read back, so that a save holds one more model and not two.
    private static void WriteAs(int version, HeadlessModel model, string draft, bool inMemory)
    {
        using var file = model.Source.Copy();
        model.WriteTo(file);
        if (inMemory && file.ToByteArray(new() { Version = version }) is { Length: > 0 } bytes)
        {
            File.WriteAllBytes(draft, bytes);
        }
        else if (!file.WriteWithLog(draft, version, out var log))
        {
            throw new IOException($"openNURBS could not write it. Check that the disk has room. {log.Split('\n')[0]}".Trim());
        }

        // Writing closes the gaps that deleted layers leave.
        var current = model.CurrentLayer;
        using var stream = File.Open(draft, FileMode.Open, FileAccess.ReadWrite);
        CurrentLayerField.Write(new(stream), model.Layers.Count(layer => layer.Index < current.Index), current.Id);
        stream.Flush(flushToDisk: true);
    }

    private static string? Publish(string draft, string target)
    {
        if (!File.Exists(target))
        {
            File.Move(draft, target);
            return null;
        }

        // The name that Rhino gives its own backup.
        var backup = target + "bak";
        File.Replace(draft, target, backup);
        return backup;
    }
}
