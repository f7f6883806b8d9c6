// Fails the call, and so rolls it back, naming every failure. With skipFailures only a call that achieves nothing fails.
void RequireWhole(int succeeded, List<(object item, string error)> failures, bool skipFailures)
{
    if (failures.Count == 0 || (skipFailures && succeeded > 0)) return;
    var advice = succeeded > 0 ? "Correct them, or set skipFailures to keep the rest." : "Correct them and call again.";
    var reasons = failures.GroupBy(failure => failure.error, failure => failure.item)
        .Select(items => $"\n{string.Join(", ", items)}: {items.Key}");
    throw new InvalidOperationException($"{failures.Count} of {succeeded + failures.Count} items failed. {advice}{string.Concat(reasons)}");
}
