// The first items of a list, with its total.
object Capped<T>(IEnumerable<T> source, int limit)
{
    var all = source.ToArray();
    return new { total = all.Length, items = new ArraySegment<T>(all, 0, Math.Clamp(limit, 0, all.Length)).AsReadOnly() };
}
