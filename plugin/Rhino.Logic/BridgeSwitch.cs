namespace CadBridge.Live;

public enum BridgeAction
{
    Status,
    Start,
    Stop,
    Reset,
}

/// <summary>What the user's commands in Rhino do to the bridge, and what they print.</summary>
public sealed class BridgeSwitch(Func<Bridge> create)
{
    private Bridge? bridge;

    /// <summary>rhinomcp's command names, less those that another plugin has. The status line holds the version.</summary>
    public static IEnumerable<(string Name, BridgeAction Action)> FreeAliases(IEnumerable<string> taken)
    {
        (string Name, BridgeAction)[] aliases =
            [
                ("mcpstart", BridgeAction.Start),
                ("mcpstop", BridgeAction.Stop),
                ("mcpstatus", BridgeAction.Status),
                ("mcpversion", BridgeAction.Status),
            ];
        return aliases.ExceptBy(taken, alias => alias.Name, StringComparer.OrdinalIgnoreCase);
    }

    public string Perform(BridgeAction action)
    {
        try
        {
            bridge ??= create();
            if (action is BridgeAction.Stop or BridgeAction.Reset)
            {
                bridge.Stop();
            }

            if (action is BridgeAction.Start or BridgeAction.Reset)
            {
                bridge.Start();
            }

            return bridge.Status();
        }
        catch (Exception error)
        {
            return $"cadbridge {Bridge.Version} is not listening: {error.Message} Once that is put right, run CadBridge Start.";
        }
    }

    public void Close() => bridge?.Dispose();
}
