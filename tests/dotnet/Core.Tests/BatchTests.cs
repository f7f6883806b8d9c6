using System.Text.Json.Nodes;

namespace CadBridge.Core.Tests;

public sealed class BatchTests : IDisposable
{
    private readonly RunningBridge cad = new();

    public void Dispose() => cad.Dispose();

    [Fact]
    public async Task Later_steps_use_earlier_ids_and_other_text_stays_text()
    {
        var reply = await RunAsync(
            """{"command":"add","params":{"text":"many","copy_count":250}}""",
            """{"command":"add","params":{"text":"$0"}}""",
            """{"command":"read","params":{"id":"$1"}}""",
            """{"command":"read","params":{"ids":["$0.249","$1.ids.0"]}}""",
            """{"command":"read","params":{"ids":["$0"]}}""");
        var results = reply["result"]!["results"]!;
        Assert.Equal("""["$0"]""", results[2]!["texts"]!.ToJsonString());
        Assert.Equal("""["many","$0"]""", results[3]!["texts"]!.ToJsonString());
        Assert.Equal(250, results[4]!["texts"]!.AsArray().Count);
        Assert.Equal(["MCP: rhino_batch"], cad.Host.UndoSteps);
    }

    [Theory]
    [InlineData("""{"command":"add","params":{"text":"b","fail":true}}""", Codes.TransactionFailed, "rolled_back")]
    [InlineData("""{"command":"read","params":{"id":"$0"}}""", Codes.InvalidInput, "rolled_back")]
    [InlineData("""{"command":"read","params":{"id":"$0.nothing"}}""", Codes.InvalidInput, "rolled_back")]
    [InlineData("""{"command":"read","params":{"id":"$1"}}""", Codes.InvalidInput, "not_started")]
    [InlineData("""{"command":"add"}""", Codes.InvalidInput, "not_started")]
    [InlineData("""{"command":"nothing"}""", Codes.UnknownCommand, "not_started")]
    [InlineData("""{"command":"tear_out"}""", Codes.InvalidInput, "not_started")]
    [InlineData("""{"command":"planned","params":{"query":true}}""", Codes.InvalidInput, "not_started")]
    [InlineData("""{"command":"planned","params":{"preview":true}}""", Codes.InvalidInput, "not_started")]
    [InlineData("""{"command":"rhino_batch","params":{"steps":[]}}""", Codes.InvalidInput, "not_started")]
    public async Task A_failure_names_its_step_and_leaves_nothing(string second, string code, string outcome)
    {
        var reply = await RunAsync("""{"command":"add","params":{"text":"a","copy_count":2}}""", second);
        Assert.StartsWith("Step 1 (", reply.Failed(code, outcome));
        Assert.Equal(1, (int?)reply["error"]!["step"]);
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task A_reference_outside_a_batch_is_not_an_id() =>
        Assert.Contains("is not an id", (await cad.CallAsync("read", new { id = "$0" })).Failed(Codes.InvalidInput, "not_started"));

    private Task<JsonNode> RunAsync(params string[] steps) =>
        cad.CallAsync("rhino_batch", new { steps = steps.Select(step => JsonNode.Parse(step)) });
}
