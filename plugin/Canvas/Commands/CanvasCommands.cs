using System.Diagnostics;

namespace CadBridge.Canvas;

/// <summary>Edits of many objects at once.</summary>
internal static class CanvasCommands
{
    [McpCommand("gh_layout_components", Access.Write)]
    private static object Layout(LayoutArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        grasshopper.RequireCurrent();
        var edit = new Edit(grasshopper, context, "Lay out");
        var ids = arguments.ComponentIds is { } listed
            ? Listed(edit.Graph, listed, arguments.IncludeGroups)
            : [.. edit.Graph.Nodes.Select(node => node.Id)];
        var arrangement = edit.Arrange(ids, new(arguments.XSpacing, arguments.YSpacing, Start: Xy.From(arguments.StartPosition)));
        edit.Solve(arguments.Recompute);
        var moved = arrangement.Positions.Keys.Select(id => edit.Graph[id]);
        var page = context.PageOf(moved.Select(node => Fields.Of(Views.Brief(node), new { Position = node.Position.ToArray() })), 100);
        return new
        {
            LayoutCount = page.Total,
            arrangement.EdgeCount,
            Positions = page.Items,
            page.Cursor,
            edit.Recomputed,
            Message = "Laid out.",
        };
    }

    [McpCommand("gh_clear_canvas", Access.Write)]
    private static object ClearCanvas(ClearArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        grasshopper.RequireCurrent();
        var edit = new Edit(grasshopper, context, "Clear canvas");
        var deleted = Clear(edit, edit.Graph.Nodes, arguments.IncludeGroups, arguments.Recompute);
        return new
        {
            DeletedCount = deleted.Count,
            arguments.IncludeGroups,
            edit.Recomputed,
            Message = "Cleared. Undo in Grasshopper brings it back.",
        };
    }

    [McpCommand("gh_clear_graph", Access.Write)]
    private static Fields ClearGraph(ClearGraphArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var clock = Stopwatch.StartNew();
        var edit = new Edit(grasshopper, context, "Clear graph");

        // Clearing before a rebuild is routine, so a graph that is not there is no error.
        var members = edit.Graph.InGraph(arguments.GraphId).ToList();
        var deleted = members.Count == 0 ? [] : Clear(edit, members, arguments.IncludeGroups, arguments.Recompute);
        return Fields.Of(new { arguments.GraphId }, Views.Deleted(deleted), new
        {
            arguments.IncludeGroups,
            edit.Recomputed,
            SolutionDurationMs = edit.Solution?.DurationMs,
            DurationMs = clock.ElapsedMilliseconds,
            Message = members.Count == 0 ? edit.Graph.NoSuchGraph(arguments.GraphId).Message : "Cleared.",
        });
    }

    private static List<Node> Clear(Edit edit, IEnumerable<Node> nodes, bool includeGroups, bool recompute)
    {
        var deleted = nodes.Where(node => includeGroups || node.Kind != NodeKind.Group).ToList();
        deleted.ForEach(node => edit.Graph.Delete(node.Id));
        edit.Finish(recompute);
        return deleted;
    }

    private static List<Guid> Listed(Graph graph, Guid[] listed, bool includeGroups)
    {
        var nodes = listed.Select(id => graph.Select(id)).ToList();
        if (!includeGroups)
        {
            return nodes.Find(node => node.Kind == NodeKind.Group) is { } group
                ? throw CadException.Invalid($"{group.Label} is a group. Set include_groups to lay out its members.")
                : [.. listed];
        }

        var ids = listed.ToHashSet();
        var around = graph.Nodes.Where(node => node.Content is Group group && group.Members.Any(ids.Contains));
        return [.. graph.WithMembers(nodes.Concat(around)).Select(node => node.Id)];
    }

    private sealed record LayoutArguments(
        Guid[]? ComponentIds = null,
        bool IncludeGroups = false,
        double XSpacing = 220,
        double YSpacing = 90,
        double[]? StartPosition = null,
        bool Recompute = false);

    private sealed record ClearArguments(bool IncludeGroups = true, bool Recompute = false);

    private sealed record ClearGraphArguments(string GraphId, bool IncludeGroups = true, bool Recompute = false);
}
