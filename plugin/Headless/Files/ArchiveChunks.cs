using System.Globalization;
using System.Text;

namespace CadBridge.Headless;

/// <summary>A piece of a 3dm file. A short one has a value in place of a length and a body.</summary>
internal readonly record struct Chunk(uint Code, long Value, long Start)
{
    public bool IsShort => (Code & 0x80000000) != 0;

    public long End => IsShort ? Start : Start + Value;
}

/// <summary>A 3dm file as tables of chunks. Throws <see cref="EndOfStreamException"/> where they do not fit the file.</summary>
internal sealed class ArchiveChunks
{
    // Type codes from opennurbs_3dm.h.
    public const uint LayerTable = 0x10000011;
    public const uint LightTable = 0x10000012;
    public const uint ObjectTable = 0x10000013;
    public const uint SettingsTable = 0x10000015;
    public const uint PlugInTable = 0x10000017;
    public const uint BlockTable = 0x10000021;
    public const uint PlugInId = 0x20008080;
    private const uint EndOfFile = 0x00007FFF;

    private readonly Stream stream;

    public ArchiveChunks(Stream stream)
    {
        this.stream = stream;
        ValueBytes = !int.TryParse(Encoding.ASCII.GetString(BytesAt(24, 8)), CultureInfo.InvariantCulture, out var version)
            ? throw new EndOfStreamException()
            : version >= 50 ? sizeof(long) : sizeof(uint);
        Tables = [.. Between(32, stream.Length).TakeWhile(chunk => chunk.Code != EndOfFile)];
    }

    public int ValueBytes { get; }

    public IReadOnlyList<Chunk> Tables { get; }

    public IEnumerable<Chunk> Inside(uint tableCode) =>
        Tables.Where(table => table.Code == tableCode).SelectMany(table => Between(table.Start, table.End));

    public byte[] BytesAt(long position, int count)
    {
        var bytes = new byte[count];
        stream.Position = position;
        stream.ReadExactly(bytes);
        return bytes;
    }

    public void Overwrite(long position, byte[] bytes)
    {
        stream.Position = position;
        stream.Write(bytes);
    }

    private IEnumerable<Chunk> Between(long start, long end)
    {
        for (var position = start; position < end;)
        {
            var header = BytesAt(position, sizeof(uint) + ValueBytes);
            var value = ValueBytes == sizeof(long)
                ? BitConverter.ToInt64(header, sizeof(uint))
                : BitConverter.ToUInt32(header, sizeof(uint));
            var chunk = new Chunk(BitConverter.ToUInt32(header), value, position + header.Length);
            position = chunk.End >= chunk.Start && chunk.End <= end ? chunk.End : throw new EndOfStreamException();
            yield return chunk;
        }
    }
}
