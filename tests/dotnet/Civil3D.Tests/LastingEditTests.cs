using System.Text.Json.Nodes;

namespace CadBridge.Civil3D.Tests;

/// <summary>Whole calls that make a change which the drawing's rollback does not take back.</summary>
public sealed class LastingEditTests : IDisposable
{
    private const string Edit = """SetPvi("FG", "101");""";
    private const string Fail = """throw new FormatException("Bad grade.");""";

    private readonly RunningPlugin plugin = new();

    [Theory]
    [InlineData(Edit, true)]
    [InlineData(Edit, false)]
    [InlineData("AddLine();" + Edit, false)]
    public async Task A_query_or_a_preview_is_refused_before_it_runs(string code, bool readOnly)
    {
        var reply = await plugin.ExecuteAsync(new { code, readOnly, preview = !readOnly });
        Assert.Equal(("CIVIL3D.SANDBOX_VIOLATION", "not_started"), FailureOf(reply));
        Assert.Equal("100", plugin.Drawing.Pvis["FG"]);
    }

    [Fact]
    public async Task A_write_commits()
    {
        var reply = await plugin.ExecuteAsync(new { code = Edit });
        Assert.Equal((true, "101"), ((bool)reply["receipt"]!["committed"]!, plugin.Drawing.Pvis["FG"]));
    }

    [Fact]
    public async Task A_write_that_fails_after_the_edit_gives_the_old_values_and_leaves_the_drawing_marked()
    {
        var reply = await plugin.ExecuteAsync(new { code = Edit + Fail });
        Assert.Equal(("CIVIL3D.ROLLBACK_FAILED", "unknown"), FailureOf(reply));
        Assert.Matches(@"Bad grade\.\n.*FG was: 100", (string?)reply["error"]!["message"]);
        Assert.Equal((1, 0), (plugin.Drawing.Dbmod, plugin.Drawing.OpenTransactions));
        Assert.NotEqual(true, (bool?)reply["receipt"]!["changes"]!["rolledBack"]);
    }

    [Theory]
    [InlineData("""if (AddLine() > 0) """ + Fail + Edit)]
    [InlineData("""SetPvi("new", "5");""" + Fail)]
    [InlineData(Edit + """SetPvi("FG", "100");""" + Fail)]
    public async Task A_write_that_fails_with_every_old_value_in_place_is_rolled_back(string code) =>
        Assert.Equal(("CIVIL3D.TRANSACTION_FAILED", "rolled_back"), FailureOf(await plugin.ExecuteAsync(new { code })));

    [Fact]
    public async Task A_rollback_that_cannot_be_checked_is_not_claimed()
    {
        plugin.Drawing.PvisAreReadable = false;
        Assert.Equal(("CIVIL3D.ROLLBACK_FAILED", "unknown"), FailureOf(await plugin.ExecuteAsync(new { code = Edit + Fail })));
        Assert.Equal(("CIVIL3D.TRANSACTION_FAILED", "rolled_back"), FailureOf(await plugin.ExecuteAsync(new { code = Fail })));
    }

    [Fact]
    public async Task An_edit_through_dynamic_is_found_after_a_query()
    {
        var reply = await plugin.ExecuteAsync(new { code = """dynamic level = "101"; SetPvi("FG", level);""", readOnly = true });
        Assert.Equal(("CIVIL3D.ROLLBACK_FAILED", "unknown"), FailureOf(reply));
    }

    public void Dispose() => plugin.Dispose();

    private static (string? Code, string? Outcome) FailureOf(JsonNode reply) =>
        ((string?)reply["error"]?["code"], (string?)reply["error"]?["outcome"]);
}
