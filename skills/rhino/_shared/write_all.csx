// include: failures
// include: tally
// Does the work for every object or fails the call. With skipFailures it lists those that were skipped instead.
object WriteAll(IEnumerable<ModelObject> source, bool skipFailures, Action<ModelObject> work)
{
    var (done, failures) = Tally(source, item => item.Id, item =>
    {
        work(item);
        return item;
    });
    RequireWhole(done.Count, failures, skipFailures);
    return new { total = failures.Count, items = failures.Select(failure => new { id = failure.item, reason = failure.error }).ToList() };
}
