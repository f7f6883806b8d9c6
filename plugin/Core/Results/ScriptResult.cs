using System.Globalization;
using System.Text;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>A script's value and output as they go into a reply: exact, bounded, and with a cursor for whatever was cut.</summary>
public static class ScriptResult
{
    private const int MaxCharacters = 40_000;
    private const int MaxPrinted = 4_000_000;

    // Leaves room to say what was cut.
    private const int CharactersWhenCut = 34_000;

    /// <summary>The value alone when it is whole; otherwise <c>{result, truncated, nonFinite}</c>.</summary>
    public static RawJson Write(object? value, Func<object, object?> simplify, Spool spool, IList<ReplyImage> images)
    {
        var reader = new ResultReader(simplify, images);
        var node = reader.Read(value, ResultPath.Root);
        var json = new StringBuilder();
        var cutter = new ResultCutter(json, spool);
        cutter.Write(node, ResultPath.Root, node.Fits(MaxCharacters) ? MaxCharacters : CharactersWhenCut);
        var result = new RawJson(Encoding.UTF8.GetBytes(json.ToString()));
        var shown = cutter.Cuts.Count == 0 && reader.NonFiniteCount == 0 ? result.Utf8 : JsonSerializer.SerializeToUtf8Bytes(
            new
            {
                Result = result,
                Truncated = cutter.Cuts.Count == 0 ? null : cutter.Cuts,
                NonFinite = reader.NonFiniteCount == 0 ? null : new { Count = reader.NonFiniteCount, Paths = reader.NonFinitePaths },
            },
            CommandJson.Envelope);
        return new(shown) { Whole = () => Whole(node) };
    }

    /// <summary>What was printed. A cut ends with a line that gives the total and a cursor.</summary>
    public static string Printed(StringBuilder printed, int room, Spool spool)
    {
        var text = printed.ToString(0, Math.Min(printed.Length, MaxPrinted));
        var shown = ResultCutter.StartThatFits(text, room);
        if (shown.Length == text.Length)
        {
            return text;
        }

        var cursor = ResultCutter.KeepText(text[shown.Length..], spool);
        return string.Create(
            CultureInfo.InvariantCulture,
            $"{shown}\n[Cut at {shown.Length} of {printed.Length} characters. "
            + $"cad_status with cursor \"{cursor}\" gives the next {text.Length - shown.Length}.]");
    }

    private static RawJson Whole(ResultNode node)
    {
        var json = new StringBuilder();
        node.WriteWholeTo(json);
        return new(Encoding.UTF8.GetBytes(json.ToString()));
    }
}
