namespace CadBridge.Modeling;

/// <summary>Stored in edit logs, so each keeps its number.</summary>
internal enum AssetKind
{
    RenderMaterial = 1,
    RenderTexture = 2,
    EmbeddedFile = 3,
    TextureMapping = 4,
}

/// <param name="Key">An id, or an embedded file's path.</param>
/// <param name="Checksum">An embedded file's length and CRC.</param>
internal readonly record struct AssetName(AssetKind Kind, string Key, long Checksum = 0);

/// <summary>Something that objects name and that Rhino's API cannot move between files, as the bytes that a file holds.</summary>
internal sealed record Asset(AssetName Name, byte[] Bytes)
{
    /// <summary>Every asset in a file. Only those of version 5 or later can be written into another.</summary>
    public static List<Asset> AllIn(ArchiveChunks archive)
    {
        var render = RenderData.Read(archive);
        var mappings = archive.Inside(ArchiveChunks.MappingTable).Where(record => !record.IsShort);
        return [.. render?.Contents() ?? [], .. render?.Files ?? [], .. mappings.Select(record => Mapping(archive, record))];
    }

    // A mapping's data is a chunk that starts with a version and the id.
    private static Asset Mapping(ArchiveChunks archive, Chunk record)
    {
        const int VersionBytes = 8;
        var start = archive.DataOfObject(record).Start + sizeof(uint) + archive.ValueBytes;
        var id = new Guid(archive.BytesAt(start + VersionBytes, 16));
        return new(new(AssetKind.TextureMapping, id.ToString()), archive.Whole(record));
    }
}
