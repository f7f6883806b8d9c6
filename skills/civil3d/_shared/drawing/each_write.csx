// include: batch
// Keeps what succeeds, unlike WriteAll. Each item has a transaction of its own, so one that fails halfway leaves nothing behind.
object EachWrite<T>(IEnumerable<T> source, Func<T, object> label, Func<T, object> work) => Batch(source, label, item =>
{
    using var step = Database.TransactionManager.StartTransaction();
    var result = work(item);
    step.Commit();
    return result;
});
