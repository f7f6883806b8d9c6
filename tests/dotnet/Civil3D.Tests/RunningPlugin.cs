using System.Net;
using System.Net.Sockets;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace CadBridge.Civil3D.Tests;

public sealed class DrawingGlobals(CommandContext context) : ScriptGlobals(context)
{
    private readonly MemoryDrawing drawing = context.Get<MemoryDrawing>();

    public long AddLine() => drawing.Add("Line");

    public void SetPvi(string profile, string level) => (drawing.Pvis[profile], drawing.Dbmod) = (level, 1);
}

/// <summary>The plugin's host-free parts behind a real listener and the real script engine, in a private home.</summary>
public sealed class RunningPlugin : ICadHost, IDisposable
{
    private static readonly ScriptProfile Profile = new(typeof(DrawingGlobals), context => new DrawingGlobals(context))
    {
        LastingEdits = [new("PVIs", [$"{typeof(DrawingGlobals)}.SetPvi"], $"{typeof(DrawingGlobals)}.AddLine")],
    };

    private readonly string home = Directory.CreateTempSubdirectory("cadbridge").FullName;
    private readonly object mainThread = new();
    private readonly ModalRoute route;
    private readonly SaveSettler settler;

    public RunningPlugin()
        : this(TimeSpan.FromSeconds(60))
    {
    }

    internal RunningPlugin(TimeSpan startTimeout)
    {
        route = new ModalRoute(() => Task.Run(Idle));
        settler = new SaveSettler(() => Drawing, TimeSpan.Zero);
        Drawing.File = Drawing.File with { DocumentName = Path.Combine(home, "road.dwg") };
        Drawing.OnSave = () => File.AppendAllText(Drawing.File.Path, "x");
        Operator = new OperatorConsole(
            () => new Bridge(this, new BridgeOptions(home, new Policy()) { StartTimeout = startTimeout }), route, new("civil3d", home));
        Operator.Run("Start");
    }

    public HostKind Kind { get; } = new("civil3d", CopiesShareFingerprint: true);

    public string Product => "Civil 3D logic";

    public IMainThread MainThread => route;

    public DocumentIdentity? ActiveDocument => Drawing.File.Identity;

    internal MemoryDrawing Drawing { get; } = new();

    internal OperatorConsole Operator { get; }

    internal string CommandInProgress { get; set; } = "";

    internal CommandEnding Ending { get; set; }

    internal string[] EndpointFiles => Directory.GetFiles(Path.Combine(home, "endpoints"));

    public IHostDocument? OpenActiveDocument() => new DrawingCall(Drawing, settler, watchEdits: true, _ => Drawing.ReadPvis());

    public object? GetService(Type serviceType) =>
        serviceType == typeof(ScriptProfile) ? Profile : serviceType == typeof(MemoryDrawing) ? Drawing : null;

    public async Task<JsonNode> ExecuteAsync(object parameters)
    {
        var endpoint = JsonNode.Parse(File.ReadAllText(EndpointFiles.Single()))!;
        using var client = new TcpClient();
        await client.ConnectAsync(IPAddress.Loopback, (int)endpoint["port"]!);
        var request = new { jsonrpc = "2.0", id = "1", method = "executeCode", auth = (string)endpoint["token"]!, @params = parameters };
        await client.GetStream()
            .WriteAsync(JsonSerializer.SerializeToUtf8Bytes(request, CommandJson.Envelope).Append((byte)'\n').ToArray());
        using var reply = new StreamReader(client.GetStream());
        return JsonNode.Parse((await reply.ReadLineAsync())!)!;
    }

    public void Dispose()
    {
        Operator.Dispose();
        Directory.Delete(home, recursive: true);
    }

    /// <summary>One turn of the message loop: Idle, then whatever command it typed.</summary>
    internal void Idle()
    {
        lock (mainThread)
        {
            var typed = route.OnIdle(new EditorState(Drawing, CommandInProgress == "", CommandInProgress));
            if (typed?.Split('\n') is [var command, var token, _])
            {
                route.OnCommand(command, token, Drawing);
                route.OnCommandEnded(Drawing, command, Ending);
            }
        }
    }
}
