using System.Diagnostics;

namespace CadBridge.Canvas;

/// <summary>
/// What building and changing a graph share: after the operations come groups, previews, layout, one solve and the checks.
/// </summary>
internal sealed class GraphBatch(IGrasshopper grasshopper, CommandContext context, string name, GraphArguments arguments)
{
    private readonly Stopwatch clock = Stopwatch.StartNew();
    private readonly Edit edit = new(grasshopper, context, name, asGraph: true, arguments.GraphId);
    private List<Node> groups = [];
    private IReadOnlyList<Node>? previews;
    private Arrangement? arrangement;
    private long mutationMs;
    private long? verificationMs;

    public Graph Graph => edit.Graph;

    private Planner Planner => edit.Planner;

    public List<Planned> Plan(string list, IEnumerable<Operation?>? operations) => ListArgument.Each(list, operations, Planner.Plan!);

    /// <summary>Plans the rest, and only then touches the canvas. Returns the findings, if there was anything to verify.</summary>
    public List<Finding>? Run(bool solve, Verify? verify = null)
    {
        groups = ListArgument.Each("groups", arguments.Groups, entry => entry.Plan(Planner));
        previews = arguments.PreviewPolicy?.Plan(Planner);
        var layout = arguments.Layout is { Enabled: true } wanted ? PlanLayout(wanted) : default;
        var verification = verify is null ? null : new Verification(verify, Planner);

        edit.Apply();
        edit.Place([.. Planner.Unplaced.Except(layout.Ids ?? [])]);
        arrangement = layout.Ids is null ? null : edit.Arrange(layout.Ids, layout.Options);
        mutationMs = clock.ElapsedMilliseconds;
        edit.Solve(solve);

        var solved = clock.ElapsedMilliseconds;
        var findings = verification?.Run(edit.Canvas, Graph, Concerned());
        verificationMs = findings is null ? null : clock.ElapsedMilliseconds - solved;
        return findings;
    }

    /// <param name="parts">The command's own fields, which overrule the shared ones.</param>
    public Fields Reply(Lists lists, params object?[] parts)
    {
        if (arguments.OpenCanvas)
        {
            grasshopper.ShowEditor();
        }

        // Lets a later step of a batch name the new objects as "$0".
        var created = Planner.Created;
        context.PageIds(created);
        var concerned = Concerned();
        var errors = concerned.Count(node => node.Has(MessageLevel.Error));
        var message = errors > 0
            ? $"Applied, but Grasshopper reports errors in {Text.Count(errors, "object")}. See diagnostics."
            : "Applied.";
        return Fields.Of(new { Success = true, Message = message, Planner.GraphId }, Fields.Of(parts), new
        {
            CreatedComponentCount = created.Count,
            CreatedGroupCount = groups.Count,
            edit.Recomputed,
            Diagnostics = Summaries.Diagnostics(concerned, lists),
            Summary = Summaries.Summary(edit.Canvas, concerned, lists),
            Groups = groups.Count == 0
                ? null
                : lists.Take(
                    "groups",
                    groups.Select(group => Fields.Of(Views.Brief(group), Views.Content(group), new { Name = group.Nickname })),
                    2_000),
            Layout = arrangement is null ? null : LayoutReport(arrangement, created, lists),
            PreviewPolicy = previews is null ? null : new
            {
                arguments.PreviewPolicy!.Mode,
                FinalStateCount = previews.Count,
                FinalPreviewState = lists.Take(
                    "final_preview_state", previews.Select(node => Fields.Of(Summaries.Handle(node), new { node.Preview })), 2_000),
            },
            Visibility = Views.Visibility(edit.Canvas.Status, Graph),
            MutationDurationMs = mutationMs,
            SolutionDurationMs = edit.Solution?.DurationMs,
            VerificationDurationMs = verificationMs,
            DurationMs = clock.ElapsedMilliseconds,
            lists.More,
        });
    }

    private (IReadOnlyList<Guid>? Ids, LayoutOptions Options) PlanLayout(LayoutEntry layout)
    {
        var nodes = layout.Targets is { Length: > 0 }
            ? Graph.WithMembers(ListArgument.Each("layout.targets", layout.Targets, target => Planner.Select(target)))
            : arguments is BuildArguments ? Planner.Created.Select(id => Graph[id])
            : Graph.InGraph(Planner.GraphId!).Concat(Planner.Touched);
        var options = new LayoutOptions(layout.XSpacing, layout.YSpacing, layout.MaxColumns, Xy.From(layout.StartPosition));
        return ([.. nodes.Select(node => node.Id)], options);
    }

    // A build lists its new objects with their positions, so only the others are given here.
    private object LayoutReport(Arrangement laid, IReadOnlyList<Guid> created, Lists lists)
    {
        var moved = laid.Positions.Keys.Except(arguments is BuildArguments ? created : []).Select(id => Graph[id]);
        return new
        {
            LayoutCount = laid.Positions.Count,
            laid.EdgeCount,
            arguments.Layout!.MaxColumns,
            laid.Style,
            Positions = lists.Take(
                "positions", moved.Select(node => Fields.Of(Summaries.Handle(node), new { Position = node.Position.ToArray() })), 2_000),
        };
    }

    /// <summary>The graph, and whatever else the change touched or feeds.</summary>
    private List<Node> Concerned()
    {
        var reached = edit.Affected.Concat(Planner.Touched.Select(node => node.Id)).ToHashSet();
        return [.. Graph.Nodes.Where(node => node.IsIn(Planner.GraphId) || reached.Contains(node.Id))];
    }
}
