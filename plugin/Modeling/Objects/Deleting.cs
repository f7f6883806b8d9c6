using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class Deleting
{
    [McpCommand("delete_object", Access.Write)]
    private static Result Delete(Arguments arguments, IModel model, CommandContext context)
    {
        if (new[] { arguments.Id is not null, !string.IsNullOrEmpty(arguments.Name), arguments.All }.Count(given => given) != 1)
        {
            throw CadException.Invalid("Give exactly one of id, name and all.");
        }

        if (arguments.All)
        {
            var (count, skipped) = Bulk.All(model, context, item => model.Delete(item.Id));
            return new(Bulk.Message("Deleted", count, skipped), Scope: "all", Count: count, Skipped: skipped);
        }

        var target = model.Get(arguments.Id, arguments.Name);
        var result = new Result($"Deleted {target.Kind}.", target.Id, target.Name);
        model.Delete(target.Id);
        return result;
    }

    [McpCommand("delete_objects", Access.Write)]
    private static Result DeleteMany(ManyArguments arguments, IModel model, CommandContext context)
    {
        var targets = arguments is { Ids: [], Where: null }
            ? []
            : model.Choose(arguments.Ids, arguments.Where, arguments: ("ids", "where"));
        var hidden = targets.Count(item => !item.IsShown);
        foreach (var id in targets.Ids())
        {
            context.Cancellation.ThrowIfCancellationRequested();
            model.Delete(id);
        }

        return new(Bulk.Message("Deleted", targets.Count) + (hidden > 0 ? $" {hidden} of them were hidden." : ""), Count: targets.Count);
    }

    private sealed record Arguments(Guid? Id = null, string? Name = null, bool All = false);

    private sealed record ManyArguments(Guid[]? Ids = null, Where? Where = null);

    private sealed record Result(
        string Message,
        Guid? Id = null,
        string? Name = null,
        string? Scope = null,
        int? Count = null,
        int? Skipped = null,
        bool Success = true);
}
