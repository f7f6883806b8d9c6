object PageOf<T>(IEnumerable<T> source, int skip = 0, int take = 50)
{
    var all = source.ToList();
    return new { total = all.Count, items = all.Skip(skip).Take(take).ToList() };
}
