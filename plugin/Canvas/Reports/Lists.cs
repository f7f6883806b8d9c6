namespace CadBridge.Canvas;

/// <summary>Fits the lists of one reply into one page, and keeps what is left of each behind a cursor.</summary>
internal sealed class Lists(CommandContext context)
{
    private readonly Dictionary<string, object> more = [];

    // The fields around the lists need room too.
    private int bytesLeft = Spool.PageBytes - 2_000;

    /// <summary>The total and the cursor of each list that was cut short. Read it after the last list is taken.</summary>
    public object? More => more.Count > 0 ? more : null;

    public IReadOnlyList<RawJson> Take(string name, IEnumerable<object> entries, int maxBytes = int.MaxValue)
    {
        List<RawJson> items = [.. entries.Select(context.Json.Serialize)];
        var (count, room) = (0, Math.Min(maxBytes, bytesLeft));
        foreach (var size in items.Select(item => item.Utf8.Length + 1))
        {
            if (size > room)
            {
                break;
            }

            room -= size;
            bytesLeft -= size;
            count++;
        }

        if (count < items.Count)
        {
            more[name] = new { Total = items.Count, Cursor = context.Spool.Keep(items, count) };
        }

        return new Excerpt(items, count);
    }
}
