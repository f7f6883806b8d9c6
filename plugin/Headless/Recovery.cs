using System.Diagnostics;
using CadBridge.Core;
using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>Keeps a copy of unsaved work: in each pause, in case the host dies, and when it is told to stop.</summary>
internal sealed class Recovery(HeadlessHost host, string folder, TextWriter report)
{
    public const string JobName = "recovery";

    private static readonly TimeSpan StartPatience = TimeSpan.FromSeconds(20);
    private static readonly TimeSpan ShortestPause = TimeSpan.FromSeconds(3);

    private volatile Copy? copy;
    private TimeSpan lastEffort;

    // Calls wait while a copy is written, so a model that is slow to save waits for a longer pause.
    private TimeSpan Pause => ShortestPause + (5 * lastEffort) + TimeSpan.FromMilliseconds(host.Document.Model.ObjectCount);

    private bool IsCurrent => host.Document is { HasUnsavedChanges: true } document ? copy?.Contents == ContentsOf(document) : copy is null;

    /// <summary>Tells of a copy that an earlier host left, which may have died without a word.</summary>
    public void ReportEarlierCopy()
    {
        var model = host.Document.Identity.DatabaseFilename;
        var copies = Directory.Exists(folder) ? new DirectoryInfo(folder).GetFiles($"{Path.GetFileNameWithoutExtension(model)}.*.3dm") : [];
        if (copies.MaxBy(file => file.LastWriteTimeUtc) is { } newest && newest.LastWriteTimeUtc > File.GetLastWriteTimeUtc(model))
        {
            report.WriteLine($"A model of this name had unsaved changes. They are in {newest.FullName}");
        }
    }

    public void RefreshUntil(WaitHandle stopping)
    {
        while (!stopping.WaitOne(TimeSpan.FromSeconds(1)))
        {
            if (host.Thread.IdleFor > Pause && !IsCurrent)
            {
                // A failure is tried again in the next pause, and reported if it lasts until the host stops.
                _ = Refresh(folder);
            }
        }
    }

    /// <summary>Brings the copy up to date, if there is unsaved work, and says where it is. False when work was lost.</summary>
    public bool KeepUnsavedWork()
    {
        var job = Refresh(folder);
        if (Task.WaitAny([job.Finished], StartPatience) < 0 && job.TryAbandon())
        {
            return Lost("an operation would not stop.");
        }

        if (FailureOf(job) is { } failure
            && FailureOf(Refresh(Path.GetDirectoryName(host.Document.Identity.DatabaseFilename)!)) is not null)
        {
            return Lost(failure.Message);
        }

        if (copy is not null)
        {
            report.WriteLine($"There were unsaved changes. The model's own file is as it was, and the changes are in {copy.Path}");
        }

        return true;
    }

    /// <summary>Queues the work of making the copy match the model, or of removing it once everything is saved.</summary>
    public MainThreadJob Refresh(string into)
    {
        var job = new MainThreadJob(JobName, Access.Standalone, () =>
        {
            if (IsCurrent)
            {
                return;
            }

            var outdated = copy;
            copy = host.Document.HasUnsavedChanges ? Write(host.Document, into) : null;

            // A copy that the user has opened is theirs.
            if (outdated is not null && !FilePaths.AreSame(outdated.Path, host.Document.Identity.DatabaseFilename))
            {
                File.Delete(outdated.Path);
            }
        });
        _ = host.Thread.RunAsync(job);
        return job;
    }

    private static (Guid Document, long State) ContentsOf(HeadlessDocument document) =>
        (document.Identity.FingerprintGuid, document.Model.Log.State);

    private static Exception? FailureOf(MainThreadJob job)
    {
        Task.WaitAny(job.Finished);
        return job.Finished.Exception?.InnerException;
    }

    private Copy Write(HeadlessDocument document, string into)
    {
        var start = Stopwatch.GetTimestamp();
        var name = Path.GetFileNameWithoutExtension(document.Identity.DatabaseFilename);
        var path = Path.Combine(
            into, FormattableString.Invariant($"{name}.{DateTime.UtcNow:yyyyMMdd-HHmmss}-{Guid.NewGuid().ToString("N")[..6]}.3dm"));
        try
        {
            Directory.CreateDirectory(into);
            document.Save(path, asCopy: true);
            return new(path, ContentsOf(document));
        }
        finally
        {
            lastEffort = Stopwatch.GetElapsedTime(start);
        }
    }

    private bool Lost(string reason)
    {
        if (IsCurrent)
        {
            report.WriteLine(copy is null ? $"Nothing was unsaved, but {reason}" : $"There were unsaved changes. They are in {copy.Path}");
            return true;
        }

        report.WriteLine($"The latest unsaved changes are lost: {reason}{(copy is null ? "" : $" Earlier ones are in {copy.Path}")}");
        return false;
    }

    private sealed record Copy(string Path, (Guid Document, long State) Contents);
}
