using System.Buffers.Binary;
using System.Security.Cryptography;
using System.Text.Json;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>Stored in edit logs, so each keeps its number.</summary>
internal enum RecordKind : byte
{
    /// <summary>The first record: the file that was opened, as a <see cref="FileStamp"/> in JSON.</summary>
    Opened = 1,

    /// <summary>A committed change, in the host's own encoding.</summary>
    Edit = 2,

    /// <summary>The stamp of a draft that is about to become the document's file. The host may die on either side of that.</summary>
    Saving = 3,

    /// <summary>The stamp of the document's file, after a save.</summary>
    Saved = 4,
}

/// <summary>
/// On disk, little-endian: 8 bytes of SHA-256 over the rest, the body's length (4), that length inverted (4), kind (1), state (8), body.
/// Without the second length, damage to the first would pass for the end of the log.
/// </summary>
/// <param name="State">Names the document's contents after the record. Undo comes back to an earlier number.</param>
internal sealed record LogRecord(RecordKind Kind, long State, ReadOnlyMemory<byte> Body)
{
    private const int LengthAt = 8, InvertedAt = 12, KindAt = 16, StateAt = 17, HeaderBytes = 25;

    public FileStamp Stamp => JsonSerializer.Deserialize<FileStamp>(Body.Span)!;

    public static LogRecord Of(RecordKind kind, long state, FileStamp stamp) =>
        new(kind, state, JsonSerializer.SerializeToUtf8Bytes(stamp));

    /// <summary>Null at the end, and at a record that is cut short or damaged. The stream then stays at that record's start.</summary>
    /// <param name="isDamaged">False for one cut short by the end of the file, which is what a kill leaves.</param>
    public static LogRecord? Read(Stream stream, out bool isDamaged)
    {
        var start = stream.Position;
        var header = new byte[HeaderBytes];
        var hasHeader = stream.ReadAtLeast(header, HeaderBytes, throwOnEndOfStream: false) == HeaderBytes;
        var length = BinaryPrimitives.ReadInt32LittleEndian(header.AsSpan(LengthAt));
        isDamaged = hasHeader && (length < 0 || ~length != BinaryPrimitives.ReadInt32LittleEndian(header.AsSpan(InvertedAt)));
        if (hasHeader && !isDamaged && length <= stream.Length - stream.Position)
        {
            var body = new byte[length];
            stream.ReadExactly(body);
            var record = new LogRecord((RecordKind)header[KindAt], BinaryPrimitives.ReadInt64LittleEndian(header.AsSpan(StateAt)), body);
            if (record.Header().AsSpan().SequenceEqual(header))
            {
                return record;
            }

            isDamaged = true;
        }

        stream.Position = start;
        return null;
    }

    public byte[] Header()
    {
        var header = new byte[HeaderBytes];
        BinaryPrimitives.WriteInt32LittleEndian(header.AsSpan(LengthAt), Body.Length);
        BinaryPrimitives.WriteInt32LittleEndian(header.AsSpan(InvertedAt), ~Body.Length);
        header[KindAt] = (byte)Kind;
        BinaryPrimitives.WriteInt64LittleEndian(header.AsSpan(StateAt), State);
        using var hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
        hash.AppendData(header.AsSpan(LengthAt));
        hash.AppendData(Body.Span);
        hash.GetHashAndReset().AsSpan(0, LengthAt).CopyTo(header);
        return header;
    }
}
