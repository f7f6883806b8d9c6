using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>What the commands on many objects share.</summary>
internal static class Bulk
{
    /// <summary>Does each entry of the "objects" argument in turn. A failure names its entry.</summary>
    public static List<Guid> Each<T>(T[] entries, CommandContext context, Func<T, Guid> work)
    {
        if (entries.Length == 0)
        {
            throw CadException.Invalid("objects is empty. Give at least one entry.");
        }

        return ListArgument.Each("objects", entries, entry =>
        {
            context.Cancellation.ThrowIfCancellationRequested();
            return work(entry);
        });
    }

    /// <summary>Does the work on what "all" means, and counts what it leaves out: hidden, locked and layout objects.</summary>
    public static (int Count, int? Skipped) All(IModel model, CommandContext context, Action<ModelObject> work)
    {
        var objects = model.Objects;
        var targets = objects.Where(item => item is { IsShown: true, IsEditable: true, IsOnLayout: false }).ToList();
        foreach (var item in targets)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            work(item);
        }

        return (targets.Count, objects.Count > targets.Count ? objects.Count - targets.Count : null);
    }

    /// <summary>The reply to create_objects and modify_objects. rhinomcp's three counts are kept for programs that read them.</summary>
    public static object Result(string verb, int count, int? skipped = null, Page? ids = null) => new
    {
        Success = true,
        Ids = ids?.Items,
        Count = count,
        ids?.Cursor,
        Skipped = skipped,
        SuccessCount = count,
        FailureCount = 0,
        Total = count,
        Message = Message(verb, count, skipped),
    };

    public static string Message(string verb, int count, int? skipped = null) =>
        $"{verb} {count} object(s)."
        + (skipped is null ? "" : $" Left {skipped} that are on a layout, or hidden or locked themselves or by their layer.");
}
