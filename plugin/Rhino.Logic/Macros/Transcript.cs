namespace CadBridge.Live;

public enum CommandEnding
{
    Succeeded,
    DidNothing,
    Cancelled,
    Failed,

    /// <summary>Rhino has no command of that name.</summary>
    Unknown,
}

/// <summary>What happened on Rhino's command line while some code ran.</summary>
/// <param name="StalledAt">The prompt that the watchdog cancelled, if any.</param>
public sealed record Transcript(string Output, IReadOnlyList<(string Name, CommandEnding Ending)> Commands, string? StalledAt)
{
    /// <summary>Long output loses its middle: the start says what ran, and the end how it went.</summary>
    public static string Bounded(string output, int limit = 24_000) => output.Length <= limit
        ? output
        : FormattableString.Invariant($"{output[..(limit / 2)]}\n[{output.Length - limit} characters left out]\n{output[^(limit / 2)..]}");

    public static CadException Failure(string reason, string output) =>
        new(Codes.CommandFailed, string.IsNullOrWhiteSpace(output) ? reason : $"{reason}\nOutput:\n{Bounded(output.TrimEnd())}");
}
