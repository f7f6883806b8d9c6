// include: require
// One page of a list, with its total. An item that cannot be read is reported in its place.
object Page<T>(IEnumerable<T> source, int skip, int limit, Func<T, object> label, Func<T, object> describe)
{
    Require(skip >= 0 && limit >= 1 && limit <= 500, $"skip must be 0 or more, and limit from 1 to 500.");
    var all = source.ToList();
    var start = Math.Min(skip, all.Count);
    var end = Math.Min(start + limit, all.Count);

    // The page is a segment of the whole, for csvPath. The other rows are made only if it asks for them.
    Func<int, object> row = index => Try(() => describe(all[index]), () => label(all[index]));
    var rows = new object[all.Count];
    Array.Fill(rows, row);
    for (var index = start; index < end; index++) rows[index] = row(index);
    var items = new ArraySegment<object>(rows, start, end - start).AsReadOnly();
    return new { total = all.Count, nextSkip = end < all.Count ? end : (int?)null, items };
}

// The value, or the reason why it cannot be read.
object Try(Func<object> read, Func<object> label = null)
{
    try { return read(); }
    catch (System.Exception error) when (error is not OperationCanceledException)
    {
        return label == null ? new { error = error.Message } : (object)new { item = Try(label), error = error.Message };
    }
}
