namespace CadBridge.Live;

public interface IUiThread
{
    /// <summary>Queues an action for the UI thread. On macOS this returns only when the action has run.</summary>
    void Post(Action action);

    /// <summary>What Rhino is in the middle of. UI thread only.</summary>
    UiState Look();
}

/// <param name="Prompt">The command line's prompt while it waits for input, else null.</param>
/// <param name="Recording">An undo record is open or being played, as while the gumball is dragged.</param>
public readonly record struct UiState(string? Prompt = null, bool InCommand = false, bool Loading = false, bool Recording = false);
