namespace CadBridge.Live;

/// <summary>Decides when a prompt that nobody answers is cancelled. An unfinished macro would hold Rhino for ever.</summary>
public sealed class PromptWatchdog(TimeSpan patience)
{
    /// <summary>For a macro that should have supplied all its input.</summary>
    public static readonly TimeSpan Brief = TimeSpan.FromSeconds(1);

    /// <summary>For code that may ask the user on purpose.</summary>
    public static readonly TimeSpan ForUser = TimeSpan.FromSeconds(30);

    private string? seen;
    private TimeSpan due;

    /// <summary>The first prompt that had to be cancelled.</summary>
    public string? StalledAt { get; private set; }

    /// <summary>Never true without an open prompt, where the Enter that follows the cancel would repeat a command.</summary>
    public bool ShouldCancel(TimeSpan now, string? prompt, bool callerLeft)
    {
        if (prompt != seen)
        {
            (seen, due) = (prompt, now + (StalledAt is null ? patience : Brief));
        }

        if (prompt is null || (now < due && !(callerLeft && StalledAt is null)))
        {
            return false;
        }

        StalledAt ??= prompt;
        due = now + Brief;
        return true;
    }
}
