namespace CadBridge.Core;

/// <summary>Work that either runs once or is abandoned, never both: a late start does nothing.</summary>
public sealed class MainThreadJob(string name, Access access, Action work)
{
    private readonly TaskCompletionSource finished = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private readonly TaskCompletionSource abandoned = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private int claimed;

    public string Name { get; } = name;

    public Access Access { get; } = access;

    public CodeKinds Runs { get; init; }

    /// <summary>Completes when the job is given up before it starts, so the host can stop trying.</summary>
    public Task Abandoned => abandoned.Task;

    /// <summary>Completes when the work has run, and carries its failure.</summary>
    public Task Finished => finished.Task;

    /// <summary>Runs the work unless it ran before or was abandoned. Never throws into the host.</summary>
    public bool TryRun()
    {
        if (!TryClaim())
        {
            return false;
        }

        try
        {
            work();
            finished.SetResult();
        }
        catch (Exception error)
        {
            finished.SetException(error);
        }

        return true;
    }

    public bool TryAbandon() => TryClaim() && abandoned.TrySetResult();

    private bool TryClaim() => Interlocked.Exchange(ref claimed, 1) == 0;
}
