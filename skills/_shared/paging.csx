// include: require
// One page of a list, with its total. An item that cannot be read is reported in its place.
object Page<T>(IEnumerable<T> source, int skip, int limit, Func<T, object> label, Func<T, object> describe)
{
    Require(skip >= 0 && limit >= 1 && limit <= 500, $"skip must be 0 or more, and limit from 1 to 500.");
    var all = source.ToList();
    var items = all.Skip(skip).Take(limit).Select(item => Try(() => describe(item), () => label(item))).ToList();
    return new { total = all.Count, nextSkip = skip + items.Count < all.Count ? skip + items.Count : (int?)null, items };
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
