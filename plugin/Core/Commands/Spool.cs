using System.Globalization;

namespace CadBridge.Core;

/// <summary>Part of a list. The cursor, when there is one, fetches what follows.</summary>
public sealed record Page(IReadOnlyList<RawJson> Items, int Offset, int Total, string? Cursor);

/// <summary>Keeps the rest of long results, so that they can be fetched without doing the work again.</summary>
public sealed class Spool(string instanceId, int firstSerial = 0)
{
    /// <summary>Stays under 25,000 tokens even when a page is all digits.</summary>
    public const int PageBytes = 36_000;

    private const int MaxLists = 256;
    private const long MaxBytes = 64L << 20;

    private readonly SortedDictionary<int, IReadOnlyList<RawJson>> lists = [];
    private int lastNumber = firstSerial;
    private long bytes;

    public Page FirstPage(IReadOnlyList<RawJson> items, int maxItems = int.MaxValue)
    {
        var count = Fitting(items, 0, maxItems);
        return new(new Excerpt(items, count), 0, items.Count, count < items.Count ? Keep(items, count) : null);
    }

    /// <summary>Stores a list, and returns the cursor for its items from an offset on.</summary>
    public string Keep(IReadOnlyList<RawJson> items, int offset)
    {
        lock (lists)
        {
            bytes += Weight(items);
            while (lists.Count > 0 && (bytes > MaxBytes || lists.Count >= MaxLists))
            {
                var oldest = lists.First();
                bytes -= Weight(oldest.Value);
                lists.Remove(oldest.Key);
            }

            lists.Add(++lastNumber, items);
            return Cursor(lastNumber, offset);
        }
    }

    public Page Fetch(string cursor)
    {
        lock (lists)
        {
            if (cursor.Split('.') is not [var owner, var numberText, var offsetText]
                || owner != instanceId[..8]
                || !int.TryParse(numberText, NumberStyles.None, CultureInfo.InvariantCulture, out var number)
                || !int.TryParse(offsetText, NumberStyles.None, CultureInfo.InvariantCulture, out var offset)
                || !lists.TryGetValue(number, out var items)
                || offset > items.Count)
            {
                throw new CadException(Codes.NotFound, "That cursor is unknown or has expired. Read the data again with a query.");
            }

            var end = offset + Fitting(items, offset, int.MaxValue);
            return new([.. items.Take(offset..end)], offset, items.Count, end < items.Count ? Cursor(number, end) : null);
        }
    }

    [McpCommand("fetchMore", Access.Background)]
    private static Page FetchMore(FetchArguments arguments, CommandContext context) => context.Spool.Fetch(arguments.Cursor);

    // The instance's prefix lets the server route a cursor without remembering it.
    private string Cursor(int number, int offset) => FormattableString.Invariant($"{instanceId[..8]}.{number}.{offset}");

    private static long Weight(IReadOnlyList<RawJson> items) => items.Sum(item => item.Utf8.Length + 48L);

    private static int Fitting(IReadOnlyList<RawJson> items, int offset, int maxItems)
    {
        var count = 0;
        for (var size = 0; offset + count < items.Count && count < maxItems; count++)
        {
            size += items[offset + count].Utf8.Length + 1;
            if (size > PageBytes && count > 0)
            {
                break;
            }
        }

        return count;
    }

    private sealed record FetchArguments(string Cursor);
}
