using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace CadBridge.Core;

internal sealed record ReplyError(string Code, string Message, Outcome Outcome, int? Step = null, string? Exception = null);

/// <summary>A JSON-RPC response with the members that our wire adds beside the result.</summary>
internal sealed record Reply
{
    private const int MaxMessageLength = 16_000;

    /// <summary>First, while the result is last, so that the server can cut the result out without parsing it.</summary>
    public int? ResultBytes => Result?.Utf8.Length;

    public string Jsonrpc { get; } = "2.0";

    /// <summary>Null when the request could not be read.</summary>
    [JsonIgnore(Condition = JsonIgnoreCondition.Never)]
    public JsonElement? Id { get; init; }

    /// <summary>True if the connection takes another request.</summary>
    [JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingDefault)]
    public bool KeepOpen { get; init; }

    /// <summary>The document that the call ran in.</summary>
    public DocumentIdentity? Document { get; init; }

    public JsonObject? Receipt { get; init; }

    public IReadOnlyList<ReplyImage>? Images { get; init; }

    public string? Output { get; init; }

    public JsonArray? ApiNotes { get; init; }

    public IReadOnlyDictionary<string, double>? Trace { get; init; }

    public ReplyError? Error { get; init; }

    public RawJson? Result { get; init; }

    [JsonIgnore]
    public long Weight => 1024L + (Result?.Utf8.Length ?? 0) + (Images?.Sum(image => image.Data.Length) ?? 0);

    public static Reply Failure(HostKind host, CadException error, Outcome outcome, bool withStack = false) => new()
    {
        Error = new ReplyError(host.Spell(error.Code), Names.Shorten(error.Message, MaxMessageLength), outcome, error.Step)
        {
            Exception = withStack ? Names.Shorten((error.InnerException ?? error).ToString(), MaxMessageLength) : null,
        },
    };

    public static Reply Success(object result) => new() { Result = new(JsonSerializer.SerializeToUtf8Bytes(result, CommandJson.Envelope)) };

    public byte[] ToFrame() => [.. JsonSerializer.SerializeToUtf8Bytes(this, CommandJson.Envelope), (byte)'\n'];
}
