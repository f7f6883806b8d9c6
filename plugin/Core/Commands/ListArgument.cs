namespace CadBridge.Core;

public static class ListArgument
{
    /// <summary>Works through a caller's list in order. A failure names its entry, as in "objects[3]".</summary>
    public static List<TResult> Each<T, TResult>(string name, IEnumerable<T>? entries, Func<T, TResult> work)
    {
        List<TResult> results = [];
        foreach (var entry in entries ?? [])
        {
            try
            {
                results.Add(work(entry ?? throw CadException.Invalid("An entry cannot be null.")));
            }
            catch (CadException error)
            {
                throw error.At(FormattableString.Invariant($"{name}[{results.Count}]"));
            }
        }

        return results;
    }
}
