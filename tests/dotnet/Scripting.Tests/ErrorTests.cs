namespace CadBridge.Scripting.Tests;

public sealed class ErrorTests(ScriptHost host)
{
    [Theory]
    [InlineData("var a = 1;\r\nvar b = ;", "Line 2, column 9: CS1525", "';'")]
    [InlineData("var t = new Timer(1); while (true) { t.Lap(); }", "Line 1, column 40: CS1061", "Closest: Laps")]
    [InlineData("return new Peg()?.Elevaton;", "CS1061", "Closest: Elevation")]
    [InlineData("return new Peg { Nmae = \"a\" };", "CS0117", "Closest: Name")]
    [InlineData("return new[] { 1 }.Slect(x => x);", "CS1061", "Closest: Select")]
    [InlineData("var (a, b) = 3 switch { 0 => (0, 1.0), _ => (1.5, 2.0) }; return a;", "The compiler failed", "one variable")]
    [InlineData("var total = 1; return totl;", "CS0103", "Closest: total")]
    [InlineData("Write2(\"a\");", "CS0103", "Closest: Write")]
    [InlineData("return Regex.Escape(\"a\");", "CS0103", "using System.Text.RegularExpressions;")]
    [InlineData("XElement element;", "CS0246", "using System.Xml.Linq;")]
    [InlineData("ConcurrentBag<int> bag;", "CS0246", "using System.Collections.Concurrent;")]
    [InlineData("using var reader = new System.IO.StringReader(\"a\");", "CS1002", "write using (var x")]
    [InlineData("{ int n; try { } finally { n = \"a\".Length; } return n; }", "column 53: CS0165", "finally block may be skipped")]
    [InlineData("using System.Colections; return 1;", "CS0234", "Closest: Collections")]
    [InlineData("new Peg().ElevationAt(1);", "CS7036", "It takes: double ElevationAt(double station, double offset).")]
    public async Task A_compile_error_gives_its_place_and_what_exists(string code, string place, string hint)
    {
        var message = (await host.QueryAsync(code)).Failed("COMPILATION_ERROR", "not_started");
        Assert.Contains(place, message, StringComparison.Ordinal);
        Assert.Contains(hint, message, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData(
        "Console.Write(\"so far\");\nvar zero = 0;\nvar ratio = 1 / zero;\nreturn ratio;",
        "DivideByZeroException at line 3: Attempted to divide by zero.\nPrinted:\nso far")]
    [InlineData("int Fail(int n)\n  => throw new ArgumentException(\"no\");\nfor (;;)\n  Fail(1);", "ArgumentException at line 2: no")]
    [InlineData("var all = new[] { 1 }\n  .Select(x =>\n    int.Parse(null));\nreturn all;", "ArgumentNullException at line 3")]
    [InlineData("\n\nreturn new int[0].First();", "InvalidOperationException at line 3")]
    public async Task A_runtime_error_gives_type_line_message_and_output(string code, string expected) =>
        Assert.StartsWith(expected, (await host.QueryAsync(code)).Failed("TRANSACTION_FAILED", "rolled_back"), StringComparison.Ordinal);

    [Theory]
    [InlineData("(", ")")]
    [InlineData("1 + ", "")]
    [InlineData("", ".ToString()")]
    [InlineData("true ? 1 : ", "")]
    public async Task Deep_nesting_compiles_or_is_refused_without_harm(string before, string after)
    {
        string Nested(int depth) =>
            $"return {string.Concat(Enumerable.Repeat(before, depth))}1 {string.Concat(Enumerable.Repeat(after, depth))};";
        Assert.NotNull(await host.ValueAsync(Nested(150)));
        (await host.QueryAsync(Nested(5000))).Failed("COMPILATION_ERROR", "not_started");
    }

    [Fact]
    public async Task A_request_that_contradicts_itself_is_refused()
    {
        object[] requests =
        [
            new { code = " " },
            new { code = "// A comment. return 1;" },
            new { code = "1", timeoutSeconds = 0 },
            new { code = "1", changeItems = 101 },
            new { code = "1", readOnly = true, saveDrawing = true },
            new { code = "1", backupDirectory = "/backups" },
            new { code = "1", parameters = new { name = 1 } },
            new { code = "{ var name = 1; }", parameterNames = new[] { "name" } },
        ];
        foreach (var request in requests)
        {
            (await host.Bridge.CallAsync("executeCode", request)).Failed("INVALID_INPUT", "not_started");
        }
    }

    [Fact]
    public async Task A_host_can_demand_that_writes_name_their_drawing()
    {
        using var strict = new RunningBridge();
        strict.Host.Scripts = ScriptHost.Profile with { WritesNeedExpectedDrawing = true };
        (await strict.CallAsync("executeCode", new { code = "Write(\"a\");" })).Failed("DRAWING_GUARD_REQUIRED", "not_started");
        var expectedDrawing = new { databaseFilename = "", fingerprintGuid = strict.Host.Identity.FingerprintGuid };
        await strict.ResultAsync("executeCode", new { code = "Write(\"b\");", expectedDrawing });
        Assert.Equal("b", Assert.Single(strict.Host.Notes).Text);
    }
}
