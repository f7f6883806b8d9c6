namespace CadBridge.Live;

/// <summary>What registering the plugin's commands asks of Rhino. A registration that Rhino refuses gives false.</summary>
public interface ICommandRegistry
{
    /// <summary>The English names of every other plugin's commands, loaded or not.</summary>
    IEnumerable<string> TakenNames();

    bool AddEditCommand();

    /// <param name="action">Null asks the user.</param>
    bool AddBridgeCommand(string name, BridgeAction? action);
}

public static class CommandSetup
{
    /// <summary>The hidden command inside which every edit and query runs.</summary>
    public const string EditCommand = "CadBridgeEdit";

    private const string MainCommand = "CadBridge";

    /// <summary>rhinomcp's command names. The status line holds the version.</summary>
    private static readonly (string Name, BridgeAction Action)[] Aliases =
    [
        ("mcpstart", BridgeAction.Start),
        ("mcpstop", BridgeAction.Stop),
        ("mcpstatus", BridgeAction.Status),
        ("mcpversion", BridgeAction.Status),
    ];

    /// <summary>Gives a line to print for each part that failed. It never throws, since that would fail the plugin's load.</summary>
    public static List<string> Register(ICommandRegistry rhino)
    {
        List<string> problems = [];
        void Attempt(string loss, Func<bool> register)
        {
            try
            {
                if (!register())
                {
                    problems.Add($"{loss}: Rhino refused the name. Is cadbridge installed twice?");
                }
            }
            catch (Exception error)
            {
                problems.Add($"{loss}: {error.Message}");
            }
        }

        Attempt($"cadbridge cannot edit or run scripts without its {EditCommand} command", rhino.AddEditCommand);
        Attempt($"cadbridge has no {MainCommand} command", () => rhino.AddBridgeCommand(MainCommand, action: null));
        Attempt("cadbridge works, but lacks some of its mcp commands", () => AddFreeAliases(rhino));
        return problems;
    }

    private static bool AddFreeAliases(ICommandRegistry rhino)
    {
        var free = Aliases.ExceptBy(rhino.TakenNames(), alias => alias.Name, StringComparer.OrdinalIgnoreCase).ToList();
        return free.Count(alias => rhino.AddBridgeCommand(alias.Name, alias.Action)) == free.Count;
    }
}
