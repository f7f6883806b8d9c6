using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>The textures, embedded files and mappings that imports brought, which Rhino3dm cannot add to a file.</summary>
internal sealed class AssetStore(HeadlessModel model)
{
    private readonly List<Asset> added = [];

    public IEnumerable<AssetName> Names => model.Source.Assets.Concat(added.Select(asset => asset.Name));

    public void Add(Asset asset) => model.Log.Apply(
        () => added.Add(asset),
        () => added.RemoveAt(added.Count - 1),
        log => log.Begin(EditKind.AddAsset).Number((int)asset.Name.Kind).Text(asset.Name.Key).Wide(asset.Name.Checksum).Bytes(asset.Bytes),
        asset.Name);

    /// <summary>Completes a file that openNURBS has just written.</summary>
    public void WriteTo(string draft)
    {
        var paths = model.Source.Assets.Where(name => name.Kind == AssetKind.EmbeddedFile).ToList();
        if (added.Count + paths.Count == 0)
        {
            return;
        }

        ArchiveEditor.Rewrite(draft, (archive, table) => table.Code == ArchiveChunks.MappingTable
            ? [.. archive.Inside(table).Where(record => !record.IsShort).Select(archive.Whole), .. AddedMappings()]
            : RenderData.IsIn(archive, table) && RenderData.Read(archive) is { } written
                ? WithPaths(written, paths).With(added).Replacing(archive, table)
                : null);
    }

    // openNURBS respells an embedded file's path for this system, and Rhino then no longer finds it by a texture's path.
    private static RenderData WithPaths(RenderData written, List<AssetName> originals) =>
        written.Files.Select(file => file.Name.Checksum).SequenceEqual(originals.Select(name => name.Checksum))
            ? written with { Files = [.. written.Files.Zip(originals, (file, name) => file with { Name = name })] }
            : written;

    private IEnumerable<byte[]> AddedMappings() =>
        added.Where(asset => asset.Name.Kind == AssetKind.TextureMapping).Select(asset => asset.Bytes);
}
