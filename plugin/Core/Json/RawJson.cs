using System.Text.Json;
using System.Text.Json.Serialization;

namespace CadBridge.Core;

/// <summary>JSON that is already UTF-8 text and is written as it is.</summary>
[JsonConverter(typeof(Converter))]
public sealed class RawJson(byte[] utf8)
{
    /// <summary>A null that appears in a result, where a plain null is left out.</summary>
    public static RawJson Null { get; } = new("null"u8.ToArray());

    public byte[] Utf8 { get; } = utf8;

    /// <summary>Gives the same value with none of its lists cut short, where they may have been.</summary>
    internal Func<RawJson>? Whole { get; init; }

    private sealed class Converter : JsonConverter<RawJson>
    {
        public override RawJson Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            throw new NotSupportedException("RawJson is for results only.");

        public override void Write(Utf8JsonWriter writer, RawJson value, JsonSerializerOptions options) =>
            writer.WriteRawValue(value.Utf8, skipInputValidation: true);
    }
}
