// include: require
object PageOf<T>(IEnumerable<T> source, int skip = 0, int take = 50)
{
    Require(skip >= 0 && take >= 1, "offset must be 0 or more, and limit 1 or more.");
    var all = source.ToList();
    return new { total = all.Count, items = all.Skip(skip).Take(take).ToList() };
}
