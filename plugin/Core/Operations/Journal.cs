using System.Text.Json;

namespace CadBridge.Core;

/// <summary>The record of writes on disk: one JSON line each, in at most 32 files of 1 MiB shared by all hosts.</summary>
internal sealed class Journal(string directory, string instanceId, int firstSerial = 0) : IDisposable
{
    public const int MaxFiles = 32;
    public const int MaxFileBytes = 1 << 20;

    private readonly object gate = new();
    private FileStream? file;
    private int filesOpened = firstSerial;
    private bool disposed;

    /// <summary>Never throws: a full or locked disk loses the line, and must not misreport the write that it describes.</summary>
    public void Append(JournalEntry entry)
    {
        byte[] line = [.. JsonSerializer.SerializeToUtf8Bytes(entry with { InstanceId = instanceId }, CommandJson.Envelope), (byte)'\n'];
        lock (gate)
        {
            if (disposed)
            {
                return;
            }

            try
            {
                file = file is not null && file.Position + line.Length <= MaxFileBytes ? file : OpenNext();
                file.Write(line);
            }
            catch (Exception)
            {
                CloseFile();
            }
        }
    }

    /// <summary>The newest entry, from any host of this user, whose operation id or key hash is this value.</summary>
    public JournalEntry? Find(string value)
    {
        foreach (var path in NewestFirst())
        {
            var found = Lines(path).Where(line => line.Contains(value, StringComparison.Ordinal)).Select(Parse)
                .LastOrDefault(entry => entry?.OperationId == value || entry?.IdempotencyKeySha256 == value);
            if (found is not null)
            {
                return found;
            }
        }

        return null;
    }

    public void Dispose()
    {
        lock (gate)
        {
            disposed = true;
            CloseFile();
        }
    }

    private void CloseFile()
    {
        file?.Dispose();
        file = null;
    }

    private FileStream OpenNext()
    {
        CloseFile();
        foreach (var old in NewestFirst().Skip(MaxFiles - 1))
        {
            PrivateFile.TryDelete(old);
        }

        var name = FormattableString.Invariant($"writes-{DateTime.UtcNow:yyyyMMddHHmmss}-{instanceId}-{++filesOpened:000000}.jsonl");
        return PrivateFile.Open(Path.Combine(directory, name), FileMode.CreateNew);
    }

    private IEnumerable<string> NewestFirst() => Directory.Exists(directory)
        ? Directory.GetFiles(directory, "writes-*.jsonl")
            .OrderByDescending(File.GetLastWriteTimeUtc)
            .ThenByDescending(path => path, StringComparer.Ordinal)
        : [];

    private static string[] Lines(string path)
    {
        try
        {
            using var reader = new StreamReader(File.Open(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
            return reader.ReadToEnd().Split('\n');
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return [];
        }
    }

    // A crash can leave half a line.
    private static JournalEntry? Parse(string line)
    {
        try
        {
            return JsonSerializer.Deserialize<JournalEntry>(line, CommandJson.Envelope);
        }
        catch (JsonException)
        {
            return null;
        }
    }
}
