using System.Collections.Concurrent;
using System.Diagnostics;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>The one thread that touches the model.</summary>
internal sealed class ModelThread : IMainThread
{
    // Scripts and openNURBS both recurse, and an overflow would end the process with its unsaved work.
    private const int StackBytes = 64 << 20;

    private readonly BlockingCollection<Action> work = [];
    private volatile MainThreadJob? running;
    private long lastEnd = Stopwatch.GetTimestamp();

    public ModelThread() => new Thread(Serve, StackBytes) { IsBackground = true, Name = "Model" }.Start();

    public string? BlockedBy => null;

    /// <summary>Zero while a job runs.</summary>
    public TimeSpan IdleFor => running is null ? Stopwatch.GetElapsedTime(Volatile.Read(ref lastEnd)) : TimeSpan.Zero;

    public Task RunAsync(MainThreadJob job)
    {
        var done = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        work.Add(() =>
        {
            running = job;
            job.TryRun();
            Volatile.Write(ref lastEnd, Stopwatch.GetTimestamp());
            running = null;
            done.SetResult();
        });
        return done.Task;
    }

    /// <summary>Lets a write or a save that is under way end. A read has nothing to lose.</summary>
    public void AwaitWrite(TimeSpan patience)
    {
        if (running is { Access: Access.Write or Access.Standalone } job)
        {
            Task.WaitAny([job.Finished], patience);
        }
    }

    private void Serve()
    {
        foreach (var next in work.GetConsumingEnumerable())
        {
            next();
        }
    }
}
