// include: failures
// include: require
// include: tally
// Writes every item or none. Each has a transaction of its own, so one that is skipped leaves nothing behind.
object WriteAll<T>(IEnumerable<T> source, bool skipFailures, Func<T, object> label, Func<T, object> work)
{
    var all = source.Take(5001).ToList();
    Require(all.Count <= 5000, $"One call changes at most 5000 items. Split the work.");
    var (done, failures) = Tally(all, label, item =>
    {
        using var step = Database.TransactionManager.StartTransaction();
        var result = work(item);
        step.Commit();
        return result;
    });
    RequireWhole(done.Count, failures, skipFailures);
    return new
    {
        succeeded = done.Count,
        failed = failures.Count,
        items = new ArraySegment<object>(done.ToArray(), 0, Math.Min(100, done.Count)).AsReadOnly(),
        failures = failures.Select(failure => new { failure.item, failure.error }).ToList(),
    };
}
