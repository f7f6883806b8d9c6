using System.Collections.Concurrent;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>A log whose host has gone.</summary>
/// <param name="IsSpent">It holds nothing unsaved.</param>
internal sealed record LeftLog(string Path, LogState State, DateTime Time, bool IsSpent);

/// <summary>Where edit logs are kept: in the user's own folder or, if that cannot be written, beside the document.</summary>
internal sealed class LogFolders(string home)
{
    // A host makes its log, locks it, copies the file and only then writes the first line.
    private static readonly TimeSpan TimeToStart = TimeSpan.FromMinutes(1);

    private readonly ConcurrentDictionary<(string Path, long Length, DateTime Time), LeftLog?> known = [];

    public string Own { get; } = Path.Combine(home, "recovery");

    public EditLog Start(string file)
    {
        if (File.Exists(file))
        {
            // So that a file that cannot be read is not taken for a folder that cannot be written.
            FilePaths.OpenShared(file).Dispose();
        }

        Exception? first = null;
        foreach (var folder in For(file))
        {
            try
            {
                return EditLog.Start(folder, file);
            }
            catch (Exception error) when (FilePaths.IsFileFailure(error))
            {
                first ??= error;
            }
        }

        throw new CadException(
            Codes.FileError,
            $"Cannot keep an edit log in \"{Own}\": {first!.Message} Free some space there, or set CADBRIDGE_HOME to another folder.",
            first);
    }

    /// <summary>The logs with unsaved work on exactly this file, newest first. Clears away spent ones of its kind.</summary>
    /// <param name="own">This host's log, which is spared even on a file system that has no locks.</param>
    public List<LeftLog> LeftFor(string file, FileKind kind, EditLog? own) =>
    [
        .. For(file)
            .SelectMany(LogsIn)
            .Where(log => log.FullName != own?.LogPath)
            .Select(log => Look(log, kind))
            .OfType<LeftLog>()
            .Where(log => !log.IsSpent && FilePaths.AreSame(log.State.File.Path, file))
            .OrderByDescending(log => log.Time),
    ];

    private static FileInfo[] LogsIn(string folder)
    {
        try
        {
            return Directory.Exists(folder) ? new DirectoryInfo(folder).GetFiles($"*{EditLog.Extension}") : [];
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            return [];
        }
    }

    private static LeftLog? Read(FileInfo file, Stream stream)
    {
        var reader = new LogReader(stream);
        if (reader.Opened is null)
        {
            return null;
        }

        var state = reader.Records().Aggregate(new LogState(reader.Opened), (before, record) => before.After(record)).Settled();
        return new(file.FullName, state, file.LastWriteTimeUtc, IsSpent: !state.HasUnsavedChanges && !reader.IsDamaged);
    }

    private string[] For(string file) => [Own, Path.Combine(Path.GetDirectoryName(file)!, ".cadbridge-recovery")];

    private LeftLog? Look(FileInfo file, FileKind kind)
    {
        try
        {
            // A new log is left alone until its host has had time to lock it.
            if (file.Length == 0 && DateTime.UtcNow - file.LastWriteTimeUtc <= TimeToStart)
            {
                return null;
            }

            // Fails while a host holds the log.
            using var stream = File.Open(file.FullName, FileMode.Open, FileAccess.Read, FileShare.Read | FileShare.Delete);
            var left = known.GetOrAdd((file.FullName, stream.Length, file.LastWriteTimeUtc), _ => Read(file, stream));

            // The other kind is spared, since a launcher may be about to restart that host, with the undo history in its log.
            if (stream.Length == 0 || (left is { IsSpent: true } && kind.IsKindOf(left.State.File.Path)))
            {
                EditLog.Delete(file.FullName);
            }

            return left;
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            return null;
        }
    }
}
