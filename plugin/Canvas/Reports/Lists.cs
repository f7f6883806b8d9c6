namespace CadBridge.Canvas;

/// <summary>Fits the lists of one reply into one page, and keeps what is left of each behind a cursor.</summary>
internal sealed class Lists(CommandContext context)
{
    private readonly Dictionary<string, object> more = [];

    // The fields around the lists need room too.
    private int bytesLeft = Spool.PageBytes - 2_000;

    /// <summary>The total and the cursor of each list that was cut short. Read it after the last list is taken.</summary>
    public object? More => more.Count > 0 ? more : null;

    /// <summary>A reply's only list.</summary>
    public static Page Only(CommandContext context, IEnumerable<object> entries, int maxItems = int.MaxValue) =>
        context.Spool.FirstPage([.. entries.Select(context.Json.Serialize)], maxItems);

    public IReadOnlyList<RawJson> Take(string name, IEnumerable<object> entries, int maxBytes = int.MaxValue)
    {
        List<RawJson> items = [.. entries.Select(context.Json.Serialize)];
        var (count, allowed) = (0, Math.Min(maxBytes, bytesLeft));
        for (var size = 0; count < items.Count && (size += items[count].Utf8.Length + 1) <= allowed; count++)
        {
            bytesLeft -= items[count].Utf8.Length + 1;
        }

        if (count < items.Count)
        {
            more[name] = new { Total = items.Count, Cursor = context.Spool.Keep(items, count) };
        }

        return items[..count];
    }
}
