using System.Text.Json.Nodes;

namespace CadBridge.Core;

/// <summary>The plugin's state, read without the main thread so that it answers while that is stuck.</summary>
internal static class Health
{
    /// <summary>Every host answers to civil3d-mcp-roslyn's name for it, so that one client serves all plugins.</summary>
    public const string Method = "getCivil3DHealth";

    private static readonly string[] Features =
        ["activeDrawing", "writeSafety", "images", "changeList", "preview", "sessionToken", "operations", "parameters"];

    public static Dictionary<string, object?> Of(Bridge bridge, EndpointRecord endpoint, bool authorized)
    {
        Dictionary<string, object?> health = new()
        {
            ["connected"] = true,
            ["listenerRunning"] = true,
            ["instanceId"] = endpoint.InstanceId,
            ["processId"] = endpoint.ProcessId,
            ["port"] = endpoint.Port,
            ["authorized"] = authorized,
            ["tokenRequired"] = true,
        };
        if (!authorized)
        {
            return health;
        }

        var current = bridge.Queue.Current;
        return new(health)
        {
            ["mode"] = "code_execution",
            ["roslyn"] = true,
            ["startedAtUtc"] = endpoint.StartedAtUtc,
            ["product"] = bridge.Host.Product,
            ["headless"] = bridge.Host.IsHeadless,
            ["build"] = new JsonObject { ["version"] = Bridge.Version },
            ["features"] = Features,
            ["activeDrawingKnown"] = bridge.Host.ActiveDocumentKnown,
            ["activeDrawing"] = bridge.Host.ActiveDocument,
            ["operationInProgress"] = current is not null,
            ["currentOperation"] = current?.Name,
            ["operationElapsedMs"] = (long?)current?.Elapsed.TotalMilliseconds,
            ["queueDepth"] = bridge.Queue.Depth,
            ["blockedBy"] = bridge.Host.MainThread.BlockedBy,
            ["notServed"] = bridge.Host.NotServed,
            ["recoverable"] = (bridge.Host as IRecovery)?.Recoverable,
        };
    }
}
