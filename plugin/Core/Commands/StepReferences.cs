using System.Globalization;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace CadBridge.Core;

/// <summary>
/// Lets a batch step name the ids of earlier ones: "$0" for all that step 0 made, "$0.2" for the third, and
/// "$0.point_ids" for a field of its result. Only id arguments are read this way, so other text stays text.
/// A list always counts whole, however little of it the reply shows.
/// </summary>
internal sealed class StepReferences
{
    // Converters are shared between calls, so the batch being bound is found through its thread.
    [ThreadStatic]
    private static StepReferences? current;

    private readonly List<(Lazy<JsonNode?> Result, IReadOnlyList<Guid>? Ids)> finished = [];
    private readonly HashSet<int> readByField = [];
    private int step;
    private bool used;

    /// <summary>Binds one step's arguments. Before the batch runs, a valid reference reads as the empty id.</summary>
    public (Plan Plan, bool HasReferences) Bind(int index, Func<Plan> prepare)
    {
        (current, step, used) = (this, index, false);
        try
        {
            return (prepare(), used);
        }
        finally
        {
            current = null;
        }
    }

    /// <summary>Whether a later step names a field of this one's result, which must then be recorded with its lists whole.</summary>
    public bool NeedsFieldsOf(int index) => readByField.Contains(index);

    public void Record(RawJson result, IReadOnlyList<Guid>? ids) => finished.Add((new(() => JsonNode.Parse(result.Utf8)), ids));

    /// <summary>A skill's value that names objects, with ids in place of its references. Outside a batch it stays as it is.</summary>
    /// <param name="columns">In a list of rows, the fields that name objects.</param>
    public static JsonElement Expand(string name, JsonElement value, int[] columns)
    {
        IEnumerable<object> Entries(JsonElement entry) => entry.ValueKind == JsonValueKind.Array
            ? [entry.EnumerateArray().Select((cell, column) => columns.Contains(column) ? One(cell) : cell).ToList()]
            : Several(entry);
        try
        {
            var expanded = value.ValueKind == JsonValueKind.Array ? value.EnumerateArray().SelectMany(Entries).ToList() : One(value);
            return JsonSerializer.SerializeToElement(expanded, CommandJson.Envelope);
        }
        catch (JsonException error)
        {
            throw CadException.Invalid($"params.{name}: {error.Message}");
        }
    }

    private static List<object> Several(JsonElement value) =>
        current is not null && value.ValueKind == JsonValueKind.String && value.GetString() is ['$', >= '0' and <= '9', ..] reference
            ? [.. current.Resolve(reference).Cast<object>()]
            : [value];

    private static object One(JsonElement value) => Only(Several(value));

    private static T Only<T>(IReadOnlyList<T> ids) =>
        ids is [var id] ? id : throw new JsonException("That step made several objects. Pick one, as in \"$0.1\".");

    private static IReadOnlyList<Guid> ReadIds(ref Utf8JsonReader reader)
    {
        var text = reader.TokenType == JsonTokenType.String ? reader.GetString()! : "";
        return Guid.TryParse(text, out var id) ? [id]
            : text.StartsWith('$') && current is not null ? current.Resolve(text)
            : throw new JsonException($"\"{Names.Shorten(text)}\" is not an id. Use one that a listing or an earlier call returned.");
    }

    private IReadOnlyList<Guid> Resolve(string reference)
    {
        var path = reference[1..].Split('.');
        if (Index(path[0]) is not { } source || source >= step)
        {
            throw new JsonException($"\"{Names.Shorten(reference)}\" must name an earlier step, counting from $0.");
        }

        used = true;
        if (path is [_, var first, ..] && Index(first) is null)
        {
            readByField.Add(source);
        }

        if (source >= finished.Count)
        {
            return [Guid.Empty];
        }

        var (result, made) = finished[source];
        IReadOnlyList<Guid> Made() => made ?? [.. IdsIn(Child(result.Value, "id") ?? Child(result.Value, "result_id"))];
        IReadOnlyList<Guid> ids = path switch
        {
            [_] => Made(),
            [_, var position] when Index(position) is { } at => [.. Made().Skip(at).Take(1)],
            _ => [.. IdsIn(Field(result.Value, path[1..]))],
        };
        return ids.Count > 0 ? ids : throw new JsonException($"\"{Names.Shorten(reference)}\" names no id in that step's result.");
    }

    private static int? Index(string text) =>
        int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out var index) ? index : null;

    // A script's reply puts a value that was cut under "result". The whole value has no such wrapping.
    private static JsonNode? Field(JsonNode? result, string[] keys) =>
        keys.Aggregate(result, Child) ?? (keys is ["result", .. var rest] ? rest.Aggregate(result, Child) : null);

    private static JsonNode? Child(JsonNode? node, string key) => node switch
    {
        JsonObject fields => fields[key],
        JsonArray items when Index(key) is { } at && at < items.Count => items[at],
        _ => null,
    };

    private static IEnumerable<Guid> IdsIn(JsonNode? node) => node switch
    {
        JsonArray { Parent: JsonObject page } items when page["items"] == items && Index($"{page["total"]}") > items.Count =>
            throw new JsonException("That list is a page of a longer one. Have the script return it whole."),
        JsonArray items => items.SelectMany(IdsIn),
        JsonObject page when page["items"] is JsonArray items => IdsIn(items),
        JsonValue value when Guid.TryParse(value.ToString(), out var id) => [id],
        _ => [],
    };

    internal sealed class IdConverter : JsonConverter<Guid>
    {
        public override Guid Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            Only(ReadIds(ref reader));

        public override void Write(Utf8JsonWriter writer, Guid value, JsonSerializerOptions options) => writer.WriteStringValue(value);
    }

    internal sealed class IdsConverter : JsonConverter<Guid[]>
    {
        public override Guid[] Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
        {
            if (reader.TokenType != JsonTokenType.StartArray)
            {
                throw new JsonException("Expected an array of ids.");
            }

            List<Guid> ids = [];
            while (reader.Read() && reader.TokenType != JsonTokenType.EndArray)
            {
                ids.AddRange(ReadIds(ref reader));
            }

            return [.. ids];
        }

        public override void Write(Utf8JsonWriter writer, Guid[] value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize<IEnumerable<Guid>>(writer, value, options);
    }
}
