using System.Text.Json;
using System.Text.Json.Serialization;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>One name or several, of which any may hold. Letter case does not count, and * stands for any text.</summary>
[JsonConverter(typeof(Converter))]
public sealed class Patterns(params string[] choices)
{
    internal IReadOnlyList<string> Choices => choices;

    internal bool IsBlank => choices is [] or [""];

    public static implicit operator Patterns(string pattern) => FromString(pattern);

    public static Patterns FromString(string pattern) => new(pattern);

    /// <summary>The entries with exactly this name, as AutoCAD's block *U12 has, or else those that fit it.</summary>
    internal static List<T> Among<T>(IEnumerable<T> entries, Func<T, string?> nameOf, string pattern)
    {
        var pieces = pattern.Split('*');
        List<T> fitting = [.. entries.Where(entry => nameOf(entry) is { } name && Fits(name, pieces))];
        var exact = fitting.FindAll(entry => TableNames.Same(nameOf(entry), pattern));
        return exact.Count > 0 && pattern != "*" ? exact : fitting;
    }

    /// <summary>As <see cref="Among"/>, but a miss is an error that gives the nearest names.</summary>
    internal static List<T> Require<T>(IReadOnlyCollection<T> entries, Func<T, string> nameOf, string kind, string pattern) =>
        Among(entries, nameOf, pattern) is { Count: > 0 } found
            ? found
            : throw CadException.NotFound(kind, pattern, entries.Select(nameOf).Where(name => name.Length > 0));

    private static bool Fits(ReadOnlySpan<char> text, string[] pieces)
    {
        const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;
        if (pieces is [var whole])
        {
            return text.Equals(whole, AnyCase);
        }

        if (!text.StartsWith(pieces[0], AnyCase))
        {
            return false;
        }

        var rest = text[pieces[0].Length..];
        foreach (var piece in pieces.AsSpan(1..^1))
        {
            var start = rest.IndexOf(piece, AnyCase);
            if (start < 0)
            {
                return false;
            }

            rest = rest[(start + piece.Length)..];
        }

        return rest.EndsWith(pieces[^1], AnyCase);
    }

    private sealed class Converter : JsonConverter<Patterns>
    {
        public override Patterns Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
        {
            var value = JsonElement.ParseValue(ref reader);
            return new(value.ValueKind == JsonValueKind.Array ? [.. value.EnumerateArray().Select(Text)] : [Text(value)]);
        }

        public override void Write(Utf8JsonWriter writer, Patterns value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, value.Choices, options);

        private static string Text(JsonElement value) => value.ValueKind switch
        {
            JsonValueKind.String => value.GetString()!,
            JsonValueKind.Number or JsonValueKind.True or JsonValueKind.False => value.GetRawText(),
            _ => throw new JsonException("Expected text, or a list of texts."),
        };
    }
}
