using System.Globalization;
using System.Text;

namespace CadBridge.Modeling;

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
    public const uint Comment = 0x00000001;
    public const uint MaterialTable = 0x10000010;
    public const uint LayerTable = 0x10000011;
    public const uint LightTable = 0x10000012;
    public const uint ObjectTable = 0x10000013;
    public const uint PropertiesTable = 0x10000014;
    public const uint SettingsTable = 0x10000015;
    public const uint BitmapTable = 0x10000016;
    public const uint PlugInTable = 0x10000017;
    public const uint GroupTable = 0x10000018;
    public const uint FontTable = 0x10000019;
    public const uint StyleTable = 0x10000020;
    public const uint BlockTable = 0x10000021;
    public const uint HatchPatternTable = 0x10000022;
    public const uint LinetypeTable = 0x10000023;
    public const uint MappingTable = 0x10000025;
    public const uint EndOfFile = 0x00007FFF;
    private const uint PlugInId = 0x20008080;
    private const uint ClassData = 0x0002FFFC;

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

    private int HeaderBytes => sizeof(uint) + ValueBytes;

    public static T Read<T>(string path, Func<ArchiveChunks, T> read)
    {
        using var stream = File.OpenRead(path);
        return read(new(stream));
    }

    public IEnumerable<Chunk> Inside(uint tableCode) => Tables.Where(table => table.Code == tableCode).SelectMany(Inside);

    public IEnumerable<Chunk> Inside(Chunk parent) => Between(parent.Start, parent.End);

    /// <summary>The plug-in whose data a table holds, or null for any other table.</summary>
    public Guid? PlugInOf(Chunk table) =>
        table.Code == PlugInTable && Inside(table).FirstOrDefault() is { Code: PlugInId } id ? new Guid(BytesAt(id.Start, 16)) : null;

    /// <summary>What the one object in a record wrote of itself, without its class and its user data.</summary>
    public Chunk DataOfObject(Chunk record) =>
        Inside(record).Take(1).SelectMany(Inside).FirstOrDefault(chunk => chunk.Code == ClassData) is { Code: ClassData } data
            ? data
            : throw new EndOfStreamException();

    /// <summary>A chunk with its header.</summary>
    public byte[] Whole(Chunk chunk) => BytesAt(chunk.Start - HeaderBytes, (int)(chunk.End - chunk.Start) + HeaderBytes);

    /// <summary>As <see cref="Whole"/>, for a chunk of any size.</summary>
    public void CopyTo(Stream output, Chunk chunk)
    {
        const int BlockBytes = 1 << 16;
        for (var position = chunk.Start - HeaderBytes; position < chunk.End; position += BlockBytes)
        {
            output.Write(BytesAt(position, (int)Math.Min(BlockBytes, chunk.End - position)));
        }
    }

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
            var header = BytesAt(position, HeaderBytes);
            var value = ValueBytes == sizeof(long)
                ? BitConverter.ToInt64(header, sizeof(uint))
                : BitConverter.ToUInt32(header, sizeof(uint));
            var chunk = new Chunk(BitConverter.ToUInt32(header), value, position + header.Length);
            position = chunk.End >= chunk.Start && chunk.End <= end ? chunk.End : throw new EndOfStreamException();
            yield return chunk;
        }
    }
}
