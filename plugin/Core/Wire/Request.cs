using System.Text.Json;
using System.Text.Unicode;

namespace CadBridge.Core;

/// <summary>A JSON-RPC request with the members that our wire adds beside <c>params</c>.</summary>
internal sealed record Request
{
    private const int MaxNameLength = 128;

    public static JsonElement NoParams { get; } = JsonDocument.Parse("{}").RootElement;

    public required string Jsonrpc { get; init; }

    public required string Method { get; init; }

    public required JsonElement Id { get; init; }

    public JsonElement Params { get; init; } = NoParams;

    public string? Auth { get; init; }

    public string? OperationId { get; init; }

    /// <summary>For commands that have no such argument of their own.</summary>
    public string? IdempotencyKey { get; init; }

    /// <summary>The fingerprint of the document that the caller last saw. A write to any other is refused.</summary>
    public Guid? ExpectedDocument { get; init; }

    public bool Perception { get; init; }

    public bool Trace { get; init; }

    /// <summary>Asks that the connection stay open for another request.</summary>
    public bool KeepOpen { get; init; }

    public static Request Parse(ReadOnlySpan<byte> frame)
    {
        Request? request;
        try
        {
            request = Utf8.IsValid(frame)
                ? JsonSerializer.Deserialize<Request>(frame, CommandJson.Envelope)
                : throw Malformed("it is not UTF-8");
        }
        catch (JsonException error)
        {
            throw Malformed(Names.Shorten(error.Message, 300));
        }

        return request switch
        {
            not { Jsonrpc: "2.0", Method.Length: <= MaxNameLength } => throw Malformed("it needs \"jsonrpc\":\"2.0\" and a method"),
            { Id.ValueKind: not (JsonValueKind.String or JsonValueKind.Number) } => throw Malformed("its id must be a string or a number"),
            _ when request.Id.GetRawText().Length > MaxNameLength => throw Malformed($"its id is longer than {MaxNameLength} characters"),
            { Params.ValueKind: not JsonValueKind.Object } => throw Malformed("its params must be an object"),
            { OperationId.Length: 0 or > MaxNameLength } => throw Malformed($"its operationId must be 1 to {MaxNameLength} characters"),
            _ => request,
        };
    }

    private static CadException Malformed(string reason) =>
        new(Codes.TransportError, $"This port takes one line of JSON-RPC, and the request is not that: {reason}");
}
