using System.Security.Cryptography;

namespace CadBridge.Civil3D;

public enum CommandEnding
{
    Ended,
    Cancelled,
    Failed,
}

/// <summary>
/// Reaches the main thread through a real modal command, since ExecuteInCommandContextAsync can lose its completion.
/// A job is parked under a one-use token, typed at the command line on Idle, run by the command, and let go once both
/// its body and its command have ended. The On methods are the host's events, on the main thread.
/// </summary>
/// <param name="wake">Nudges the message loop into raising Idle. Called on any thread.</param>
public sealed class ModalRoute(Action wake) : IMainThread
{
    public const string WriteCommand = "CADBRIDGERUN";

    /// <summary>Leaves no undo marker, so it must never carry a write.</summary>
    public const string ReadCommand = "CADBRIDGEREAD";

    private readonly object gate = new();
    private Trip? trip;
    private EditorState? editor;
    private bool dialogOpen;

    private enum Phase
    {
        Parked,
        Sent,
        Running,
        Ran,
    }

    public string? BlockedBy
    {
        get
        {
            lock (gate)
            {
                return (Live()?.Phase, editor) switch
                {
                    (Phase.Running, _) => null,
                    _ when dialogOpen => "a dialog is open",
                    (Phase.Ran, _) =>
                        "the last call's command has not reported its end (if Civil 3D is idle, type CADBRIDGE and choose Reset)",
                    (Phase.Sent, _) => "the command was sent but has not started, as when Esc is pressed",
                    (_, null) => "Civil 3D is still starting",
                    (_, { Obstacle: { } obstacle }) => obstacle,
                    (Phase.Parked, _) => "Civil 3D has not become idle (a click in its window wakes it)",
                    _ => null,
                };
            }
        }
    }

    public Task RunAsync(MainThreadJob job)
    {
        var next = new Trip(job);
        lock (gate)
        {
            trip = Live() is null ? next : throw new InvalidOperationException("The route carries one job at a time.");
        }

        wake();
        return next.Free.Task;
    }

    /// <summary>The text to type at the document's command line, when a job can start there now.</summary>
    public string? OnIdle(EditorState state)
    {
        lock (gate)
        {
            editor = state;
            if (Live() is not { Phase: Phase.Parked } parked)
            {
                return null;
            }

            if (state.Document is null)
            {
                Release(new CadException(Codes.NoDrawing, "Civil 3D has no drawing open. Ask the user to open or create one."));
            }

            if (state.Obstacle is not null)
            {
                return null;
            }

            (parked.Phase, parked.Document) = (Phase.Sent, state.Document);
            return $"{parked.Command}\n{parked.Token}\n";
        }
    }

    /// <summary>Only explains a delay. It admits nothing and bars nothing, so a missed event cannot block the route.</summary>
    public void OnDialog(bool open)
    {
        lock (gate)
        {
            dialogOpen = open;
        }
    }

    /// <summary>The body of both commands. A token that is late, used or typed by hand does nothing.</summary>
    public void OnCommand(string command, string? token, object? activeDocument)
    {
        if (Admit(command, token, activeDocument) is not { } running)
        {
            return;
        }

        running.Job.TryRun();
        lock (gate)
        {
            running.Phase = Phase.Ran;
            ReleaseIfOver();
        }
    }

    public void OnCommandEnded(object document, string command, CommandEnding ending)
    {
        lock (gate)
        {
            // Before the body has started, an ending belongs to the command of an earlier, late token.
            if (Live() is { Phase: Phase.Running or Phase.Ran } started && document.Equals(started.Document)
                && started.Command.Equals(command, StringComparison.OrdinalIgnoreCase))
            {
                started.Ending ??= ending;
                ReleaseIfOver();
            }
        }
    }

    public void OnDocumentClosing(object document)
    {
        lock (gate)
        {
            if (Live() is not { } current || !document.Equals(current.Document))
            {
                return;
            }

            if (current.Phase == Phase.Sent)
            {
                Release(DocumentChanged());
                return;
            }

            current.Ending ??= CommandEnding.Ended;
            ReleaseIfOver();
        }
    }

    /// <summary>Lets the operator free a job that never started or never reported its end. Says what it did.</summary>
    public string Reset()
    {
        lock (gate)
        {
            switch (Live()?.Phase)
            {
                case null:
                    return "No call was waiting.";
                case Phase.Running:
                    return "A call is running and cannot be reset. Cancel it in the AI client.";
                case Phase.Ran:
                    Release(null);
                    return "Released a call that had already run.";
                default:
                    Release(new CadException(Codes.Cancelled, "The user dropped this call in Civil 3D before it started."));
                    return "Dropped a call that had not started.";
            }
        }
    }

    private static CadException DocumentChanged() => new(
        Codes.DrawingMismatch, "The active drawing changed before the work started. Check it with cad_status, then call again.");

    private Trip? Admit(string command, string? token, object? activeDocument)
    {
        lock (gate)
        {
            if (Live() is not { Phase: Phase.Sent } sent || token != sent.Token || command != sent.Command)
            {
                return null;
            }

            if (!Equals(activeDocument, sent.Document))
            {
                Release(DocumentChanged());
                return null;
            }

            (sent.Phase, dialogOpen) = (Phase.Running, false);
            return sent;
        }
    }

    // The queue enforces the start deadline by abandoning the job, which voids its token.
    private Trip? Live() => trip is { Job.Abandoned.IsCompleted: true } ? trip = null : trip;

    private void ReleaseIfOver()
    {
        if (trip is not { Phase: Phase.Ran, Ending: { } ending } over)
        {
            return;
        }

        // A read has its answer whatever became of the command around it.
        Release(ending == CommandEnding.Ended || over.Command == ReadCommand ? null : new CadException(
            Codes.CommandFailed,
            $"The work ran, but Civil 3D then reported its command as {ending.ToString().ToLowerInvariant()}. "
            + "Read the receipt and check the drawing before repeating it."));
    }

    private void Release(CadException? failure)
    {
        if (failure is null)
        {
            trip?.Free.SetResult();
        }
        else
        {
            trip?.Free.SetException(failure);
        }

        trip = null;
    }

    private sealed class Trip(MainThreadJob job)
    {
        public MainThreadJob Job { get; } = job;

        public string Command { get; } = job.Access is Access.Read or Access.Query ? ReadCommand : WriteCommand;

        public string Token { get; } = RandomNumberGenerator.GetHexString(32);

        public TaskCompletionSource Free { get; } = new(TaskCreationOptions.RunContinuationsAsynchronously);

        public Phase Phase { get; set; }

        public object? Document { get; set; }

        public CommandEnding? Ending { get; set; }
    }
}
