using CadBridge.Core;
using Microsoft.Win32.SafeHandles;

namespace CadBridge.Offline;

/// <summary>
/// A private copy of the file as it was opened, and every change since. Replaying one on the other gives the document
/// again, whatever has become of its file. The log stays locked for as long as its host lives.
/// </summary>
internal sealed class EditLog : IDisposable
{
    public const string Extension = ".edits";

    private const int LockTries = 40;

    private static readonly TimeSpan LockPause = TimeSpan.FromMilliseconds(50);

    // A write is safe from a kill at once. Waiting for the disk too would slow every call, so that follows in the background.
    private static readonly TimeSpan FlushDelay = TimeSpan.FromSeconds(1);

    private readonly object gate = new();
    private readonly FileStream stream;
    private long end;
    private bool isFlushDue;
    private bool isBaseFlushed;
    private volatile LogState state;

    private EditLog(string path, FileStream stream, FileStamp opened)
    {
        (LogPath, this.stream, end) = (path, stream, stream.Position);
        BasePath = opened.Sha256 is null ? null : BaseOf(path);
        state = new(opened);
    }

    public event Action? Saved;

    public string LogPath { get; }

    /// <summary>The copy to read the document from. Null when it began with no file.</summary>
    public string? BasePath { get; }

    public LogState State => state;

    /// <summary>Starts the log of a file, which need not exist.</summary>
    public static EditLog Start(string folder, string file)
    {
        var path = Path.Combine(folder, $"{Guid.NewGuid():N}{Extension}");
        var stream = PrivateFile.Open(path, FileMode.CreateNew, FileShare.None);
        try
        {
            // The log comes first, since a copy without one would never be cleared away.
            if (File.Exists(file))
            {
                PrivateFile.Copy(file, BaseOf(path), flushToDisk: false);
            }

            var opened = FileStamp.Of(BaseOf(path)) with { Path = file };
            stream.Write(LogReader.Signature);
            var log = new EditLog(path, stream, opened);
            log.Write(LogRecord.Of(RecordKind.Opened, 0, opened));
            return log;
        }
        catch
        {
            stream.Dispose();
            Delete(path);
            throw;
        }
    }

    /// <summary>Takes over a log that its host has left. <see cref="Replay"/> must come before anything is appended.</summary>
    public static EditLog Resume(string path)
    {
        var stream = Lock(path);
        try
        {
            var opened = new LogReader(stream).Opened;
            return opened is not null && opened.Sha256 == FileStamp.Of(BaseOf(path)).Sha256
                ? new(path, stream, opened)
                : throw new IOException($"\"{BaseOf(path)}\", the copy that its edit log starts from, is missing or damaged.");
        }
        catch
        {
            stream.Dispose();
            throw;
        }
    }

    public static void Delete(string path)
    {
        PrivateFile.TryDelete(BaseOf(path));
        PrivateFile.TryDelete(path);
    }

    /// <summary>Hands over each edit in turn. False if damage kept the last ones from being read.</summary>
    public bool Replay(Action<ReadOnlyMemory<byte>> apply)
    {
        stream.Position = 0;
        var reader = new LogReader(stream);
        foreach (var record in reader.Records())
        {
            if (record.Kind == RecordKind.Edit)
            {
                apply(record.Body);
            }

            state = state.After(record);
        }

        end = stream.Position;
        stream.SetLength(end);
        if (state.Settled() is var settled && settled.File != state.File)
        {
            Append(LogRecord.Of(RecordKind.Saved, state.State, settled.File));
        }

        return !reader.IsDamaged;
    }

    /// <summary>Once this returns, the record survives the process. If it throws, the log is as it was.</summary>
    public void Append(LogRecord record)
    {
        lock (gate)
        {
            Write(record);
            state = state.After(record);
            if (!isFlushDue)
            {
                isFlushDue = true;
                _ = Task.Delay(FlushDelay).ContinueWith(_ => Flush(), TaskScheduler.Default);
            }
        }
    }

    /// <summary>The file is saved whether or not there is room to say so, and the record before this one lets a reader tell.</summary>
    public void MarkSaved(FileStamp file)
    {
        var record = LogRecord.Of(RecordKind.Saved, state.State, file);
        try
        {
            Append(record);
        }
        catch (IOException)
        {
            state = state.After(record);
        }

        Saved?.Invoke();
    }

    /// <summary>Closes the log and removes it.</summary>
    public void Discard()
    {
        lock (gate)
        {
            stream.Dispose();
            Delete(LogPath);
        }
    }

    /// <summary>Closes the log and leaves it for another host.</summary>
    public void Dispose()
    {
        lock (gate)
        {
            Flush();
            stream.Dispose();
        }
    }

    // Any host that looks for unsaved work holds the log for a moment.
    private static FileStream Lock(string path)
    {
        for (var tries = 1; ; tries++)
        {
            try
            {
                return new(path, FileMode.Open, FileAccess.ReadWrite, FileShare.None, bufferSize: 1);
            }
            catch (IOException) when (tries < LockTries && File.Exists(path))
            {
                Thread.Sleep(LockPause);
            }
        }
    }

    private static string BaseOf(string path) => Path.ChangeExtension(path, ".base");

    private void Write(LogRecord record)
    {
        // What a failed write left would hide every record after it.
        if (stream.Position != end || stream.Length != end)
        {
            stream.SetLength(end);
            stream.Position = end;
        }

        stream.Write(record.Header());
        stream.Write(record.Body.Span);
        end = stream.Position;
    }

    private void Flush()
    {
        try
        {
            SafeFileHandle handle;
            lock (gate)
            {
                (isFlushDue, handle) = (false, stream.SafeFileHandle);
            }

            if (!isBaseFlushed && BasePath is not null)
            {
                using var copy = File.OpenHandle(BasePath, FileMode.Open, FileAccess.Write, FileShare.ReadWrite | FileShare.Delete);
                RandomAccess.FlushToDisk(copy);
                isBaseFlushed = true;
            }

            RandomAccess.FlushToDisk(handle);
        }
        catch (Exception error) when (error is ObjectDisposedException || FilePaths.IsFileFailure(error))
        {
            // The system writes it out by itself soon after.
        }
    }
}
