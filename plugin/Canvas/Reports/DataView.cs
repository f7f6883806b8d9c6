using System.Text.Json;
using System.Text.Json.Serialization;

namespace CadBridge.Canvas;

/// <summary>Part of an output's data tree.</summary>
/// <param name="NextOffset">Where gh_get_parameter_value continues.</param>
internal sealed record DataView(int DataCount, int BranchCount, IReadOnlyList<DataView.Part> Values, bool Truncated, int? NextOffset)
{
    // A division by zero is a result worth reporting, and JSON has no number for it.
    private static readonly JsonSerializerOptions ItemJson = new(CommandJson.Envelope)
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals,
    };

    public static DataView Of(ICanvas canvas, PortRef output, int maxItems, int maxBytes, int offset = 0)
    {
        var branches = canvas.Data(output).ToList();
        List<Part> parts = [];
        var (start, next, bytes, full) = (0, offset, 0, false);
        foreach (var branch in branches)
        {
            // Empty branches are shown, but never in place of the items that would move the offset on.
            var reached = branch.Count == 0 ? start >= offset && bytes < maxBytes / 2 : start + branch.Count > offset;
            List<RawJson> items = [];
            foreach (var item in reached && !full ? branch.Items.Skip(next - start).Take(maxItems - (next - offset)) : [])
            {
                var json = Describe(item?.Describe(), maxBytes);
                bytes += json.Utf8.Length + 1;
                full = bytes > maxBytes && next > offset;
                if (full)
                {
                    break;
                }

                items.Add(json);
                next++;
            }

            if (items.Count > 0 || (reached && !full && branch.Count == 0 && next - offset < maxItems))
            {
                parts.Add(new(branch.Path, items));
                bytes += branch.Path.Length + 24;
            }

            start += branch.Count;
        }

        var truncated = next < start;
        return new(DataCount: start, branches.Count, parts, truncated, truncated ? next : null);
    }

    /// <summary>The first items, without their paths.</summary>
    public static IEnumerable<RawJson> Sample(ICanvas canvas, PortRef output, int maxItems) =>
        Of(canvas, output, maxItems, maxBytes: 2_000).Values.SelectMany(part => part.Items);

    // Only text can outgrow a page. Escaped, one character takes up to six bytes.
    private static RawJson Describe(object? value, int maxBytes)
    {
        var json = JsonSerializer.SerializeToUtf8Bytes(value, ItemJson);
        return new(
            json.Length > maxBytes && value is string text
                ? JsonSerializer.SerializeToUtf8Bytes(Names.Shorten(text, maxBytes / 7), ItemJson)
                : json);
    }

    internal sealed record Part(string Path, IReadOnlyList<RawJson> Items);
}
