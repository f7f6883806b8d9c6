namespace CadBridge.Core;

/// <summary>The one path of an authenticated command: plan, reserve its key, queue, run, record.</summary>
internal sealed class CommandRunner(Bridge bridge)
{
    // Compiling blocks its thread. Taking turns leaves the pool free for health, outcomes and typed commands.
    private static readonly SemaphoreSlim Planners = new(Math.Max(1, Environment.ProcessorCount / 2));

    public async Task<Reply> RunAsync(Request request, CancellationTokenSource cancellation)
    {
        var operation = new Operation(request, cancellation);
        var context = new CommandContext(bridge, cancellation.Token);

        // A named operation is logged before planning, which can take seconds and must be cancellable.
        var logged = request.OperationId is not null;
        if (logged)
        {
            bridge.Operations.Begin(operation);
        }

        Reply reply;
        try
        {
            var plan = operation.Plan = await PrepareAsync(bridge.Commands.Find(request.Method), request, context);
            operation.EndStage("compileMs");
            if (plan.Writes && !logged)
            {
                bridge.Operations.Begin(operation);
                logged = true;
            }

            var result = plan.Access == Access.Background
                ? bridge.Json.Serialize(plan.Run(context))
                : await RunQueuedAsync(operation, plan, context);
            reply = new Reply { Result = result, Output = context.Output, Images = context.Images.Count > 0 ? [.. context.Images] : null };
        }
        catch (Exception error)
        {
            reply = Reply.Failure(bridge.Host.Kind, CadException.From(error), operation.Outcome, withStack: request.Trace);
        }

        reply = reply with
        {
            Document = operation.Document,
            Receipt = operation.Receipt,
            ApiNotes = context.ApiNotes.Count > 0 ? context.ApiNotes : null,
            Trace = operation.Trace,
        };
        if (logged)
        {
            bridge.Operations.End(operation, reply);
        }

        return reply;
    }

    private static async Task<Plan> PrepareAsync(Command command, Request request, CommandContext context)
    {
        if (!command.Plans)
        {
            return command.Prepare(request.Params, context);
        }

        await Planners.WaitAsync(context.Cancellation);
        try
        {
            return command.Prepare(request.Params, context);
        }
        finally
        {
            Planners.Release();
        }
    }

    /// <summary>What a key is bound to, spelled one way however the caller named it. Throws if the guard is malformed.</summary>
    private string? DrawingOf(ExpectedDrawing? expected)
    {
        var active = bridge.Host.ActiveDocument;
        if (expected is null)
        {
            return active?.FingerprintGuid.ToString();
        }

        var named = active is not null && expected.Matches(active)
            ? expected with { DatabaseFilename = active.DatabaseFilename }
            : expected;
        var canonical = named.Canonical();
        return bridge.Host.Kind.CopiesShareFingerprint ? canonical : Guid.Parse(expected.FingerprintGuid).ToString();
    }

    private async Task<RawJson> RunQueuedAsync(Operation operation, Plan plan, CommandContext context)
    {
        var drawing = DrawingOf(plan.ExpectedDrawing);
        var key = plan is { Writes: true, Preview: false } ? plan.IdempotencyKey ?? operation.Request.IdempotencyKey : null;
        if (key is not null)
        {
            var request = operation.Request;
            var work = plan.IdempotencyBinding ?? CanonicalJson.Of(request.Params);
            bridge.Keys.Reserve(key, Sha256Text.Of($"{request.Method}\n{drawing}\n{plan.SaveDrawing}\n{work}"), operation.Id);
            operation.ReservedKey = key;
        }

        try
        {
            var result = RawJson.Null;
            var job = new MainThreadJob(operation.Request.Method, plan.Access, () => result = DocumentRun.Execute(operation, plan, context))
            {
                Runs = plan.Runs,
            };
            await bridge.Queue.RunAsync(job, operation.Cancellation.Token);
            if (operation.Receipt is { } receipt && (bool?)receipt["saved"] == true)
            {
                await context.Document!.SettleAsync(
                    receipt, work => bridge.Queue.RunAsync(new MainThreadJob("settle", Access.Read, work), operation.Cancellation.Token));
            }

            return result;
        }
        finally
        {
            if (key is not null)
            {
                bridge.Keys.Settle(key, operation.Outcome);
            }
        }
    }
}
