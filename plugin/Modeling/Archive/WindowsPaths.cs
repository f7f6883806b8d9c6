using System.Text;
using Rhino;

namespace CadBridge.Modeling;

/// <summary>
/// The Windows paths of a file's embedded pictures, textures, wallpapers and linked blocks. On other systems openNURBS drops
/// the drive from those that are stored in the style of Rhino 5, which Rhino then cannot find. This puts it back.
/// </summary>
internal sealed class WindowsPaths
{
    private const uint HasCrc = 0x8000, ClassEnd = 0x80027FFF, EndOfTable = 0xFFFFFFFF;
    private const int HeaderBytes = sizeof(uint) + sizeof(long), MaxCharacters = 1024;

    private static readonly uint[] Tables =
        [ArchiveChunks.SettingsTable, ArchiveChunks.BitmapTable, ArchiveChunks.MaterialTable, ArchiveChunks.BlockTable];

    private readonly List<(byte[] Respelled, byte[] Original)> changes;

    private WindowsPaths(List<(byte[], byte[])> changes) => this.changes = changes;

    public static WindowsPaths None { get; } = new([]);

    public static WindowsPaths In(ArchiveChunks archive)
    {
        if (OperatingSystem.IsWindows())
        {
            return None;
        }

        var records = Tables.SelectMany(archive.Inside).Select(archive.Whole).ToList();
        var byRespelling = records.SelectMany(PathsIn).Distinct().GroupBy(Respell);

        // One that two paths share, or that the file has as it stands, cannot be told apart.
        return new([.. byRespelling
            .Where(paths => paths.Count() == 1 && !records.Exists(record => Holds(record, Stored(paths.Key))))
            .Select(paths => (Stored(paths.Key), Stored(paths.First())))]);
    }

    /// <summary>Mends a file that openNURBS has just written.</summary>
    public void RestoreIn(string path)
    {
        if (changes.Count > 0)
        {
            ArchiveEditor.Rewrite(path, (archive, table) => Tables.Contains(table.Code)
                ? [.. archive.Inside(table).Where(record => record.Code != EndOfTable).Select(record => Mend(archive.Whole(record)))]
                : null);
        }
    }

    private static string Respell(string path) => (path[1] == ':' ? path[2..] : path[path.IndexOf('\\', 2)..]).Replace('\\', '/');

    // A string is stored as its count of UTF-16 units, and those units, the last being NUL.
    private static byte[] Stored(string text) => [.. BitConverter.GetBytes(text.Length + 1), .. Encoding.Unicode.GetBytes(text + '\0')];

    private static bool Holds(ReadOnlySpan<byte> bytes, byte[] part) => bytes.IndexOf(part) >= 0;

    private static IEnumerable<string> PathsIn(byte[] record)
    {
        for (var start = sizeof(int); start + 6 < record.Length; start++)
        {
            var startsAtRoot = record.AsSpan(start + 1).StartsWith("\0:\0\\\0"u8) || record.AsSpan(start).StartsWith("\\\0\\\0"u8);
            if (startsAtRoot
                && BitConverter.ToInt32(record, start - sizeof(int)) is > 4 and <= MaxCharacters and var units
                && start + (2 * units) <= record.Length
                && Encoding.Unicode.GetString(record, start, 2 * units) is [.. var path, '\0']
                && path.IndexOf('\\', 2) >= 0)
            {
                yield return path;
            }
        }
    }

    // Chunks lie among plain values, so they are known by their codes: anonymous, a class and its parts, a record, a view's part.
    private static int LengthOfChunkAt(ReadOnlySpan<byte> bytes)
    {
        if (bytes.Length < HeaderBytes)
        {
            return 0;
        }

        var (code, value) = (BitConverter.ToUInt32(bytes), BitConverter.ToInt64(bytes[sizeof(uint)..]));
        var isRecord = (code & 0x7FFF7000) == 0x20000000;
        var isLong = code == 0x40008000 || (code & 0xFFFF7FF0) == 0x00027FF0 || (isRecord && (int)code > 0);
        return code is ClassEnd or EndOfTable ? (bytes.Length == HeaderBytes && value == 0 ? HeaderBytes : 0)
            : isLong && value >= 0 && value <= bytes.Length - HeaderBytes ? HeaderBytes + (int)value
            : isRecord && (int)code < 0 && value is >= int.MinValue and <= uint.MaxValue ? HeaderBytes
            : 0;
    }

    // A chunk's CRC covers its own values and not the chunks within it. Unless the old one adds up, the chunk is left as it is.
    private byte[] Mend(byte[] chunk)
    {
        if (!changes.Exists(change => Holds(chunk, change.Respelled)))
        {
            return chunk;
        }

        var code = BitConverter.ToUInt32(chunk);
        var end = chunk.Length - ((code & HasCrc) == 0 ? 0 : sizeof(uint));
        List<byte> body = [], oldValues = [], newValues = [];
        for (var at = HeaderBytes; at < end;)
        {
            if (LengthOfChunkAt(chunk.AsSpan(at..end)) is var length and > 0)
            {
                body.AddRange(Mend(chunk[at..(at + length)]));
                at += length;
                continue;
            }

            var (before, after) = changes.Find(change => chunk.AsSpan(at..end).StartsWith(change.Respelled));
            before ??= [chunk[at]];
            oldValues.AddRange(before);
            newValues.AddRange(after ?? before);
            body.AddRange(after ?? before);
            at += before.Length;
        }

        if (end < chunk.Length)
        {
            if (RhinoMath.CRC32(0, oldValues.ToArray()) != BitConverter.ToUInt32(chunk, end))
            {
                return chunk;
            }

            body.AddRange(BitConverter.GetBytes(RhinoMath.CRC32(0, newValues.ToArray())));
        }

        return [.. ArchiveEditor.Header(code, body.Count), .. body];
    }
}
