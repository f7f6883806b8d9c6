namespace CadBridge.Civil3D.Tests;

/// <summary>Whole calls, from the socket through the modal route to the drawing.</summary>
public sealed class PluginTests
{
    [Fact]
    public async Task A_saved_write_returns_a_receipt_with_its_changes_and_its_settling()
    {
        using var plugin = new RunningPlugin();
        var receipt = (await plugin.ExecuteAsync(new { code = "return AddLine();", saveDrawing = true }))["receipt"]!;
        Assert.Equal((true, true, 0), ((bool)receipt["committed"]!, (bool)receipt["saved"]!, (int)receipt["dbmodAfter"]!));
        Assert.Equal("""[{"type":"Line","handle":"A0","layer":"0"}]""", receipt["changes"]!["added"]!["items"]!.ToJsonString());
        Assert.Equal("""{"clean":true,"checks":1,"extraSaves":0,"dbmodAfterFirstSave":0}""", receipt["saveSettle"]!.ToJsonString());
    }

    [Fact]
    public async Task A_preview_leaves_the_drawing_clean_for_a_write_that_requires_it()
    {
        using var plugin = new RunningPlugin();
        var preview = await plugin.ExecuteAsync(new { code = "return AddLine();", preview = true });
        var write = await plugin.ExecuteAsync(new { code = "return AddLine();", requireClean = true });
        Assert.Equal((1, true), ((int)preview["receipt"]!["changes"]!["added"]!["count"]!, (bool)write["receipt"]!["committed"]!));
    }

    [Fact]
    public async Task A_write_that_misses_the_start_deadline_names_the_obstacle_and_never_runs()
    {
        using var plugin = new RunningPlugin(startTimeout: TimeSpan.FromMilliseconds(50)) { CommandInProgress = "PLINE" };
        plugin.Idle();
        var error = (await plugin.ExecuteAsync(new { code = "return AddLine();" }))["error"]!;
        plugin.CommandInProgress = "";
        plugin.Idle();
        Assert.Equal(("CIVIL3D.COMMAND_CONTEXT_TIMEOUT", "not_started"), ((string)error["code"]!, (string)error["outcome"]!));
        Assert.Contains("the command PLINE is waiting", (string)error["message"]!, StringComparison.Ordinal);
        Assert.Empty(plugin.Drawing.Log);
    }

    [Fact]
    public async Task A_command_that_fails_after_the_commit_says_so_and_keeps_the_key_used()
    {
        using var plugin = new RunningPlugin { Ending = CommandEnding.Failed };
        var call = new { code = "return AddLine();", idempotencyKey = "once" };
        var (first, second) = (await plugin.ExecuteAsync(call), await plugin.ExecuteAsync(call));
        Assert.Equal(("CIVIL3D.COMMAND_FAILED", true), ((string)first["error"]!["code"]!, (bool)first["receipt"]!["committed"]!));
        Assert.Equal("CIVIL3D.IDEMPOTENCY_COMPLETED", (string)second["error"]!["code"]!);
    }

    [Fact]
    public async Task A_guard_may_name_the_drawing_by_its_autosave_file()
    {
        const string Autosave = @"C:\Temp\road_1_2_3.sv$";
        using var plugin = new RunningPlugin();
        var before = plugin.Drawing.File.Identity;
        var file = plugin.Drawing.File = plugin.Drawing.File with { DatabaseFilename = Autosave };
        Task<System.Text.Json.Nodes.JsonNode> Write(string path, string key) => plugin.ExecuteAsync(new
        {
            code = "return AddLine();",
            idempotencyKey = key,
            expectedDrawing = new { databaseFilename = path, fingerprintGuid = file.Fingerprint },
        });
        async Task<string?> RefusalOf(string path, string key) => (string?)(await Write(path, key))["error"]?["code"];

        var drawing = (await Write(Autosave, "once"))["receipt"]!["drawing"]!.AsObject();
        Assert.Equal((file.DocumentName, 2), ((string?)drawing["databaseFilename"], drawing.Count));
        Assert.Equal("CIVIL3D.IDEMPOTENCY_COMPLETED", await RefusalOf(file.DocumentName, "once"));
        Assert.Equal("CIVIL3D.IDEMPOTENCY_CONFLICT", await RefusalOf(@"C:\Jobs\copy.dwg", "once"));
        Assert.Equal("CIVIL3D.DRAWING_MISMATCH", await RefusalOf(@"C:\Jobs\copy.dwg", "other"));
        Assert.Equal("CIVIL3D.DRAWING_MISMATCH", await RefusalOf("", "other"));
        Assert.Equal(before, file.Identity);
    }

    [Fact]
    public void The_operator_stops_and_starts_the_listener()
    {
        using var plugin = new RunningPlugin();
        Assert.EndsWith("is stopped.", plugin.Operator.Run("Stop"), StringComparison.Ordinal);
        Assert.Empty(plugin.EndpointFiles);
        Assert.Contains("is listening on 127.0.0.1:", plugin.Operator.Run("Start"), StringComparison.Ordinal);
        Assert.Equal(("No call was waiting.", 1), (plugin.Operator.Run("Reset"), plugin.EndpointFiles.Length));
    }

    [Fact]
    public void A_failed_start_is_kept_for_the_status_line_and_never_thrown()
    {
        var home = Directory.CreateTempSubdirectory("cadbridge-test-");
        using var console = new OperatorConsole(
            () => throw new IOException("The disk is full."), new ModalRoute(() => { }), new("civil3d", home.FullName));
        console.Run("Start");
        Assert.Equal("cadbridge could not start: The disk is full.", console.Run("Status"));
        var report = File.ReadAllText(Path.Combine(home.FullName, "cadbridge-civil3d-start-failure.json"));
        Assert.Contains("\"reason\":\"The disk is full.\"", report, StringComparison.Ordinal);
        home.Delete(recursive: true);
    }

    [Fact]
    public void Each_component_of_the_bundle_holds_its_own_runtime_requirements() => Assert.Equal(
        ["R25.0", "R26.0"],
        System.Xml.Linq.XDocument.Parse(Repository.Read("plugin/Civil3D/PackageContents.xml")).Descendants("ComponentEntry")
            .Select(entry => (string?)entry.Element("RuntimeRequirements")?.Attribute("SeriesMin")));

    [Theory]
    [InlineData("Civil3DMcpPlugin", true)]
    [InlineData("CadBridge.Civil3D", false)]
    public void The_old_command_names_are_left_to_the_plugin_that_owns_them(string loaded, bool taken) =>
        Assert.Equal(taken, OperatorConsole.AliasesAreTaken(["AcDbMgd", null, loaded]));
}
