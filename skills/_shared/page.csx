// include: require
object PageOf<T>(IEnumerable<T> source, int skip = 0, int take = 50)
{
    Require(skip >= 0 && take >= 1, "offset must be 0 or more, and limit 1 or more.");
    var all = source.ToArray();
    var start = Math.Min(skip, all.Length);

    // A segment knows its whole array, which is what csvPath and a later step of a batch get.
    return new { total = all.Length, items = new ArraySegment<T>(all, start, Math.Min(take, all.Length - start)).AsReadOnly() };
}
