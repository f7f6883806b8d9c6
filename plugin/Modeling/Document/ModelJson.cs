using System.Drawing;
using System.Text.Json;
using System.Text.Json.Serialization;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Rhino's value types in arguments and results.</summary>
internal static class ModelJson
{
    public static IReadOnlyList<JsonConverter> Converters { get; } =
    [
        new TripleConverter<Point3d>((x, y, z) => new(x, y, z), point => point),
        new TripleConverter<Vector3d>((x, y, z) => new(x, y, z), vector => new(vector)),
        new NumberConverter(),
        new BoxConverter(),
        new ColorConverter(),
    ];

    private static T[] ReadArray<T>(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        try
        {
            return reader.TokenType == JsonTokenType.StartArray ? JsonSerializer.Deserialize<T[]>(ref reader, options)! : [];
        }
        catch (JsonException)
        {
            // Its path would start at the array. The caller's complaint gets the argument's name.
            return [];
        }
    }

    /// <summary>Every number of every command comes through here, so none can overflow in a handler.</summary>
    private sealed class NumberConverter : JsonConverter<double>
    {
        public override double Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            reader.TokenType == JsonTokenType.Number && reader.TryGetDouble(out var value) && Math.Abs(value) <= Magnitudes.Largest
                ? value
                : throw new JsonException("Expected a number within 1e15 of zero.");

        public override void Write(Utf8JsonWriter writer, double value, JsonSerializerOptions options) => writer.WriteNumberValue(value);
    }

    private sealed class TripleConverter<T>(Func<double, double, double, T> create, Func<T, Point3d> asPoint) : JsonConverter<T>
    {
        public override T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            ReadArray<double>(ref reader, options) is [var x, var y, var z]
                ? create(x, y, z)
                : throw new JsonException("Expected three numbers, [x, y, z], each within 1e15 of zero.");

        public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
        {
            var point = asPoint(value);
            writer.WriteStartArray();

            // Adding zero turns -0 into 0.
            writer.WriteNumberValue(point.X + 0.0);
            writer.WriteNumberValue(point.Y + 0.0);
            writer.WriteNumberValue(point.Z + 0.0);
            writer.WriteEndArray();
        }
    }

    /// <summary>Two corners, or null for an empty box.</summary>
    private sealed class BoxConverter : JsonConverter<BoundingBox>
    {
        public override BoundingBox Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            ReadArray<Point3d>(ref reader, options) is [var min, var max] && new BoundingBox(min, max) is { IsValid: true } box
                ? box
                : throw new JsonException("Expected two corners, the minimum first: [[x, y, z], [x, y, z]], within 1e15 of zero.");

        public override void Write(Utf8JsonWriter writer, BoundingBox value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, value.IsValid ? new[] { value.Min, value.Max } : null, options);
    }

    /// <summary>[r, g, b] in a request and {r, g, b} in a result, as in rhinomcp.</summary>
    private sealed class ColorConverter : JsonConverter<Color>
    {
        public override Color Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            ReadArray<int>(ref reader, options)
                is [>= 0 and <= 255 and var red, >= 0 and <= 255 and var green, >= 0 and <= 255 and var blue]
                ? Color.FromArgb(red, green, blue)
                : throw new JsonException("Expected three whole numbers from 0 to 255: [r, g, b].");

        public override void Write(Utf8JsonWriter writer, Color value, JsonSerializerOptions options)
        {
            writer.WriteStartObject();
            writer.WriteNumber("r", value.R);
            writer.WriteNumber("g", value.G);
            writer.WriteNumber("b", value.B);
            writer.WriteEndObject();
        }
    }
}
