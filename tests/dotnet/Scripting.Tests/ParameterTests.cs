using System.Text.Json.Nodes;

namespace CadBridge.Scripting.Tests;

public sealed class ParameterTests(ScriptHost host)
{
    [Theory]
    [InlineData("string p = \"a\";", "\"\\\"; return 1; //\"")]
    [InlineData("string p;", "\"a\"")]
    [InlineData("string p = null;", "\"标高\"")]
    [InlineData("var p = 1.5;", "6543210.123456789")]
    [InlineData("const int p = 1;", "-7")]
    [InlineData("static bool p = false;", "true")]
    [InlineData("double? p = 2;", "null")]
    [InlineData("double q = 1, p = 2;", "3")]
    [InlineData("int[] p = { 1 };", "[2,3]")]
    [InlineData("double[][] p = [];", "[[1,2],[]]")]
    [InlineData("var p = new List<string>();", "[\"a\"]")]
    [InlineData("(string Name,\n double X)[] p = { (\"a\", 1) };", "[[\"b\",2.5]]")]
    [InlineData("(int, int, int, int, int, int, int, int, string)[] p = [];", "[[1,2,3,4,5,6,7,8,\"i\"]]")]
    public async Task A_value_replaces_the_declared_one(string declaration, string value) =>
        Assert.Equal(value, (await RunAsync(declaration, value))["result"]?.ToJsonString(CommandJson.Envelope) ?? "null");

    [Fact]
    public async Task A_long_may_arrive_as_digits() =>
        Assert.Equal(9007199254740993, (long?)(await RunAsync("long p = 0;", "\"9007199254740993\""))["result"]);

    [Theory]
    [InlineData("int p = 0;", "1.5")]
    [InlineData("int p = 0;", "null")]
    [InlineData("string p = \"\";", "[1]")]
    [InlineData("(int, int)[] p = [];", "[[1]]")]
    public async Task A_value_of_another_type_is_refused(string declaration, string value) =>
        Assert.Contains(
            "parameter p", (await RunAsync(declaration, value)).Failed("INVALID_INPUT", "rolled_back"), StringComparison.Ordinal);

    [Fact]
    public async Task New_values_reuse_the_compiled_script_and_none_leaves_the_default()
    {
        async Task<(int, string)> RunWith(object parameters)
        {
            const string Code = "var n = 5; class Here { } return (n, typeof(Here).Module.ModuleVersionId);";
            var result = await host.Bridge.ResultAsync("executeCode", new { code = Code, parameterNames = new[] { "n" }, parameters });
            return ((int)result[0]!, (string)result[1]!);
        }

        var (first, module) = await RunWith(new { n = 1 });
        Assert.Equal(1, first);
        Assert.Equal([(2, module), (5, module)], [await RunWith(new { n = 2 }), await RunWith(new { })]);
    }

    [Fact]
    public async Task A_key_is_bound_to_the_values_in_any_order()
    {
        Task<JsonNode> Send(object parameters) => host.Bridge.CallAsync(
            "executeCode", new { code = "int a, b;", parameterNames = new[] { "a", "b" }, parameters, idempotencyKey = "values" });

        Assert.Null((await Send(new { a = 1, b = 2 }))["error"]);
        Assert.Equal("RHINO.IDEMPOTENCY_COMPLETED", (string?)(await Send(new { b = 2, a = 1 }))["error"]?["code"]);
        Assert.Equal("RHINO.IDEMPOTENCY_CONFLICT", (string?)(await Send(new { a = 1, b = 3 }))["error"]?["code"]);
    }

    private Task<JsonNode> RunAsync(string declaration, string value) => host.Bridge.CallAsync(
        "executeCode",
        new
        {
            code = $"{declaration} return p;",
            readOnly = true,
            parameterNames = new[] { "p" },
            parameters = new { p = JsonNode.Parse(value) },
        });
}
