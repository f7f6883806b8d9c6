// include: page
// Does the work for each object, and lists those for which it failed.
object Attempt(IEnumerable<ModelObject> source, Action<ModelObject> work)
{
    var failures = new List<object>();
    foreach (var item in source)
    {
        try { work(item); }
        catch (Exception error) { failures.Add(new { id = item.Id, reason = error.Message }); }
    }
    return PageOf(failures, take: 20);
}
