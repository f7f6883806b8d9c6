using System.Text.Json;
using System.Text.Json.Serialization;

namespace CadBridge.LandXml.Storing;

/// <summary>Reads stored values so that they name no object that another program has removed.</summary>
internal static class LostHandles
{
    /// <summary>A lost handle is read as 0, and is left out of a list.</summary>
    public static JsonSerializerOptions Json(HashSet<long> lost) =>
        new(ItemJson.Options) { Converters = { new HandleConverter(lost), new ListConverter(lost) } };

    private sealed class HandleConverter(HashSet<long> lost) : JsonConverter<long>
    {
        public override long Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            reader.GetInt64() is var handle && lost.Contains(handle) ? 0 : handle;

        public override void Write(Utf8JsonWriter writer, long value, JsonSerializerOptions options) => writer.WriteNumberValue(value);
    }

    private sealed class ListConverter(HashSet<long> lost) : JsonConverter<ImmutableArray<long>>
    {
        public override ImmutableArray<long> Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            JsonSerializer.Deserialize<ImmutableArray<long>>(ref reader, ItemJson.Options).RemoveAll(lost.Contains);

        public override void Write(Utf8JsonWriter writer, ImmutableArray<long> value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, value, ItemJson.Options);
    }
}
