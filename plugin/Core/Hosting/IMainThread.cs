namespace CadBridge.Core;

/// <summary>The route onto a host's main thread. The queue hands it one job at a time.</summary>
public interface IMainThread
{
    /// <summary>What keeps work from starting, as in "a command is waiting for input". Safe on any thread.</summary>
    string? BlockedBy { get; }

    /// <summary>
    /// Arranges for <see cref="MainThreadJob.TryRun"/> to be called on the main thread, without blocking the
    /// caller. The task ends when the host is free again, or fails with the reason the job cannot start.
    /// Once the job is abandoned, the task is no longer awaited.
    /// </summary>
    Task RunAsync(MainThreadJob job);
}
