namespace CadBridge.Live.Tests;

public sealed class BridgeSwitchTests : IDisposable
{
    private readonly DirectoryInfo folder = Directory.CreateTempSubdirectory("cadbridge-test-");

    private string Home => Path.Combine(folder.FullName, "home");

    [Fact]
    public void Start_is_repeatable_reset_changes_the_token_and_stop_withdraws_the_record()
    {
        var bridge = Switch();
        Assert.Contains("is stopped", bridge.Perform(BridgeAction.Status), StringComparison.Ordinal);
        Assert.Contains("is listening on 127.0.0.1:", bridge.Perform(BridgeAction.Start), StringComparison.Ordinal);
        var first = Assert.Single(Records());
        bridge.Perform(BridgeAction.Start);
        Assert.Equal([first], Records());
        bridge.Perform(BridgeAction.Reset);
        Assert.NotEqual(first, Assert.Single(Records()));
        Assert.Contains("is stopped", bridge.Perform(BridgeAction.Stop), StringComparison.Ordinal);
        Assert.Empty(Records());
        bridge.Close();
    }

    [Fact]
    public void A_start_that_fails_says_so_and_works_once_the_cause_is_gone()
    {
        File.WriteAllText(Home, "A file is in the way.");
        var bridge = Switch();
        Assert.Contains("is not listening", bridge.Perform(BridgeAction.Start), StringComparison.Ordinal);
        File.Delete(Home);
        Assert.Contains("is listening", bridge.Perform(BridgeAction.Start), StringComparison.Ordinal);
        bridge.Close();
    }

    [Fact]
    public void Names_that_another_plugin_owns_are_left_to_it() =>
        Assert.Equal(["mcpstatus", "mcpversion"], BridgeSwitch.FreeAliases(["MCPStart", "mcpstop", "Line"]).Select(alias => alias.Name));

    public void Dispose() => folder.Delete(recursive: true);

    private BridgeSwitch Switch() => new(() => new Bridge(new EmptyHost(), new(Home, new Policy())));

    private string[] Records() => [.. Directory.GetFiles(Path.Combine(Home, "endpoints")).Select(File.ReadAllText)];

    private sealed class EmptyHost : ICadHost, IUiThread
    {
        public HostKind Kind { get; } = new("rhino", CopiesShareFingerprint: false);

        public string Product => "test";

        public IMainThread MainThread => new UiGate(this);

            public DocumentIdentity? ActiveDocument => null;

        public IHostDocument? OpenActiveDocument() => null;

        public object? GetService(Type serviceType) => null;

        public void Post(Action action) => action();

        public UiState Look() => default;
    }
}
