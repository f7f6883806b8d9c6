using Rhino.FileIO;

namespace CadBridge.Modeling;

/// <summary>
/// As it reads a file, openNURBS forgets the parent of a layer that comes before that parent in the table, as one does that was
/// moved under a newer layer. The file itself is right.
/// </summary>
internal static class LayerParents
{
    private const int IdBytes = 16;

    /// <summary>Gives each layer the parent that the file it was read from names.</summary>
    public static File3dm WithParentsFrom(this File3dm file, string path) => ArchiveChunks.Read(path, archive =>
    {
        var records = archive.Inside(ArchiveChunks.LayerTable).Where(record => !record.IsShort).Select(archive.Whole);
        return file.WithParents(file.AllLayers.Zip(records, (layer, record) => (layer.Id, ParentIn(record, layer.Id))));
    });

    /// <summary>Gives each layer the parent that it has in the model of which this one is a copy.</summary>
    public static File3dm WithParentsFrom(this File3dm copy, File3dm original) =>
        copy.WithParents(original.AllLayers.Select(layer => (layer.Id, layer.ParentLayerId)));

    private static File3dm WithParents(this File3dm file, IEnumerable<(Guid Id, Guid ParentId)> stored)
    {
        var layers = file.AllLayers.ToDictionary(layer => layer.Id);
        foreach (var (id, parentId) in stored.Where(entry => entry.ParentId != entry.Id && layers.ContainsKey(entry.ParentId)).ToList())
        {
            if (layers.GetValueOrDefault(id) is { } layer && layer.ParentLayerId == Guid.Empty)
            {
                layer.ParentLayerId = parentId;
            }
        }

        return file;
    }

    // ON_Layer::Write puts the parent's id right after the layer's own. The oldest files have neither.
    private static Guid ParentIn(ReadOnlySpan<byte> record, Guid id) =>
        record.IndexOf(id.ToByteArray()) is >= 0 and var start && start + (2 * IdBytes) <= record.Length
            ? new(record.Slice(start + IdBytes, IdBytes))
            : Guid.Empty;
}
