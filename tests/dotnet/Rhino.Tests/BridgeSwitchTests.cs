using System.Text.Json.Nodes;

namespace CadBridge.Live.Tests;

public sealed class BridgeSwitchTests : IDisposable
{
    private const string ReportName = "cadbridge-rhino-start-failure.json";

    private readonly DirectoryInfo folder = Directory.CreateTempSubdirectory("cadbridge-test-");

    private string Home => Path.Combine(folder.FullName, "home");

    private string Spare => Path.Combine(folder.FullName, "temp");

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
    public void A_start_that_fails_says_so_leaves_its_reason_and_works_once_the_cause_is_gone()
    {
        File.WriteAllText(Home, "A file is in the way.");
        var bridge = Switch();
        Assert.Contains("is not listening", bridge.Perform(BridgeAction.Start), StringComparison.Ordinal);
        Assert.Contains("is not listening", bridge.Perform(BridgeAction.Status), StringComparison.Ordinal);
        var report = JsonNode.Parse(File.ReadAllText(Path.Combine(Spare, ReportName)))!;
        Assert.Equal((1, "rhino"), ((int)report["schemaVersion"]!, (string?)report["host"]));
        Assert.Contains(Home, (string)report["reason"]!, StringComparison.Ordinal);

        File.Delete(Home);
        Assert.Contains("is listening", bridge.Perform(BridgeAction.Start), StringComparison.Ordinal);
        Assert.Empty(Directory.GetFiles(Spare));
        bridge.Close();
    }

    [Fact]
    public void The_newest_reason_is_left_in_the_home_when_that_can_be_written()
    {
        var attempts = 0;
        var bridge = new BridgeSwitch(() => throw new TypeLoadException($"Attempt {++attempts}."), new("rhino", Home, Spare));
        bridge.Perform(BridgeAction.Start);
        bridge.Perform(BridgeAction.Start);
        var report = JsonNode.Parse(File.ReadAllText(Path.Combine(Home, ReportName)))!;
        Assert.Equal("Attempt 2.", (string?)report["reason"]);
        Assert.StartsWith("System.TypeLoadException", (string)report["exception"]!, StringComparison.Ordinal);
        Assert.False(Directory.Exists(Spare));
    }

    public void Dispose() => folder.Delete(recursive: true);

    private BridgeSwitch Switch() => new(() => new Bridge(new EmptyHost(), new(Home, new Policy())), new("rhino", Home, Spare));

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
