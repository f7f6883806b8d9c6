namespace CadBridge.Canvas;

/// <summary>Solving, and taking the results into Rhino.</summary>
internal static class SolutionCommands
{
    [McpCommand("gh_run_solution", Access.Write)]
    private static object Run(RunArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent().RequireIdle().RequireSolver();
        Expire(canvas, arguments.ExpireAll ? Everything(canvas) : [], downstream: true);
        var solution = canvas.TrySolve();
        var (nodes, lists) = (canvas.Read(), new Lists(context));
        List<Fields> Having(MessageLevel level) => [.. nodes.Where(node => node.Has(level)).Select(node => Fields.Of(
            Views.Brief(node),
            new
            {
                node.Type.Category,
                Messages = Views.Worst(node).Where(message => message.Level == level).Select(message => message.Message),
            }))];
        var (errors, warnings) = (Having(MessageLevel.Error), Having(MessageLevel.Warning));
        return new
        {
            Success = errors.Count == 0 && solution is { Finished: true },
            ErrorCount = errors.Count,
            WarningCount = warnings.Count,
            Errors = lists.Take("errors", errors, 12_000),
            Warnings = lists.Take("warnings", warnings, 8_000),
            SolutionState = Summaries.State(solution),
            solution?.DurationMs,
            Message = errors.Count == 0 ? "Solved." : "Solved with errors.",
            lists.More,
        };
    }

    [McpCommand("gh_expire_solution", Access.Write)]
    private static object ExpireSome(ExpireArguments arguments, IGrasshopper grasshopper)
    {
        var canvas = grasshopper.RequireCurrent().RequireIdle();
        var graph = new Graph(canvas.Read());
        var nodes = arguments.ComponentIds is { } ids ? ids.Distinct().Select(id => graph.Select(id)).ToList()
            : arguments.InstanceId is not null || !string.IsNullOrEmpty(arguments.Nickname)
                ? [graph.Select(arguments.InstanceId, arguments.Nickname)]
            : Everything(canvas);
        var count = Expire(canvas, nodes, arguments.ExpireDownstream);
        return new { ExpiredCount = count, Recomputed = arguments.Recompute && canvas.TrySolve() is not null, Message = "Expired." };
    }

    [McpCommand("gh_bake", Access.Write)]
    private static Fields Bake(BakeArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent().RequireIdle();
        var node = new Graph(canvas.Read()).Select(arguments.InstanceId, arguments.Nickname);
        var output = node.Port(Side.Output, arguments.OutputIndex, arguments.OutputName);
        node = canvas.Computed(node);
        var items = canvas.Data(output).SelectMany(branch => branch.Items).ToList();
        var bakers = items.Select(item => item?.Bake).OfType<Func<BakeTarget, Guid?>>().ToList();
        if (bakers.Count == 0 || node.Has(MessageLevel.Error))
        {
            var why = node.Has(MessageLevel.Error) ? $"has an error: {Views.Worst(node).First().Message}"
                : $"has no geometry among the {Text.Count(items.Count, "item")} of its output \"{node.Outputs[output.Index].Name}\".";
            throw new CadException(Codes.GeometryFailed, $"{node.Label} {why} Check it with gh_get_component_info.");
        }

        var target = new BakeTarget(arguments.Layer, arguments.Name);
        var page = context.PageIds(bakers.Select((bake, index) =>
        {
            context.Cancellation.ThrowIfCancellationRequested();
            return bake(target) ?? throw new CadException(
                Codes.GeometryFailed,
                FormattableString.Invariant($"Rhino refused shape {index} of {node.Label}, which may be invalid. Repair it or cull it."));
        }).ToList());
        return Fields.Of(
            new { Ids = page.Items, Count = page.Total, page.Cursor, SkippedCount = items.Count - bakers.Count }, Views.Messages(node));
    }

    private static List<Node> Everything(ICanvas canvas) => canvas.Status.IsCluster
        ? throw CadException.Invalid(
            "A cluster is open for editing, and expiring all of it would wipe its inputs. Name the objects to expire.")
        : [.. canvas.Read()];

    private static int Expire(ICanvas canvas, List<Node> nodes, bool downstream)
    {
        var active = nodes.FindAll(node => node.Enabled is not null);
        active.ForEach(node => canvas.Expire(node.Id, downstream));
        return active.Count;
    }

    private sealed record RunArguments(bool ExpireAll = false);

    private sealed record ExpireArguments(
        Guid? InstanceId = null,
        string? Nickname = null,
        Guid[]? ComponentIds = null,
        bool ExpireDownstream = true,
        bool Recompute = false);

    private sealed record BakeArguments(
        string Layer,
        Guid? InstanceId = null,
        string? Nickname = null,
        int? OutputIndex = null,
        string? OutputName = null,
        string? Name = null);
}
