using System.Diagnostics;

namespace CadBridge.Core;

/// <summary>Admits jobs to the main thread one at a time and in order. A job that cannot start in time never does.</summary>
internal sealed class WorkQueue(IMainThread mainThread, BridgeOptions options)
{
    public const int MaxDepth = 256;

    private static readonly TimeSpan HostReleaseGrace = TimeSpan.FromSeconds(5);

    private readonly object gate = new();
    private Task tail = Task.CompletedTask;
    private int depth;
    private long lastProgressAt;
    private volatile Turn? current;

    public int Depth => depth;

    /// <summary>The job that holds the main thread or is waiting for it.</summary>
    public (string Name, TimeSpan Elapsed)? Current => current is { } turn ? (turn.Name, Stopwatch.GetElapsedTime(turn.Since)) : null;

    public async Task RunAsync(MainThreadJob job, CancellationToken cancellation)
    {
        var queuedAt = Stopwatch.GetTimestamp();
        var done = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        Task ahead;
        lock (gate)
        {
            if (depth >= MaxDepth)
            {
                throw new CadException(Codes.Busy, $"{MaxDepth} operations are already queued. Wait for some to finish, or send a batch.");
            }

            Interlocked.Increment(ref depth);
            (ahead, tail) = (tail, done.Task);
        }

        // Whatever happens to this job, the next one waits until this task is over.
        var hostFree = ahead;
        try
        {
            if (!await WaitAsync(ahead, queuedAt, options.QueueTimeout, cancellation))
            {
                cancellation.ThrowIfCancellationRequested();
                throw BehindAnother();
            }

            cancellation.ThrowIfCancellationRequested();
            current = new Turn(job.Name, Stopwatch.GetTimestamp());
            var posted = mainThread.RunAsync(job);
            hostFree = EndTurnAsync(job, posted);
            await FinishAsync(job, posted, queuedAt, cancellation);
        }
        finally
        {
            Interlocked.Decrement(ref depth);
            _ = hostFree.ContinueWith(
                _ => done.SetResult(), CancellationToken.None, TaskContinuationOptions.ExecuteSynchronously, TaskScheduler.Default);
        }
    }

    private async Task FinishAsync(MainThreadJob job, Task posted, long queuedAt, CancellationToken cancellation)
    {
        await WaitAsync(Task.WhenAny(job.Finished, posted), queuedAt, options.StartTimeout, cancellation);
        if (job.TryAbandon())
        {
            cancellation.ThrowIfCancellationRequested();
            throw posted.Exception?.InnerException ?? new CadException(
                Codes.CommandContextTimeout,
                "The host did not start the work: "
                + $"{mainThread.BlockedBy ?? "its main thread is not responding, as when a dialog is open"}. "
                + "Ask the user to finish or cancel what is open, then call again.");
        }

        await job.Finished;

        // The host may still report that the command around the job failed. A lost report must not hold the reply.
        if (await WaitAsync(posted, Stopwatch.GetTimestamp(), HostReleaseGrace, CancellationToken.None))
        {
            await posted;
        }
    }

    private async Task EndTurnAsync(MainThreadJob job, Task posted)
    {
        await Task.WhenAny(posted, job.Abandoned);
        if (await Task.WhenAny(job.Finished, job.Abandoned) == job.Finished)
        {
            Volatile.Write(ref lastProgressAt, Stopwatch.GetTimestamp());
        }

        current = null;
    }

    // Patience restarts whenever a job finishes, so a long queue that moves is never refused,
    // and a blocked host refuses all its waiting jobs together.
    private async Task<bool> WaitAsync(Task task, long since, TimeSpan patience, CancellationToken cancellation)
    {
        while (!task.IsCompleted)
        {
            var left = patience - Stopwatch.GetElapsedTime(Math.Max(since, Volatile.Read(ref lastProgressAt)));
            if (left <= TimeSpan.Zero || cancellation.IsCancellationRequested)
            {
                return false;
            }

            await task.WaitAsync(left, cancellation).ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
        }

        return true;
    }

    private CadException BehindAnother() => new(
        Codes.Busy,
        (Current is var (name, elapsed)
            ? FormattableString.Invariant($"Another operation, {name}, has held the host for {elapsed.TotalSeconds:0} s. ")
            : "Other operations are holding the host. ")
        + (mainThread.BlockedBy is { } reason ? $"The host says: {reason}. " : "")
        + "Wait for it with cad_status, then call again.");

    private sealed record Turn(string Name, long Since);
}
