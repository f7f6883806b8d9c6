using System.Buffers;
using System.Text;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>Refuses half of a surrogate pair, which JSON and C# can spell but no file can store.</summary>
public static class WholeCharacters
{
    public static void Require(ReadOnlySpan<char> text)
    {
        for (var rest = text; rest.IndexOfAnyInRange('\uD800', '\uDFFF') is >= 0 and var at; rest = rest[(at + 2)..])
        {
            if (Rune.DecodeFromUtf16(rest[at..], out _, out _) != OperationStatus.Done)
            {
                throw Refusal("The text");
            }
        }
    }

    /// <summary>Checks every text and key of a request's arguments. UTF-8 can hold half a pair only as an escape.</summary>
    internal static void Require(JsonElement arguments)
    {
        var json = arguments.GetRawText();
        if (!json.Contains("\\ud", StringComparison.OrdinalIgnoreCase))
        {
            return;
        }

        var reader = new Utf8JsonReader(Encoding.UTF8.GetBytes(json));
        var place = "A text";
        try
        {
            while (reader.Read())
            {
                var text = reader.TokenType is JsonTokenType.PropertyName or JsonTokenType.String ? reader.GetString() : null;
                place = reader.TokenType == JsonTokenType.PropertyName ? $"The text at \"{Names.Shorten(text!)}\"" : place;
            }
        }
        catch (InvalidOperationException)
        {
            throw Refusal(reader.TokenType == JsonTokenType.PropertyName ? "A key" : place);
        }
    }

    private static CadException Refusal(string subject) => CadException.Invalid(
        $"{subject} holds half of a Unicode character (a lone surrogate), as when an emoji is cut in two. Send it whole, or leave it out.");
}
