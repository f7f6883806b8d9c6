using System.Diagnostics;
using System.Text.Json.Nodes;

namespace CadBridge.Core;

/// <summary>One request on its way through the plugin, and what has become of it so far.</summary>
internal sealed class Operation(Request request, CancellationTokenSource cancellation)
{
    private readonly long arrivedAt = Stopwatch.GetTimestamp();
    private readonly Dictionary<string, double> stages = [];
    private long stageStartedAt = Stopwatch.GetTimestamp();

    public Request Request { get; } = request;

    public string Id { get; } = request.OperationId ?? $"op-{Random.Shared.NextInt64():x16}";

    public CancellationTokenSource Cancellation { get; } = cancellation;

    public Plan? Plan { get; set; }

    public Outcome Outcome { get; set; } = Outcome.NotStarted;

    public DocumentIdentity? Document { get; set; }

    public JsonObject? Receipt { get; set; }

    /// <summary>Set only once the key is this operation's, so that a refused retry never answers for it.</summary>
    public string? ReservedKey { get; set; }

    public TimeSpan Elapsed => Stopwatch.GetElapsedTime(arrivedAt);

    /// <summary>Milliseconds spent in each stage, when the caller asked for a trace.</summary>
    public IReadOnlyDictionary<string, double>? Trace => Request.Trace ? stages : null;

    public void EndStage(string name)
    {
        if (Request.Trace)
        {
            stages[name] = Stopwatch.GetElapsedTime(stageStartedAt).TotalMilliseconds;
            stageStartedAt = Stopwatch.GetTimestamp();
        }
    }
}
