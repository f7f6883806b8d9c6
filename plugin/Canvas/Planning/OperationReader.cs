using System.Text.Json;
using System.Text.Json.Serialization;

namespace CadBridge.Canvas;

/// <summary>Reads the record that "op" names. The serializer's own way needs "op" to come first.</summary>
internal sealed class OperationReader : JsonConverter<Operation>
{
    private const string KindField = "op";

    private static readonly Dictionary<Op, Type> Records = new()
    {
        [Op.Create] = typeof(Create),
        [Op.Connect] = typeof(Connect),
        [Op.Disconnect] = typeof(Disconnect),
        [Op.Set] = typeof(SetValue),
        [Op.Update] = typeof(Update),
        [Op.Delete] = typeof(Delete),
        [Op.Recompute] = typeof(Recompute),
    };

    public override Operation? Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
    {
        var entry = JsonElement.ParseValue(ref reader);
        if (entry.ValueKind != JsonValueKind.Object || !entry.TryGetProperty(KindField, out var kind))
        {
            throw new JsonException($"An operation is an object with an \"{KindField}\".");
        }

        var record = Records[Deserialize<Op>(kind, typeof(Op), options)];
        RefuseStrays(entry, [.. options.GetTypeInfo(record).Properties.Select(field => field.Name).Except([KindField])]);
        return Deserialize<Operation>(entry, record, options);
    }

    public override void Write(Utf8JsonWriter writer, Operation value, JsonSerializerOptions options) =>
        JsonSerializer.Serialize(writer, value, value.GetType(), options);

    /// <summary>A field of another kind of operation would otherwise be called unknown, though the contract lists it.</summary>
    private static void RefuseStrays(JsonElement entry, string[] fields)
    {
        var strays = entry.EnumerateObject().Select(field => field.Name).Except([KindField, .. fields]).ToList();
        if (strays.Count > 0)
        {
            var taken = fields.Length > 0 ? Names.Quote(fields) : "nothing else";
            throw new JsonException($"This op does not take {Names.Quote(strays)}. It takes {taken}.");
        }
    }

    // An inner failure's path starts at the entry. One without a path is given the entry's place in the request.
    private static T Deserialize<T>(JsonElement value, Type type, JsonSerializerOptions options)
    {
        try
        {
            return (T)value.Deserialize(type, options)!;
        }
        catch (JsonException error)
        {
            throw new JsonException(BindingFailure.Explain(error), error);
        }
    }
}
