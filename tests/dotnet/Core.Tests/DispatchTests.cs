using System.Text.Json.Nodes;

namespace CadBridge.Core.Tests;

public sealed class DispatchTests : IDisposable
{
    private readonly RunningBridge cad = new();

    public void Dispose() => cad.Dispose();

    [Fact]
    public void The_core_is_tested_on_the_runtime_that_hosts_use() => Assert.Equal(8, Environment.Version.Major);

    [Fact]
    public async Task A_write_runs_on_the_main_thread_as_one_named_undo_step()
    {
        var result = await cad.ResultAsync("add", new { text = "wall", copy_count = 3 });
        Assert.True((bool)result["on_main_thread"]!);
        Assert.Equal(3, cad.Host.Notes.Count);
        Assert.Equal(["MCP: add"], cad.Host.UndoSteps);
    }

    [Fact]
    public async Task Numbers_and_text_are_written_exactly_in_any_culture() => Assert.Equal(
        """{"text":"墙 \"1\"","third":0.3333333333333333,"long":9223372036854775807}""",
        (await cad.ResultAsync("echo", new { text = "墙 \"1\"" })).ToJsonString(CommandJson.Envelope));

    [Theory]
    [InlineData(null)]
    [InlineData("")]
    [InlineData("0000000000000000000000000000000000000000000000000000000000000000")]
    public async Task Without_the_token_only_a_bare_health_reply_is_given(string? auth)
    {
        foreach (var method in cad.Bridge.Commands.All.Select(command => command.Name).Append("getOperation"))
        {
            (await cad.CallAsync(method, new { text = "x" }, new { auth })).Failed(Codes.Unauthorized, "not_started");
        }

        var health = (await cad.ResultAsync("getCivil3DHealth", extra: new { auth })).AsObject();
        Assert.False((bool)health["authorized"]!);
        Assert.False(health.ContainsKey("activeDrawing") || health.ContainsKey("queueDepth"));
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task An_unknown_command_names_the_closest() =>
        Assert.Contains("Closest: \"add\"", (await cad.CallAsync("adf")).Failed(Codes.UnknownCommand, "not_started"));

    [Theory]
    [InlineData("""{"text":"a","colour":1}""", "colour")]
    [InlineData("""{"copy_count":1}""", "text")]
    [InlineData("""{"text":"a","copy_count":"many"}""", "copy_count")]
    public async Task A_bad_argument_is_refused_by_name(string arguments, string named) =>
        Assert.Contains(named, (await cad.CallAsync("add", JsonNode.Parse(arguments))).Failed(Codes.InvalidInput, "not_started"));

    [Theory]
    [InlineData("add", """{"text":"a","colour":1}""", "Unknown argument \"colour\".")]
    [InlineData("add", "{}", "Missing \"text\".")]
    [InlineData("add", """{"text":1}""", "Cannot read \"text\": It has the wrong type, or is not an allowed value.")]
    [InlineData("read", """{"ids":1}""", "Cannot read \"ids\": Expected an array of ids.")]
    [InlineData("planned", """{"expectedDrawing":{"path":""}}""", "Unknown argument \"expectedDrawing.path\".")]
    [InlineData(
        "planned", """{"expectedDrawing":{}}""", "Missing \"expectedDrawing.databaseFilename\", \"expectedDrawing.fingerprintGuid\".")]
    public async Task A_refusal_speaks_of_arguments_and_never_of_types(string command, string arguments, string message) =>
        Assert.Equal(message, (await cad.CallAsync(command, JsonNode.Parse(arguments))).Failed(Codes.InvalidInput, "not_started"));

    [Fact]
    public async Task A_computation_stops_when_its_caller_leaves()
    {
        using (await cad.SendAsync(cad.Frame("compute", extra: new { operationId = "long" })))
        {
            Assert.True(await cad.Host.Holding.WaitAsync(TimeSpan.FromSeconds(30)));
        }

        var report = await cad.ResultAsync("getOperation", new { operationId = "long", waitMs = 30_000 });
        Assert.Equal(("rolled_back", 0), ((string?)report["outcome"], cad.Host.Notes.Count));
    }

    [Fact]
    public async Task Capabilities_come_from_the_live_table()
    {
        var commands = (await cad.ResultAsync("describe_capabilities"))["commands"]!.AsArray()
            .ToDictionary(command => (string)command!["name"]!, command => (bool)command!["read_only"]!);
        Assert.Equal((true, false, false), (commands["read"], commands["add"], commands["tear_out"]));
    }

    [Fact]
    public void Two_handlers_of_one_name_fail_at_load() => Assert.Contains(
        "two handlers",
        Assert.Throws<InvalidOperationException>(() => new CommandTable([typeof(NotebookCommands), typeof(NotebookCommands)])).Message);

    [Fact]
    public async Task The_record_is_private_and_a_restart_changes_the_token()
    {
        if (!OperatingSystem.IsWindows())
        {
            Assert.Equal(UnixFileMode.UserRead | UnixFileMode.UserWrite, File.GetUnixFileMode(cad.RecordPath));
        }

        var token = cad.Token;
        Assert.Matches("^[0-9a-f]{64}$", token);
        cad.Bridge.Stop();
        Assert.False(File.Exists(cad.RecordPath));
        Assert.Null(cad.Bridge.Port);

        cad.Bridge.Start();
        (await cad.CallAsync("add", new { text = "a" }, new { auth = token })).Failed(Codes.Unauthorized, "not_started");
        await cad.ResultAsync("add", new { text = "a" });
    }

    [Fact]
    public void Starting_removes_the_records_of_dead_processes_only()
    {
        var (dead, alive) = (Path.Combine(cad.Home, "endpoints", "dead.json"), Path.Combine(cad.Home, "endpoints", "alive.json"));
        File.WriteAllText(dead, """{"processId":2147483000}""");
        File.Copy(cad.RecordPath, alive);
        cad.Bridge.Stop();
        cad.Bridge.Start();
        Assert.Equal((false, true), (File.Exists(dead), File.Exists(alive)));
    }

    [Fact]
    public async Task New_ids_come_in_pages_that_add_up()
    {
        var result = await cad.ResultAsync("add", new { text = "a", copy_count = 3000 });
        var ids = result["ids"]!.AsArray().Select(id => (Guid)id!).ToList();
        Assert.Equal((200, 3000), (ids.Count, (int)result["count"]!));
        for (var cursor = (string?)result["cursor"]; cursor is not null; cursor = (string?)result["cursor"])
        {
            result = await cad.ResultAsync("fetchMore", new { cursor });
            ids.AddRange(result["items"]!.AsArray().Select(id => (Guid)id!));
        }

        Assert.Equal(cad.Host.Notes.Select(note => note.Id), ids);
        (await cad.CallAsync("fetchMore", new { cursor = "00000000.1.0" })).Failed(Codes.NotFound, "not_started");
    }
}
