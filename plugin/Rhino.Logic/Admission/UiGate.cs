namespace CadBridge.Live;

/// <summary>
/// Lets a job onto the UI thread only when Rhino is between commands. Rhino runs posted actions even while a command
/// waits for the user, where an edit would join the user's undo step and could not be rolled back.
/// </summary>
/// <param name="pause">The wait between two attempts.</param>
public sealed class UiGate(IUiThread ui, Func<Task> pause) : IMainThread
{
    public const int Attempts = 20;

    private volatile string? blockedBy;

    public UiGate(IUiThread ui)
        : this(ui, () => Task.Delay(100))
    {
    }

    public string? BlockedBy => blockedBy;

    /// <summary>The job that is running. UI thread only.</summary>
    public MainThreadJob? Current { get; private set; }

    public async Task RunAsync(MainThreadJob job)
    {
        try
        {
            for (var attempt = 1; !job.Abandoned.IsCompleted && await AttemptAsync(job) is { } obstacle; attempt++)
            {
                blockedBy = obstacle;
                if (attempt == Attempts)
                {
                    throw new CadException(
                        Codes.Busy, $"Rhino is busy: {obstacle}. Ask the user to finish it or press Esc, then call again.");
                }

                await pause();
            }
        }
        finally
        {
            blockedBy = null;
        }
    }

    /// <summary>Runs a function on the UI thread whatever Rhino is doing, without holding the caller.</summary>
    public async Task<T> PostAsync<T>(Func<T> work)
    {
        var result = new TaskCompletionSource<T>(TaskCreationOptions.RunContinuationsAsynchronously);
        await Task.Run(() => ui.Post(() =>
        {
            // Rhino would swallow the exception, and drop the actions queued behind this one.
            try
            {
                result.SetResult(work());
            }
            catch (Exception error)
            {
                result.SetException(error);
            }
        }));
        return await result.Task;
    }

    private Task<string?> AttemptAsync(MainThreadJob job) => PostAsync(() =>
    {
        if (Obstacle(job.Access) is { } obstacle)
        {
            return obstacle;
        }

        (Current, blockedBy) = (job, null);
        job.TryRun();
        Current = null;
        return null;
    });

    private string? Obstacle(Access access) => Current is not null ? "another call is still running" : ui.Look() switch
    {
        { Prompt: { } prompt } => $"a command is waiting at \"{Names.Shorten(prompt)}\"",
        { InCommand: true } => "a command is running",
        { Loading: true } => "a document is opening or closing",
        { Recording: true } when access != Access.Read => "an edit by the user or another plugin is under way",
        _ => null,
    };
}
