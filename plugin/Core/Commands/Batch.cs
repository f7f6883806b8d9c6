using System.Text.Json;

namespace CadBridge.Core;

/// <summary>Several commands as one transaction and one undo step. A host that offers this gives it a name.</summary>
public static class Batch
{
    private const int ReceiptItems = 10;

    public static Plan Prepare(Arguments arguments, CommandContext context)
    {
        var references = new StepReferences();
        (Plan Plan, bool HasReferences) Bind(int index) =>
            references.Bind(index, () => PrepareStep(arguments.Steps[index], context));

        var steps = arguments.Steps.Select((step, index) => InStep(step, index, () => Bind(index))).ToList();
        var writes = steps.Any(step => step.Plan.Writes);
        var timeouts = steps.Select(step => step.Plan.Timeout).OfType<TimeSpan>().ToList();
        return new Plan(writes ? Access.Write : Access.Read, Run)
        {
            Runs = steps.Aggregate(CodeKinds.None, (kinds, step) => kinds | step.Plan.Runs),
            Preview = arguments.Preview && writes,
            IdempotencyKey = arguments.IdempotencyKey,
            ReceiptItems = arguments.Preview && writes ? ReceiptItems : null,
            Timeout = timeouts.Count > 0 ? timeouts.Aggregate((sum, next) => sum + next) : null,
        };

        object Run(CommandContext running)
        {
            var results = arguments.Steps.Select((step, index) => InStep(step, index, () => RunStep(index, running))).ToList();
            var page = running.Spool.FirstPage(results);
            return new { StepCount = page.Total, Results = page.Items, page.Cursor };
        }

        RawJson RunStep(int index, CommandContext running)
        {
            running.Cancellation.ThrowIfCancellationRequested();
            var plan = steps[index].HasReferences ? Bind(index).Plan : steps[index].Plan;
            plan.ExpectedDrawing?.Require(running.Document!.Identity);
            running.PagedIds = null;
            var (value, result) = ((object?)null, RawJson.Null);
            var created = running.Transaction!.MadeBy(() => result = running.Json.Serialize(value = plan.Run(running)));

            // A typed command says itself what it made, which for a transform is what it moved.
            var made = running.PagedIds ?? (plan.Runs != CodeKinds.None && created.Count > 0 ? created : null);
            references.Record(references.NeedsFieldsOf(index) ? running.Json.SerializeWhole(value) : result, made);
            return result;
        }
    }

    private static Plan PrepareStep(Step step, CommandContext context)
    {
        var command = context.Commands.Find(step.Command);
        var plan = command.ArgumentType == typeof(Arguments)
            ? throw CadException.Invalid("A batch cannot hold another. List its steps in this one.")
            : command.Prepare(step.Params ?? Request.NoParams, context);
        return plan switch
        {
            { Access: Access.Standalone or Access.Query } =>
                throw CadException.Invalid("This command cannot share a transaction. Send it as the only step."),
            { Preview: true } or { SaveDrawing: true } or { Backup: true } or { RequireClean: true } or { IdempotencyKey: not null } =>
                throw CadException.Invalid("A step cannot preview, save, back up or hold a key. Set those on a call of its own."),
            _ => plan,
        };
    }

    private static T InStep<T>(Step step, int index, Func<T> work)
    {
        try
        {
            return work();
        }
        catch (Exception error)
        {
            throw CadException.From(error).AtStep(index, step.Command);
        }
    }

    [CamelCase]
    public sealed record Arguments(IReadOnlyList<Step> Steps, bool Preview = false, string? IdempotencyKey = null);

    public sealed record Step(string Command, JsonElement? Params = null);
}
