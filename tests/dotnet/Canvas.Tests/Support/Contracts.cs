using System.Collections.Concurrent;
using System.Text.Json.Nodes;
using Json.Schema;

namespace CadBridge.Canvas.Tests;

/// <summary>Holds real replies to the response schemas of their contracts.</summary>
public static class Contracts
{
    private static readonly ConcurrentDictionary<string, JsonSchema> Responses = [];

    public static void AssertResponse(string command, JsonNode result)
    {
        var schema = Responses.GetOrAdd(command, _ =>
        {
            var file = Path.Combine(AppContext.BaseDirectory, "contracts", "commands", command + ".json");
            return JsonSchema.FromText(Inline(Load(file)["x-command"]!["response"], file)!.ToJsonString());
        });
        Assert.True(schema.Evaluate(result).IsValid, $"{command} broke its contract with {Names.Shorten(result.ToJsonString(), 1500)}");
    }

    private static JsonNode Load(string file) => JsonNode.Parse(File.ReadAllText(file))!;

    private static JsonNode? Inline(JsonNode? node, string file)
    {
        if (node is JsonObject { } reference && (string?)reference["$ref"] is { } target)
        {
            var parts = target.Split('#');
            var other = parts[0].Length == 0 ? file : Path.Combine(Path.GetDirectoryName(file)!, parts[0]);
            return Inline(
                parts[1].Split('/', StringSplitOptions.RemoveEmptyEntries).Aggregate(Load(other), (parent, key) => parent[key]!), other);
        }

        return node switch
        {
            JsonObject fields => new JsonObject(fields.Select(field => KeyValuePair.Create(field.Key, Inline(field.Value, file)))),
            JsonArray items => new JsonArray([.. items.Select(item => Inline(item, file))]),
            _ => node?.DeepClone(),
        };
    }
}
