namespace CadBridge.Canvas;

internal static class GraphCommands
{
    [McpCommand("gh_build_graph", Access.Write)]
    private static Fields Build(BuildArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var batch = new GraphBatch(grasshopper, context, "Build graph", arguments);
        var made = batch.Plan("components", arguments.Components?.Select(entry => entry?.ToOperation(arguments.PreviewUpdates?.Enabled)));
        var values = batch.Plan("values", arguments.Values);
        var wires = batch.Plan("connections", arguments.Connections);
        batch.Run(arguments.Recompute);

        var lists = new Lists(context);
        var nodes = made.ConvertAll(planned => batch.Graph[planned.Target!.Id]);
        var aliases = nodes.ConvertAll(node => new { Alias = node.Handle, InstanceId = node.Id });
        var adjusted = made.Concat(values).Where(planned => planned.Requested is not null).Select(Report).ToList();
        return batch.Reply(lists, new
        {
            ComponentCount = made.Count,
            ConnectionCount = wires.Count,
            ValueCount = values.Count,
            RolledBack = false,
            Aliases = aliases.Take(lists.Take("aliases", aliases, 9_000).Count)
                .ToDictionary(entry => entry.Alias, entry => entry.InstanceId),
            Components = lists.Take(
                "components", nodes.Select(node => new { node.Tags.Alias, node.Type.Name, Position = node.Position.ToArray() }), 4_000),
            Adjusted = adjusted.Count > 0 ? lists.Take("adjusted", adjusted, 2_000) : null,
        });
    }

    [McpCommand("gh_mutate_graph", Access.Write)]
    private static Fields Mutate(MutateArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var batch = new GraphBatch(grasshopper, context, "Change graph", arguments);
        var planned = batch.Plan("operations", arguments.Operations);
        var solve = arguments.Recompute
            || arguments.Verify?.RunSolution == true
            || arguments.Operations.OfType<Recompute>().Any();
        var findings = batch.Run(solve, arguments.Verify)?.OrderBy(finding => finding.Passed).ToList();
        var failed = findings?.FindAll(finding => !finding.Passed) ?? [];
        var fails = failed.Count > 0 && arguments.FailOnVerificationError;
        if (fails && arguments.RollbackOnError)
        {
            throw new CadException(
                Codes.VerificationFailed, $"The result failed its checks: {Text.Few(failed.Select(finding => finding.ToString()), 5)}.");
        }

        var lists = new Lists(context);
        var steps = arguments.Operations.Zip(planned, (operation, result) => (operation.Op, Result: result)).ToList();
        return batch.Reply(
            lists,
            new { Success = !fails, OperationCount = steps.Count, CreatedCount = steps.Count(step => step.Op == Op.Create) },
            Views.Deleted([.. steps.Where(step => step.Op == Op.Delete).Select(step => step.Result.Target!)]),
            new
            {
                arguments.RollbackOnError,
                arguments.FailOnVerificationError,
                Verified = findings is null ? (object)RawJson.Null : failed.Count == 0,
                Verification = findings is null ? null : new
                {
                    Passed = failed.Count == 0,
                    CheckCount = findings.Count,
                    Checks = lists.Take("checks", findings.Select(finding => finding.Report()), 7_000),
                },
                Operations = lists.Take(
                    "operations",
                    steps.Select(step => Fields.Of(new { step.Op }, step.Op == Op.Create ? Made(step.Result) : Report(step.Result))),
                    8_000),
                Message = failed.Count > 0 ? "The change is in place, but the result failed its checks." : null,
            });
    }

    private static Fields Made(Planned planned) => Fields.Of(Views.Brief(planned.Target!), new { planned.Requested });

    private static Fields Report(Planned planned) => Fields.Of(
        new
        {
            SourceId = planned.Source?.Id,
            SourceParam = planned.Output,
            TargetId = planned.Target?.Id,
            Target = planned.Target?.Handle,
            TargetParam = planned.Input,
            DisconnectedCount = planned.Disconnected,
        },
        planned is { Requested: not null, Target.Content: Slider slider } ? new { planned.Requested, Value = (double)slider.Value } : null);
}
