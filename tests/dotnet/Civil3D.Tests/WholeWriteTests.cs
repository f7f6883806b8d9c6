using System.Text.Json.Nodes;

namespace CadBridge.Civil3D.Tests;

/// <summary>Every item is in the result or named with its reason, and a write is whole unless the caller says otherwise.</summary>
public sealed class WholeWriteTests : IDisposable
{
    // The one call of AutoCAD's that WriteAll makes. The test drawing's own transaction is what rolls the call back.
    private const string Transactions = """
        static class Database { public static Step TransactionManager => new(); }
        class Step : IDisposable { public Step StartTransaction() => this; public void Commit() { } public void Dispose() { } }
        """;

    private readonly RunningPlugin plugin = new();

    private int Lines => plugin.Drawing.Objects.Values.Count(found => found is { Type: "Line", IsErased: false });

    [Fact]
    public async Task One_failure_rolls_back_the_call_and_the_error_names_every_failure()
    {
        var error = (await WriteAsync(600, "n % 2 == 0", skipFailures: false))["error"]!;
        Assert.Equal(("rolled_back", 0), ((string?)error["outcome"], Lines));
        var lines = ((string)error["message"]!).Split('\n');
        Assert.EndsWith("300 of 600 items failed. Correct them, or set skipFailures to keep the rest.", lines[0], StringComparison.Ordinal);
        Assert.Equal(Enumerable.Range(1, 300).Select(half => $"{2 * half}: Point number {2 * half} is in use."), lines[1..]);
    }

    [Fact]
    public async Task With_skipFailures_the_rest_is_kept_and_every_failure_is_listed()
    {
        var result = (await WriteAsync(100, "n > 40", skipFailures: true))["result"]!;
        Assert.Equal((40, 40, 60), (Lines, (int)result["succeeded"]!, result["failures"]!.AsArray().Count));
    }

    [Fact]
    public async Task A_write_that_achieves_nothing_fails_even_with_skipFailures() =>
        Assert.Equal("rolled_back", (string?)(await WriteAsync(2, "n > 0", skipFailures: true))["error"]?["outcome"]);

    [Fact]
    public async Task Every_pipe_is_in_a_sum_or_listed_as_unmeasured()
    {
        var reply = await plugin.RunWithHelpersAsync("length_by_size", """
            var random = new Random(5);
            return Enumerable.Range(0, 200).Count(_ =>
            {
                var kinds = Enumerable.Range(0, random.Next(30)).Select(_ => random.Next(5)).ToList();
                var (sums, unmeasured) = LengthBySize(kinds, kind => kind, kind =>
                    kind == 0 ? throw new FormatException() : (kind == 1 ? null : $"{kind}", kind == 2 ? double.NaN : 1));
                var listed = (System.Collections.ICollection)unmeasured.GetType().GetProperty("items").GetValue(unmeasured);
                return sums.Values.Sum() + listed.Count == kinds.Count;
            });
            """);
        Assert.Equal(200, (int?)reply["result"]);
    }

    public void Dispose() => plugin.Dispose();

    private Task<JsonNode> WriteAsync(int count, string fails, bool skipFailures) => plugin.ExecuteAsync(new
    {
        code = SkillHelpers.After(
            $$"""
            return WriteAll(Enumerable.Range(1, {{count}}), {{(skipFailures ? "true" : "false")}}, n => n,
                n => {{fails}} ? throw new FormatException($"Point number {n} is in use.") : AddLine());
            {{Transactions}}
            """,
            "write_all"),
    });
}
