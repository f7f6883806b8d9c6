using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace CadBridge.Canvas.Tests;

/// <summary>
/// The real core serving the in-memory canvas, and a client on a real socket. Arguments are objects, or JSON with ' for ".
/// </summary>
public sealed class Session : IDisposable
{
    private readonly Bridge bridge;
    private readonly string token;

    public Session(Policy? policy = null)
    {
        bridge = new(Host, new(Home, policy ?? new()));
        bridge.Start();
        token = (string)JsonNode.Parse(File.ReadAllText(Path.Combine(Home, "endpoints", bridge.InstanceId + ".json")))!["token"]!;
    }

    public string Home { get; } = Directory.CreateTempSubdirectory("cadbridge-canvas-").FullName;

    public MemoryHost Host { get; } = new();

    public MemoryCanvas Canvas => Host.Active!;

    public Node this[string alias] => Canvas.Read().Single(node => node.Tags.Alias == alias);

    /// <summary>Two sliders, 2 and 3, that feed an addition, whose sum feeds a panel.</summary>
    public JsonNode BuildSum(string graph = "sum") => Call("gh_build_graph", $$"""
        {'graph_id':'{{graph}}',
         'components':[{'alias':'a','component_name':'Slider','value':2},{'alias':'b','component_name':'Slider','value':3},
                       {'alias':'add','component_name':'Addition'},{'alias':'out','component_name':'Panel'}],
         'connections':[{'source':'a','target':'add'},{'source':'b','target':'add','target_input_name':'B'},{'source':'add','target':'out'}]}
        """);

    public JsonNode Mutate(string operations, string rest = "") => Call("gh_mutate_graph", $"{{'operations':[{operations}]{rest}}}");

    public JsonNode Send(string method, object? arguments = null)
    {
        var given = arguments is string text ? JsonNode.Parse(text.Replace('\'', '"')) : arguments ?? new { };
        using var client = new TcpClient { NoDelay = true };
        client.Connect(IPAddress.Loopback, bridge.Port!.Value);
        var request = JsonSerializer.Serialize(new { jsonrpc = "2.0", id = 1, auth = token, method, @params = given });
        client.GetStream().Write(Encoding.UTF8.GetBytes(request + "\n"));
        using var reader = new StreamReader(client.GetStream());
        return JsonNode.Parse(reader.ReadLine()!)!;
    }

    /// <summary>The result of a call that must succeed, keep to its contract and fit a page.</summary>
    public JsonNode Call(string method, object? arguments = null)
    {
        var reply = Send(method, arguments);
        Assert.True(reply["error"] is null, reply["error"].Text());
        var result = reply["result"]!;
        Assert.InRange(result.ToJsonString(CommandJson.Envelope).Length, 0, 40_000);
        if (method.StartsWith("gh_", StringComparison.Ordinal))
        {
            Contracts.AssertResponse(method, result);
        }

        return result;
    }

    /// <summary>The message of a call that must fail with this code and leave every canvas as it was.</summary>
    public string Refused(string code, string method, object? arguments = null)
    {
        var before = State();
        var error = Send(method, arguments)["error"];
        Assert.True((string?)error?["code"] == $"RHINO.{code}", $"Expected {code}, but got {error?.ToJsonString() ?? "success"}");
        Assert.Contains((string)error!["outcome"]!, new[] { "rolled_back", "not_started" });
        Assert.Equal(before, State());
        return (string)error["message"]!;
    }

    /// <summary>The items of an object's output, as JSON.</summary>
    public string Items(string nickname, string? output = null) => new JsonArray([..
        Call("gh_get_parameter_value", new { nickname, output_name = output })["values"]!
            .AsArray()
            .SelectMany(branch => branch!["items"]!.AsArray())
            .Select(item => item?.DeepClone())]).Text();

    /// <summary>A list's first page with all that its cursor leads to.</summary>
    public List<JsonNode> All(JsonNode? first, JsonNode? cursor)
    {
        List<JsonNode> items = [.. first?.AsArray().OfType<JsonNode>() ?? []];
        for (JsonNode page; cursor is not null; cursor = page["cursor"])
        {
            page = Call("fetchMore", new { cursor = (string?)cursor });
            items.AddRange(page["items"]!.AsArray().OfType<JsonNode>());
        }

        return items;
    }

    /// <summary>
    /// All that the user could notice: objects, wires in order, stored values, scripts, results, history and baked objects.
    /// </summary>
    public string State() =>
        string.Join('\n', Host.Canvases.Select(canvas => $"{canvas.Status.IsModified} {canvas.UndoSteps.Count}\n{Definition(canvas)}"))
            + Host.Rhino.Count;

    public static string Definition(MemoryCanvas canvas) =>
        string.Join('\n', canvas.Entries.Values.OrderBy(entry => entry.Node.Id).Select(entry => JsonSerializer.Serialize(new
        {
            entry.Node,
            Content = (object?)entry.Node.Content,
            entry.Script,
            Stored = entry.Stored.OrderBy(pair => pair.Key),
            Data = entry.Node.Outputs.IsEmpty
                ? null
                : canvas
                    .Data(new(entry.Node.Id, entry.Node.Outputs.Length - 1))
                    .SelectMany(branch => branch.Items)
                    .Select(item => item?.Describe()?.ToString()),
        })));

    public void Dispose()
    {
        bridge.Dispose();
        Directory.Delete(Home, recursive: true);
    }
}

public static class JsonText
{
    /// <summary>Compact JSON with ' for ".</summary>
    public static string Text(this JsonNode? node) => node?.ToJsonString(CommandJson.Envelope).Replace('"', '\'') ?? "null";

    public static string[] Each(this JsonNode? list, string field) => [.. list!.AsArray().Select(item => item![field]!.ToString())];
}
