namespace CadBridge.Live.Tests;

public sealed class CommandSetupTests
{
    [Fact]
    public void Names_that_another_plugin_owns_are_left_to_it()
    {
        var rhino = new Registry(() => ["MCPStart", "mcpstop", "Line"]);
        Assert.Empty(CommandSetup.Register(rhino));
        Assert.Equal(["CadBridgeEdit", "CadBridge", "mcpstatus", "mcpversion"], rhino.Added);
    }

    [Fact]
    public void A_scan_for_taken_names_that_throws_costs_only_the_aliases()
    {
        var rhino = new Registry(() => throw new InvalidOperationException("A plugin's entry is damaged."));
        Assert.EndsWith("A plugin's entry is damaged.", Assert.Single(CommandSetup.Register(rhino)), StringComparison.Ordinal);
        Assert.Equal(["CadBridgeEdit", "CadBridge"], rhino.Added);
    }

    [Theory]
    [InlineData("CadBridgeEdit", "cannot edit or run scripts")]
    [InlineData("CadBridge", "has no CadBridge command")]
    [InlineData("mcpstart", "lacks some of its mcp commands")]
    public void A_refused_command_is_reported_and_the_others_are_still_added(string name, string expected)
    {
        var rhino = new Registry(() => [], name);
        Assert.Contains(expected, Assert.Single(CommandSetup.Register(rhino)), StringComparison.Ordinal);
        Assert.Equal(5, rhino.Added.Count);
    }

    private sealed class Registry(Func<string[]> taken, string? refused = null) : ICommandRegistry
    {
        public List<string> Added { get; } = [];

        public IEnumerable<string> TakenNames() => taken();

        public bool AddEditCommand() => AddBridgeCommand(CommandSetup.EditCommand, null);

        public bool AddBridgeCommand(string name, BridgeAction? action)
        {
            if (name != refused)
            {
                Added.Add(name);
            }

            return name != refused;
        }
    }
}
