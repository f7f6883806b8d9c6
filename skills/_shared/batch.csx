// include: require
// Does the work for each item, keeping what succeeds and reporting what fails. Fails if nothing succeeds.
object Batch<T>(IEnumerable<T> source, Func<T, object> label, Func<T, object> work)
{
    var all = source.Take(5001).ToList();
    Require(all.Count <= 5000, $"One call changes at most 5000 items. Split the work.");
    var done = new List<object>();
    var failures = new List<(object item, string error)>();
    foreach (var item in all)
    {
        try { done.Add(work(item)); }
        catch (System.Exception error) when (error is not OperationCanceledException)
        {
            failures.Add((label(item), error.Message));
        }
    }

    var first = failures.FirstOrDefault();
    Require(done.Count > 0 || all.Count == 0, $"All {all.Count} items failed. The first, {first.item}: {first.error}");
    return new
    {
        succeeded = done.Count,
        failed = failures.Count,
        items = new ArraySegment<object>(done.ToArray(), 0, Math.Min(100, done.Count)).AsReadOnly(),
        failures = failures.Select(failure => new { failure.item, failure.error }).ToList(),
    };
}
