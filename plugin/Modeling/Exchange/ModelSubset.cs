using System.Text;
using Rhino.DocObjects;
using Rhino.FileIO;

namespace CadBridge.Modeling;

/// <summary>
/// An export starts as a copy of the whole model, so that its objects keep all that they use. It goes to other people,
/// so everything else is cut: whatever is not known to be needed, and not merely what is known to be private.
/// </summary>
internal static class ModelSubset
{
    // Type codes from opennurbs_3dm.h. The preview, notes, authors, the file's name and the site's location are not among them.
    private static readonly uint[] KeptRecords =
    [
        0xA0000026, // The version of openNURBS.
        0x20008024, // The application.
        0x20008031, // Units and tolerances.
        0x20008032, // How surfaces are meshed.
        0x20008034, // How annotations are scaled.
        0x20008037, // Views: by then only the layouts and clipped views that objects belong to.
    ];

    private static readonly uint[] EntryTables =
    [
        ArchiveChunks.Comment, ArchiveChunks.MaterialTable, ArchiveChunks.LinetypeTable, ArchiveChunks.LayerTable, ArchiveChunks.GroupTable,
        ArchiveChunks.FontTable, ArchiveChunks.StyleTable, ArchiveChunks.LightTable, ArchiveChunks.HatchPatternTable,
        ArchiveChunks.BlockTable, ArchiveChunks.ObjectTable,
    ];

    /// <summary>Leaves in a 3dm file only these objects and what they need.</summary>
    public static void Cut(string path, int version, IEnumerable<ModelObject> objects)
    {
        var (assets, paths) = ArchiveChunks.Read(path, archive => (Asset.AllIn(archive), WindowsPaths.In(archive)));
        using var file = File3dm.Read(path)?.WithParentsFrom(path)
            ?? throw new IOException("The copy of the model could not be read back.");
        var parts = Thin(file, objects, assets.Select(asset => asset.Name));
        if (!file.WriteWithLog(path, version, out var log))
        {
            throw new IOException($"openNURBS could not write it. {log}".Trim());
        }

        paths.RestoreIn(path);
        Strip(path, parts, assets);
        using var written = File3dm.Read(path);
        if (written?.Objects.Count != file.Objects.Count)
        {
            throw new IOException("The export could not be read back whole.");
        }
    }

    /// <summary>The first half of <see cref="Cut"/>, in memory. openNURBS renumbers what is left as it writes.</summary>
    public static NeededParts Thin(File3dm file, IEnumerable<ModelObject> objects, IEnumerable<AssetName> assets)
    {
        var parts = new NeededParts(file, objects.Select(item => item.Id), assets);
        void KeepNeeded<T>(File3dmCommonComponentTable<T> table)
            where T : ModelComponent => table.Where(entry => !parts.Contains(entry.Id)).ToList().ForEach(entry => table.Delete(entry));

        KeepNeeded(file.AllInstanceDefinitions);
        file.Objects.Delete(file.Objects.Select(item => item.Attributes.ObjectId).Where(id => !parts.Contains(id)).ToList());
        KeepNeeded(file.AllLayers);
        KeepNeeded(file.AllGroups);
        KeepNeeded(file.AllMaterials);
        KeepNeeded(file.AllLinetypes);
        KeepNeeded(file.AllHatchPatterns);
        KeepNeeded(file.AllDimStyles);
        for (var index = file.AllViews.Count - 1; index >= 0; index--)
        {
            if (file.AllViews[index].Viewport.Id is var id && (id == Guid.Empty || !parts.Contains(id)))
            {
                file.AllViews.Delete(index);
            }
        }

        file.StartSectionComments = "";
        return parts;
    }

    /// <summary>The second half, on the written file: what Rhino's API cannot take out.</summary>
    public static void Strip(string path, NeededParts parts, IReadOnlyList<Asset> assets)
    {
        var needed = parts.Mentions.Needed(assets);
        ArchiveEditor.Rewrite(path, (archive, table) => RecordsToKeep(archive, table, needed, parts.Mentions));
    }

    private static IReadOnlyList<byte[]>? RecordsToKeep(ArchiveChunks archive, Chunk table, List<Asset> needed, Mentions mentions)
    {
        switch (table.Code)
        {
            case var code when EntryTables.Contains(code):
                return null;
            case ArchiveChunks.PropertiesTable or ArchiveChunks.SettingsTable:
                return [.. archive.Inside(table).Where(record => KeptRecords.Contains(record.Code)).Select(archive.Whole)];
            case ArchiveChunks.MappingTable:
                return [.. needed.Where(asset => asset.Name.Kind == AssetKind.TextureMapping).Select(asset => asset.Bytes)];
            case ArchiveChunks.BitmapTable:
                var bitmaps = archive.Inside(table).Where(record => !record.IsShort);
                return [.. mentions.FilesAmong(bitmaps, record => PathOfBitmap(archive, record)).Select(archive.Whole)];
            case ArchiveChunks.PlugInTable when RenderData.IsIn(archive, table)
                && needed.Exists(asset => asset.Name.Kind != AssetKind.TextureMapping):
                return RenderData.Empty.With(needed).Replacing(archive, table);
            default:
                return [];
        }
    }

    // An embedded picture of Rhino 4 or 5 starts with a byte for its version, and then its path.
    private static string PathOfBitmap(ArchiveChunks archive, Chunk record)
    {
        var data = archive.DataOfObject(record);
        var length = Math.Min(BitConverter.ToUInt32(archive.BytesAt(data.Start + 1, sizeof(uint))) * 2L, data.Value - 1 - sizeof(uint));
        return Encoding.Unicode.GetString(archive.BytesAt(data.Start + 1 + sizeof(uint), (int)length)).TrimEnd('\0');
    }
}
