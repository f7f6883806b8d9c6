namespace CadBridge.Canvas;

/// <summary>The installed component types.</summary>
internal static class CatalogueCommands
{
    [McpCommand("gh_search_components", Access.Read)]
    private static object Search(SearchArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var found = new Catalogue(grasshopper).Search(arguments.Query ?? "", arguments.Category);
        var page = context.PageOf(found.Select(type => Views.Type(type, described: true)), arguments.Limit);
        return new { page.Items.Count, page.Total, arguments.Query, arguments.Category, Components = page.Items, page.Cursor };
    }

    [McpCommand("gh_batch_search_components", Access.Read)]
    private static object SearchMany(SearchManyArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var (catalogue, lists) = (new Catalogue(grasshopper), new Lists(context));
        var queries = arguments.Queries.Distinct().ToList();
        var found = queries.ConvertAll(query =>
        {
            var sole = catalogue.Exact(query) is [var only] ? only : null;
            var others = catalogue.Search(query).Where(type => type != sole).Take(arguments.MaxMatches - (sole is null ? 0 : 1));
            return new
            {
                Query = query,
                Result = sole is null ? null : Views.Type(sole, described: false),
                Matches = others.Select(type => Views.Type(type, described: false)).ToList(),
            };
        });
        var shown = found[..lists.Take("queries", found, 26_000).Count];
        return new
        {
            Results = shown.ToDictionary(entry => entry.Query, entry => entry.Result ?? RawJson.Null),
            Matches = shown.Where(entry => entry.Matches.Count > 0).ToDictionary(entry => entry.Query, entry => entry.Matches),
            Ambiguous = found.Where(entry => entry is { Result: null, Matches.Count: > 0 }).Select(entry => entry.Query),
            NotFound = found.Where(entry => entry is { Result: null, Matches.Count: 0 }).Select(entry => entry.Query),
            FoundCount = found.Count(entry => entry.Result is not null),
            TotalQueries = queries.Count,
            arguments.MaxMatches,
            lists.More,
        };
    }

    [McpCommand("gh_list_component_categories", Access.Read)]
    private static object Categories(NoArguments _, IGrasshopper grasshopper, CommandContext context)
    {
        var page = context.PageOf(new Catalogue(grasshopper).Current.GroupBy(type => type.Category).Select(types => new
        {
            Category = types.Key,
            ComponentCount = types.Count(),
            Subcategories = types.Select(type => type.Subcategory).Distinct().Order(StringComparer.OrdinalIgnoreCase),
        }));
        return new { CategoryCount = page.Total, Categories = page.Items, page.Cursor };
    }

    [McpCommand("gh_get_available_components", Access.Read)]
    private static object Available(AvailableArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var (catalogue, category) = (new Catalogue(grasshopper), arguments.Category.OrNull());
        var page = context.PageOf(
            catalogue.InCategory(category).Select(type => Views.Type(type, arguments.IncludeDescription)), arguments.Limit);
        var categories = catalogue.Current.Select(type => type.Category).Distinct();
        return new
        {
            page.Items.Count,
            TotalAvailable = page.Total,
            CategoryFilter = category,
            Categories = categories,
            Components = page.Items,
            page.Cursor,
        };
    }

    [McpCommand("gh_get_component_type_info", Access.Read)]
    private static Fields TypeInfo(TypeArguments arguments, IGrasshopper grasshopper) =>
        Describe(new Catalogue(grasshopper), Catalogue.Query(arguments.Name, arguments.Guid));

    [McpCommand("gh_batch_get_component_type_info", Access.Read)]
    private static object TypeInfos(TypesArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var catalogue = new Catalogue(grasshopper);
        var queries = ListArgument.Each(
            "components",
            arguments.Components,
            entry => Catalogue.Query(entry.Name ?? entry.ComponentName, entry.Guid ?? entry.ComponentGuid));
        var missing = queries.FindAll(query => catalogue.Exact(query).Count != 1);
        var page = context.PageOf(queries.Select(query => Fields.Of(new { Query = query }, Describe(catalogue, query))));
        return new
        {
            Success = missing.Count == 0,
            FoundCount = queries.Count - missing.Count,
            TotalQueries = queries.Count,
            Results = page.Items,
            NotFound = missing,
            page.Cursor,
        };
    }

    private static Fields Describe(Catalogue catalogue, string query)
    {
        var matches = catalogue.Exact(query);
        if (matches is not [var type])
        {
            var subject = matches.Count == 0 ? "No component type is" : "Several component types are";
            return Fields.Of(new
            {
                Success = false,
                Message = $"{subject} called \"{Names.Shorten(query)}\". Ask again by GUID.",
                Suggestions = catalogue.Suggestions(query).Take(12).Select(candidate => Views.Type(candidate, described: false)),
            });
        }

        var node = catalogue.Prototype(type);
        return Fields.Of(
            new { Success = true },
            Views.Type(type, described: true),
            node.Kind == NodeKind.Parameter ? new { IsParameter = true, TypeName = node.Outputs[0].Type } : null,
            node.DynamicPorts ? new { DynamicInputs = true } : null,
            new
            {
                Inputs = node.Inputs.Select(Views.Signature),
                Outputs = node.Outputs.Select(Views.Signature),
                InputCount = node.Inputs.Length,
                OutputCount = node.Outputs.Length,
                Warning = type.Obsolete ? "This component is obsolete. Search for its name to find the present one." : null,
            });
    }

    private sealed record SearchArguments(string? Query = null, string? Category = null, int Limit = 50);

    private sealed record SearchManyArguments(string[] Queries, int MaxMatches = 5);

    private sealed record AvailableArguments(string? Category = null, bool IncludeDescription = false, int Limit = 500);

    private sealed record TypeArguments(string? Name = null, Guid? Guid = null);

    private sealed record TypesArguments(TypeEntry[] Components);

    private sealed record TypeEntry(string? Name = null, Guid? Guid = null, string? ComponentName = null, Guid? ComponentGuid = null);
}
