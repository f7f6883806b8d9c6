using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class TableResults
{
    public static object Made(this CommandContext context, IReadOnlyList<Guid> ids)
    {
        var page = context.PageIds(ids);
        return new { Success = true, ResultIds = page.Items, Count = page.Total, page.Cursor };
    }

    public static object Listed(this CommandContext context, IEnumerable<object> items)
    {
        var page = context.Spool.FirstPage([.. items.Select(context.Json.Serialize)]);
        return new { page.Items, Count = page.Total, page.Cursor };
    }

    /// <summary>The objects that a command names, each once.</summary>
    public static List<ModelObject> Named(this IModel model, Guid[] ids) =>
        ids.Length > 0 ? [.. ids.Distinct().Select(model.Get)] : throw CadException.Invalid("object_ids is empty. Give at least one id.");
}
