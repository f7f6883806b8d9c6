using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class TableResults
{
    public static object Listed(this CommandContext context, IEnumerable<object> items)
    {
        var page = context.PageOf(items);
        return new { page.Items, Count = page.Total, page.Cursor };
    }
}
