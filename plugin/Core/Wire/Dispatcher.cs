using System.Text.Json;

namespace CadBridge.Core;

/// <summary>Checks the token, answers questions about the plugin itself, and passes commands on.</summary>
internal sealed class Dispatcher(Bridge bridge, EndpointRecord endpoint) : IDispatcher
{
    private const int MaxWaitMs = 60_000;

    private readonly CommandRunner commands = new(bridge);

    public async Task<Reply> HandleAsync(Request request, CancellationTokenSource cancellation)
    {
        var authorized = SessionToken.IsIn(request, endpoint.Token);
        Reply reply;
        try
        {
            if (authorized)
            {
                bridge.WarmUp();
            }

            reply = request.Method switch
            {
                Health.Method => Reply.Success(Health.Of(bridge, endpoint, authorized)),
                _ when !authorized => throw new CadException(
                    Codes.Unauthorized, "The token is missing or out of date. Send the one in this plugin's endpoint record as \"auth\"."),
                "getOperation" => await LookUpAsync((Lookup)bridge.Json.Bind(request.Params, typeof(Lookup)), cancellation.Token),
                _ => await commands.RunAsync(request, cancellation),
            };
        }
        catch (Exception error)
        {
            reply = Refuse(CadException.From(error));
        }

        return reply with { Id = request.Id, KeepOpen = request.KeepOpen && authorized };
    }

    public Reply Refuse(CadException reason) => Reply.Failure(bridge.Host.Kind, reason, Outcome.NotStarted);

    [McpCommand("getActiveDrawingIdentity", Access.Read)]
    private static RawJson Identify(NoArguments _, CommandContext context)
    {
        var identity = context.Document!.Identity;
        var result = new { context.InstanceId, identity.DatabaseFilename, identity.FingerprintGuid };
        return new(JsonSerializer.SerializeToUtf8Bytes(result, CommandJson.Envelope));
    }

    private async Task<Reply> LookUpAsync(Lookup lookup, CancellationToken cancellation)
    {
        var id = lookup.OperationId
            ?? (lookup.IdempotencyKey is { } key
                ? bridge.Keys.OperationIdOf(key) ?? Sha256Text.Of(key)
                : throw CadException.Invalid("Give an operationId or an idempotencyKey."));
        if (lookup.Cancel)
        {
            bridge.Operations.Cancel(id, lookup.SentAtUtc?.ToUniversalTime());
        }

        var report = await bridge.Operations.FindAsync(id, TimeSpan.FromMilliseconds(Math.Clamp(lookup.WaitMs, 0, MaxWaitMs)), cancellation)
            ?? throw new CadException(Codes.NotFound, "No write with that id or key is in memory or in the journal.");
        return Reply.Success(report);
    }

    [CamelCase]
    private sealed record Lookup(
        string? OperationId = null, string? IdempotencyKey = null, int WaitMs = 0, bool Cancel = false, DateTime? SentAtUtc = null);
}
