using System.Globalization;
using System.Text;

namespace CadBridge.Headless;

/// <summary>
/// What Rhino3dm does not tell, read from the headers of a 3dm file's chunks: the current layer, and how many records
/// there are. openNURBS passes over a record that it cannot read without a word, and the next save would drop it.
/// </summary>
internal sealed record ArchiveOutline(int ObjectCount, int LayerCount, int BlockCount, int CurrentLayerIndex)
{
    // Type codes from opennurbs_3dm.h. A short chunk has a value in place of a length and a body.
    private const uint Short = 0x80000000;
    private const uint EndOfFile = 0x00007FFF;
    private const uint LayerTable = 0x10000011;
    private const uint LightTable = 0x10000012;
    private const uint ObjectTable = 0x10000013;
    private const uint SettingsTable = 0x10000015;
    private const uint BlockTable = 0x10000021;
    private const uint CurrentLayer = 0xA0000038;

    /// <summary>Null when the chunks do not fit the file.</summary>
    public static ArchiveOutline? Read(string path)
    {
        using var reader = new BinaryReader(File.OpenRead(path));
        if (reader.ReadBytes(32) is not { Length: 32 } header
            || !int.TryParse(Encoding.ASCII.GetString(header, 24, 8), CultureInfo.InvariantCulture, out var version))
        {
            return null;
        }

        try
        {
            var wide = version >= 50;
            var tables = Chunks(reader, 32, reader.BaseStream.Length, wide).TakeWhile(chunk => chunk.Code != EndOfFile).ToList();
            IEnumerable<Chunk> Inside(uint code) =>
                tables.Where(table => table.Code == code).SelectMany(table => Chunks(reader, table.Start, table.End, wide));
            int Records(uint code) => Inside(code).Count(chunk => (chunk.Code & Short) == 0);

            var current = Inside(SettingsTable).FirstOrDefault(chunk => chunk.Code == CurrentLayer);
            return new(Records(ObjectTable) + Records(LightTable), Records(LayerTable), Records(BlockTable), (int)current.Value);
        }
        catch (EndOfStreamException)
        {
            return null;
        }
    }

    private static IEnumerable<Chunk> Chunks(BinaryReader reader, long start, long end, bool wide)
    {
        for (var position = start; position < end;)
        {
            reader.BaseStream.Position = position;
            var chunk = new Chunk(reader.ReadUInt32(), wide ? reader.ReadInt64() : reader.ReadUInt32(), reader.BaseStream.Position);
            position = chunk.End >= chunk.Start && chunk.End <= end ? chunk.End : throw new EndOfStreamException();
            yield return chunk;
        }
    }

    private readonly record struct Chunk(uint Code, long Value, long Start)
    {
        public long End => (Code & Short) == 0 ? Start + Value : Start;
    }
}
