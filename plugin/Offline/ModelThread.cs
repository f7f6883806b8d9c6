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
    private volatile bool running;
    private long lastEnd = Stopwatch.GetTimestamp();

    public ModelThread() => new Thread(Serve, StackBytes) { IsBackground = true, Name = "Model" }.Start();

    public string? BlockedBy => null;

    /// <summary>Zero while a job runs.</summary>
    public TimeSpan IdleFor => running ? TimeSpan.Zero : Stopwatch.GetElapsedTime(Volatile.Read(ref lastEnd));

    public Task RunAsync(MainThreadJob job)
    {
        var done = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        work.Add(() =>
        {
            running = true;
            job.TryRun();
            Volatile.Write(ref lastEnd, Stopwatch.GetTimestamp());
            running = false;
            done.SetResult();
        });
        return done.Task;
    }

    private void Serve()
    {
        foreach (var next in work.GetConsumingEnumerable())
        {
            next();
        }
    }
}
