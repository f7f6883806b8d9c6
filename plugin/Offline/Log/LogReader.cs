using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>Reads an edit log from its start to its last whole record.</summary>
internal sealed class LogReader(Stream stream)
{
    /// <summary>The first line of every log. Its number is the format's version.</summary>
    public static ReadOnlySpan<byte> Signature => "cadbridge edit log 1\n"u8;

    /// <summary>The file that the log starts from. Null if this is no log that we can read, as one of a later version.</summary>
    public FileStamp? Opened { get; } = ReadOpening(stream);

    /// <summary>Whether records were left unread because one failed its checksum.</summary>
    public bool IsDamaged { get; private set; }

    public IEnumerable<LogRecord> Records()
    {
        bool isDamaged;
        while (LogRecord.Read(stream, out isDamaged) is { } record)
        {
            yield return record;
        }

        IsDamaged = isDamaged;
    }

    private static FileStamp? ReadOpening(Stream stream)
    {
        var start = new byte[Signature.Length];
        stream.ReadAtLeast(start, start.Length, throwOnEndOfStream: false);
        return Signature.SequenceEqual(start) && LogRecord.Read(stream, out _) is { Kind: RecordKind.Opened } first ? first.Stamp : null;
    }
}
