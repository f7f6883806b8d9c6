namespace CadBridge.Live;

public enum BridgeAction
{
    Status,
    Start,
    Stop,
    Reset,
}

/// <summary>What the user's commands in Rhino do to the bridge, and what they print.</summary>
/// <param name="create">Tried again at each start until it succeeds.</param>
public sealed class BridgeSwitch(Func<Bridge> create, StartReport report)
{
    private Bridge? bridge;
    private Exception? failure;

    public string Perform(BridgeAction action)
    {
        if (action is BridgeAction.Stop or BridgeAction.Reset)
        {
            bridge?.Stop();
            failure = null;
        }

        if (action is BridgeAction.Start or BridgeAction.Reset)
        {
            failure = report.Attempt(() => (bridge ??= create()).Start());
        }

        return failure is null
            ? bridge?.Status() ?? $"cadbridge {Bridge.Version} is stopped."
            : $"cadbridge {Bridge.Version} is not listening: {failure.Message} Once that is put right, run CadBridge Start.";
    }

    public void Close() => bridge?.Dispose();
}
