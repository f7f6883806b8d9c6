using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class Listing
{
    private const int MaxLimit = 200;

    // Room for a full page of plain objects. Ids and keys cost fewer tokens a byte than the digits that Spool allows for.
    private const int PlainPageBytes = 44_000;

    [McpCommand("get_objects", Access.Read)]
    private static object List(ListArguments arguments, IModel model, CommandContext context)
    {
        if (arguments is { Offset: < 0 } or { Limit: < 1 })
        {
            throw CadException.Invalid("offset must be at least 0, and limit at least 1.");
        }

        var layer = string.IsNullOrEmpty(arguments.LayerFilter) ? null : model.Layers.Get(arguments.LayerFilter);
        var kind = string.IsNullOrEmpty(arguments.TypeFilter) ? null : Kinds.Parse(arguments.TypeFilter);
        var candidates = model.ChooseOrNull(arguments.Ids, arguments.Where, atLeast: 0, ("ids", "where"))
            ?? (arguments.SelectedOnly ? model.Selection : model.Objects);
        var selected = arguments.SelectedOnly ? model.Selection.Select(item => item.Id).ToHashSet() : null;
        var found = candidates.Where(item => (layer is null || item.Layer.Id == layer.Id)
            && (kind is null || Kinds.Matches(item, kind))
            && (arguments.IncludeLocked || item.IsEditable)
            && selected?.Contains(item.Id) != false
            && (arguments.BboxFilter is not { } box || (item.BoundingBox.IsValid && Bounds.Gap(box, item.BoundingBox) == 0))).ToList();
        var matching = arguments.IncludeHidden ? found : found.FindAll(item => !item.Hidden);

        var limit = Math.Min(arguments.Limit, MaxLimit);
        var page = Fit(
            matching
                .Skip(arguments.Offset)
                .Take(limit)
                .Select(item => arguments.IncludeGeometry ? ObjectView.Full(item) : ObjectView.Brief(item)),
            context);
        var hasMore = page.Count < matching.Count - arguments.Offset;
        return new
        {
            Objects = page,
            TotalMatching = matching.Count,
            arguments.Offset,
            Limit = limit,
            HasMore = hasMore,
            NextOffset = hasMore ? arguments.Offset + page.Count : (int?)null,
            HiddenSkipped = found.Count > matching.Count ? found.Count - matching.Count : (int?)null,
            OnSublayers = layer is null ? null : CountOnSublayers(layer, model),
            Filters = layer is null && kind is null && arguments.BboxFilter is null
                ? null
                : new { Layer = layer?.FullPath, Type = kind, Bbox = arguments.BboxFilter },
        };
    }

    [McpCommand("get_object_info", Access.Read)]
    private static ObjectView Info(ObjectSelector arguments, IModel model, CommandContext context)
    {
        var item = model.Get(arguments.Id, arguments.Name);
        return ObjectView.Full(item, context) with { Attributes = item.UserText };
    }

    [McpCommand("get_selected_objects_info", Access.Read)]
    private static object Selected(SelectedArguments arguments, IModel model, CommandContext context)
    {
        var page = context.PageOf(
            model.Selection.Select(item => ObjectView.Full(item) with { Attributes = arguments.IncludeAttributes ? item.UserText : null }));
        return new { SelectedObjects = page.Items, Count = page.Total, page.Cursor };
    }

    /// <summary>Without this, a parent layer whose sublayers hold everything would read as empty.</summary>
    private static int? CountOnSublayers(ModelLayer layer, IModel model) => model.Layers.ChildrenOf(layer).Any()
        ? model.Objects.Count(item => item.Layer.Id != layer.Id && item.Layer.IsWithin(layer))
        : null;

    /// <summary>As many as a reply can hold, and always one.</summary>
    private static List<RawJson> Fit(IEnumerable<ObjectView> views, CommandContext context)
    {
        var (bytes, room) = (0, PlainPageBytes);
        List<RawJson> page = [];
        foreach (var view in views)
        {
            var json = context.Json.Serialize(view);
            room = view.Geometry is null ? room : Spool.PageBytes;
            if ((bytes += json.Utf8.Length + 1) > room && page.Count > 0)
            {
                break;
            }

            page.Add(json);
        }

        return page;
    }

    private sealed record ListArguments(
        int Offset = 0,
        int Limit = 50,
        string? LayerFilter = null,
        string? TypeFilter = null,
        BoundingBox? BboxFilter = null,
        bool IncludeGeometry = true,
        Guid[]? Ids = null,
        Where? Where = null,
        bool SelectedOnly = false,
        bool IncludeHidden = false,
        bool IncludeLocked = true);

    private sealed record SelectedArguments(bool IncludeAttributes = false);
}

internal sealed record ObjectSelector(Guid? Id = null, string? Name = null);
