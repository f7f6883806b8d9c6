namespace CadBridge.Canvas;

internal enum PreviewMode
{
    Show,
    Hide,
    Only,
}

internal sealed record PreviewPolicy(
    PreviewMode Mode = PreviewMode.Show, string[]? Targets = null, string[]? Scope = null, string? GraphId = null)
{
    /// <summary>Plans the previews, and returns the objects that it decided about.</summary>
    public IReadOnlyList<Node> Plan(Planner planner)
    {
        var graph = planner.Graph;
        IReadOnlyList<Node> scope = Scope is { Length: > 0 }
            ? ListArgument.Each("preview_policy.scope", Scope, name => planner.Select(name))
            : GraphId is not null ? graph.SelectGraph(GraphId)
            : graph.Nodes.Where(node => planner.GraphId is not null && node.IsIn(planner.GraphId)).ToList() is { Count: > 0 } members
                ? members
            : planner.Touched;
        if (Mode == PreviewMode.Only && Targets is not { Length: > 0 })
        {
            throw CadException.Invalid("preview_policy: The mode \"only\" needs targets.");
        }

        var targets = Targets is { Length: > 0 }
            ? ListArgument.Each("preview_policy.targets", Targets, name => planner.Select(name))
            : scope;
        var shown = Mode == PreviewMode.Hide ? [] : targets.Select(node => node.Id).ToHashSet();
        return [.. targets.Concat(Mode == PreviewMode.Only ? scope : [])
            .DistinctBy(node => node.Id)
            .Where(node => node.Preview is not null)
            .Select(node => graph.Put(node with { Preview = shown.Contains(node.Id) }))];
    }
}
