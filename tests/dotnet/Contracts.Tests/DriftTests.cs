using System.Text.Json.Nodes;
using CadBridge.Core;

namespace CadBridge.Contracts.Tests;

public sealed class DriftTests
{
    private static readonly JsonArray Contracts = Read("generated/contracts.json").AsArray();

    private static readonly string[] WireOnly =
        [.. Read("contracts/protocol.json")["$defs"]!["pluginMethod"]!["enum"]!.AsArray().Select(name => (string)name!)];

    [Theory]
    [InlineData("headless/cadbridge-headless.dll", "rhino", true)]
    [InlineData("headless/CadBridge.LandXmlHost.dll", "civil3d", true)]
    [InlineData("plugins/rhino/CadBridge.Rhino.rhp", "rhino", false)]
    [InlineData("plugins/civil3d/Contents/net8/CadBridge.Civil3D.dll", "civil3d", false)]
    public void Every_contract_matches_its_handler(string file, string host, bool headless)
    {
        var handlers = BuiltHost.Handlers(Path.Combine(BuiltHost.Root, "dist", file), headless ? null : HostApi.Folder);
        var drift = Contracts.Where(contract => IsFor(contract!, host, headless))
            .SelectMany(contract => Drift(contract!, handlers, headless))
            .Concat(handlers.Keys.Except(WireOnly).Except(Contracts.Select(contract => (string)contract!["name"]!)).Select(name => $"{name} has no contract"))
            .Concat(Unregistered(handlers));
        Assert.True(!drift.Any(), string.Join('\n', drift));
    }

    [Fact]
    public void Live_Civil_3D_neither_opens_files_nor_takes_batches() => Assert.Empty(
        BuiltHost.Handlers(Path.Combine(BuiltHost.Root, "dist/plugins/civil3d/Contents/net8/CadBridge.Civil3D.dll"), HostApi.Folder)
            .Keys.Intersect(["save_document", "open_document", "rhino_batch"]));

    [Fact]
    public void A_handler_that_no_host_registers_is_noticed() => Assert.Equal(
        ["stray is in an assembly that the host's HandlersIn does not name"],
        Unregistered(BuiltHost.Handlers(typeof(DriftTests).Assembly.Location)));

    [Theory]
    [InlineData("rhino")]
    [InlineData("civil3d")]
    public void Every_error_code_is_described(string host) => Assert.Empty(
        typeof(Codes).GetFields().Select(field => new HostKind(host, false).Spell((string)field.GetRawConstantValue()!).Split('.')[1])
            .Except(Read("contracts/errors.json").AsObject().Select(entry => entry.Key)));

    [Fact]
    public void Drift_is_noticed()
    {
        var schema = JsonNode.Parse("""{"properties":{"radius":{"type":"string"},"cap":{"type":"boolean","default":false},"extra":{}}}""")!;
        Assert.Equal(
            [
                "pipe.radius is required only by the handler",
                "pipe.radius is string in the contract and Double in the handler",
                "pipe.cap defaults to false in the contract and to True in the handler",
                "pipe.extra is only in the contract",
                "pipe.fit_rail is only in the handler",
            ],
            ArgumentDrift.Between(schema, typeof(Pipe), "pipe"));
    }

    [Fact]
    public void The_kinds_of_an_abstract_record_are_compared_together() => Assert.Equal(
        ["end.extra is only in the contract", "end.depth is only in the handler"],
        ArgumentDrift.Between(JsonNode.Parse("""{"properties":{"kind":{},"radius":{},"extra":{}}}""")!, typeof(PipeEnd), "end"));

    [McpCommand("stray", Access.Read)]
    private static double Stray(Pipe arguments) => arguments.Radius;

    // A contract names its first host. A headless host also serves those that only list its toolset, as for its file.
    private static bool IsFor(JsonNode contract, string host, bool headless) =>
        (string?)contract["host"] == host || (headless && contract["toolsets"]!.AsArray().Any(toolset => (string?)toolset == host));

    private static IEnumerable<string> Unregistered(Dictionary<string, Handler> handlers) => handlers
        .Where(handler => !handler.Value.Registered)
        .Select(handler => $"{handler.Key} is in an assembly that the host's HandlersIn does not name");

    private static IEnumerable<string> Drift(JsonNode contract, Dictionary<string, Handler> handlers, bool headless)
    {
        var name = (string)contract["name"]!;
        var method = (string?)contract["method"] ?? name;
        var handler = handlers.GetValueOrDefault(method);
        if (contract["local"] is not null)
        {
            // The server reshapes these arguments, so only the handler's presence can be compared.
            return handler is null && method != name ? [$"{name} has no handler {method}"] : [];
        }

        var expected = headless ? (bool?)contract["live"] != true : contract["ifLive"] is null;
        if (handler is null || !expected)
        {
            return handler is not null == expected ? [] : [expected ? $"{name} has no handler" : $"{name} has a handler in a host that its contract excludes"];
        }

        var traits = ((string?)contract["effect"] != "read", (bool?)contract["standalone"] == true, contract["runs"] is not null);

        // A handler that plans may ask the policy about its code itself, by hash.
        var runsCode = handler.Runs != CodeKinds.None || (handler.Plans && contract["runs"] is not null);
        var actual = (handler.Access is Access.Write or Access.Standalone, handler.Access == Access.Standalone, runsCode);
        return ArgumentDrift.Between(contract["arguments"]!, handler.Arguments, name)
            .Concat(traits == actual ? [] : [$"{name} (writes, standalone, runs code) is {traits} in the contract and {actual} in the handler"]);
    }

    private static JsonNode Read(string path) => JsonNode.Parse(File.ReadAllText(Path.Combine(BuiltHost.Root, path)))!;

    public sealed record Pipe(double Radius, bool Cap = true, bool FitRail = false);

    public abstract record PipeEnd(string Kind)
    {
        public string Kind { get; } = Kind;
    }

    public sealed record RoundEnd(double? Radius = null) : PipeEnd("round");

    public sealed record SocketEnd(double? Depth = null) : PipeEnd("socket");
}
