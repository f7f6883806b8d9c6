namespace CadBridge.Civil3D;

/// <summary>The active drawing's command line, as seen on Idle.</summary>
/// <param name="Document">Compared by equality only. Null when no drawing is open.</param>
public sealed record EditorState(object? Document, bool IsQuiescent, string CommandInProgress = "")
{
    /// <summary>What the user has to finish before a command can be sent, or null.</summary>
    public string? Obstacle => this switch
    {
        { Document: null } => "no drawing is open",
        _ when CommandInProgress.StartsWith("GRIP", StringComparison.OrdinalIgnoreCase) => "a grip edit is in progress",
        { CommandInProgress.Length: > 0 } => $"the command {CommandInProgress} is waiting for input",
        { IsQuiescent: false } => "a prompt, a selection window or a grip edit is active",
        _ => null,
    };
}
