// The first items of a list, with its total.
object Capped<T>(IEnumerable<T> source, int limit)
{
    var all = source.ToList();
    return new { total = all.Count, items = all.Take(limit).ToList() };
}
