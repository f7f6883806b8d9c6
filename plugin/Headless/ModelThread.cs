using System.Collections.Concurrent;
using CadBridge.Core;

namespace CadBridge.Headless;

/// <summary>The one thread that touches the model.</summary>
internal sealed class ModelThread : IMainThread
{
    // Scripts and openNURBS both recurse, and an overflow would end the process with its unsaved work.
    private const int StackBytes = 64 << 20;

    private readonly BlockingCollection<Action> work = [];

    public ModelThread() => new Thread(Serve, StackBytes) { IsBackground = true, Name = "Model" }.Start();

    public string? BlockedBy => null;

    public Task RunAsync(MainThreadJob job)
    {
        var done = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        work.Add(() =>
        {
            job.TryRun();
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
