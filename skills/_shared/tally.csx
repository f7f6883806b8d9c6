// Does the work for each item. Every item ends up among the values, or among the failures with its reason.
(List<TValue> values, List<(object item, string error)> failures) Tally<T, TValue>(
    IEnumerable<T> source, Func<T, object> label, Func<T, TValue> work)
{
    var values = new List<TValue>();
    var failures = new List<(object item, string error)>();
    foreach (var item in source)
    {
        try { values.Add(work(item)); }
        catch (System.Exception error) when (error is not OperationCanceledException)
        {
            failures.Add((label(item), error.Message));
        }
    }

    return (values, failures);
}

object Listed(List<(object item, string error)> failures) =>
    new { total = failures.Count, items = failures.Select(failure => new { failure.item, failure.error }).ToList() };
