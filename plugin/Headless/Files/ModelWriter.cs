using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>Writes a model in the oldest version, from its own on, that reads back whole.</summary>
internal static class ModelWriter
{
    // openNURBS seeks back in its file for every chunk, so writing in memory is several times faster, but holds the bytes twice.
    private const long MaxBytesInMemory = 400 << 20;

    /// <param name="only">For an export: these objects and what they need, and nothing else of the model.</param>
    public static SavedFile Write(
        HeadlessModel model, string draft, IReadOnlyList<ModelObject>? only = null, long maxBytesInMemory = MaxBytesInMemory)
    {
        var own = model.Source.Version;
        string? loss = null;
        for (var version = Math.Max(own, SourceFile.OldestWritableVersion); version <= SourceFile.NewestVersion; version++)
        {
            if (TryWrite(version, model, draft, only, maxBytesInMemory) is not { } lost)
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

    public static SavedFile WriteVersion(HeadlessModel model, string draft, int version, IReadOnlyList<ModelObject>? only = null) =>
        TryWrite(version, model, draft, only, MaxBytesInMemory) is { } loss
            ? throw new CadException(
                Codes.SaveFailed, $"Nothing was written, because version {version} would lose or alter {loss}. Choose a later version.")
            : new(version);

    // Gives the first thing that the file lacks, or null.
    private static string? TryWrite(int version, HeadlessModel model, string draft, IReadOnlyList<ModelObject>? only, long maxBytesInMemory)
    {
        var inMemory = (only ?? model.Objects).Sum(item => (long)item.StoredGeometry.MemoryEstimate()) < maxBytesInMemory;
        var parts = WriteAs(version, model, draft, only, inMemory);
        using var written = File3dm.Read(draft) ?? throw new IOException("The new file could not be read back.");
        return ReadBack.FindLoss(model, written, isMeant: id => parts?.Contains(id) != false);
    }

    // openNURBS drops what plug-ins stored in the oldest versions.
    private static string PlugInNote(HeadlessModel model, string draft) =>
        model.Source.PlugIns.Except(ArchiveOutline.Read(draft)?.PlugIns ?? []).Any()
            ? " The settings that its plug-ins kept in it could not be carried over."
            : "";

    // The copy is freed before the draft is read back, so that a save holds one more model and not two.
    private static NeededParts? WriteAs(int version, HeadlessModel model, string draft, IReadOnlyList<ModelObject>? only, bool inMemory)
    {
        using var file = model.Source.Copy();
        model.WriteTo(file);
        var parts = only is null ? null : ModelSubset.Thin(file, only, model.Assets.Names);
        if (inMemory && file.ToByteArray(new() { Version = version }) is { Length: > 0 } bytes)
        {
            File.WriteAllBytes(draft, bytes);
        }
        else if (!file.WriteWithLog(draft, version, out var log))
        {
            throw new IOException($"openNURBS could not write it. Check that the disk has room. {log.Split('\n')[0]}".Trim());
        }

        model.Assets.WriteTo(draft);
        model.Source.Paths.RestoreIn(draft);
        if (parts is null)
        {
            MarkCurrentLayer(model, draft);
        }
        else
        {
            ModelSubset.Strip(draft, parts, ArchiveChunks.Read(draft, Asset.AllIn));
        }

        return parts;
    }

    // Writing closes the gaps that deleted layers leave.
    private static void MarkCurrentLayer(HeadlessModel model, string draft)
    {
        var current = model.CurrentLayer;
        using var stream = File.Open(draft, FileMode.Open, FileAccess.ReadWrite);
        CurrentLayerField.Write(new(stream), model.Layers.Count(layer => layer.Index < current.Index), current.Id);
    }
}
