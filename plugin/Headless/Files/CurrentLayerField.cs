using CadBridge.Modeling;
using Rhino;

namespace CadBridge.Headless;

/// <summary>
/// The current layer in a file's settings, which Rhino3dm neither reads nor sets. It is stored twice: as an index,
/// and since Rhino 6 as the first of the six ids that end version 1.7 of the settings' attributes.
/// </summary>
internal static class CurrentLayerField
{
    private const uint IndexCode = 0xA0000038;
    private const uint AttributesCode = 0x20008134;
    private const byte AttributesVersion = 0x17;
    private const int IdsBytes = 6 * 16;

    public static (int Index, Guid Id) Read(ArchiveChunks archive) =>
        ((int)Find(archive, IndexCode).Value, IdsStart(archive) is { } start ? new(archive.BytesAt(start, 16)) : Guid.Empty);

    /// <summary>Changes a file that openNURBS has just written.</summary>
    public static void Write(ArchiveChunks archive, int index, Guid id)
    {
        if (Find(archive, IndexCode) is { Code: IndexCode } chunk)
        {
            archive.Overwrite(chunk.Start - archive.ValueBytes, BitConverter.GetBytes((long)index)[..archive.ValueBytes]);
        }

        if (IdsStart(archive) is { } start)
        {
            // A CRC is linear, so a change to the last bytes that it covers changes it by the CRC of those bytes alone.
            var before = archive.BytesAt(start, IdsBytes);
            byte[] after = [.. id.ToByteArray(), .. before[16..]];
            var crc = BitConverter.ToUInt32(
                archive.BytesAt(start + IdsBytes, sizeof(uint))) ^ RhinoMath.CRC32(0, before) ^ RhinoMath.CRC32(0, after);
            archive.Overwrite(start, [.. after, .. BitConverter.GetBytes(crc)]);
        }
    }

    private static Chunk Find(ArchiveChunks archive, uint code) =>
        archive.Inside(ArchiveChunks.SettingsTable).FirstOrDefault(chunk => chunk.Code == code);

    private static long? IdsStart(ArchiveChunks archive) =>
        Find(archive, AttributesCode) is { Value: > IdsBytes + sizeof(uint) } chunk
            && archive.BytesAt(chunk.Start, 1) is [AttributesVersion]
            ? chunk.End - sizeof(uint) - IdsBytes
            : null;
}
