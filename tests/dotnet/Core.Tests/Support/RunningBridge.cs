using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace CadBridge.Core.Tests;

/// <summary>A started bridge in a private home, with a client that speaks to it over real sockets.</summary>
public sealed class RunningBridge : IDisposable
{
    private static readonly JsonSerializerOptions Plain = new() { TypeInfoResolver = CommandJson.Envelope.TypeInfoResolver };

    public RunningBridge(Func<BridgeOptions, BridgeOptions>? configure = null)
    {
        var options = new BridgeOptions(Home, new Policy()) { ClosingTimeout = TimeSpan.FromSeconds(30) };
        Bridge = new Bridge(Host, configure?.Invoke(options) ?? options);
        Bridge.Start();
    }

    public string Home { get; } = Directory.CreateTempSubdirectory("cadbridge-core-").FullName;

    public NotebookHost Host { get; } = new();

    public Bridge Bridge { get; }

    public string RecordPath => Path.Combine(Home, "endpoints", Bridge.InstanceId + ".json");

    public string Token => (string)JsonNode.Parse(File.ReadAllText(RecordPath))!["token"]!;

    public static async Task<JsonNode> ReplyAsync(Socket socket)
    {
        using var reader = new StreamReader(new NetworkStream(socket, ownsSocket: true));
        return JsonNode.Parse((await reader.ReadLineAsync().WaitAsync(TimeSpan.FromSeconds(60)))!)!;
    }

    public static async Task EventuallyAsync(Func<bool> condition)
    {
        using var patience = new CancellationTokenSource(TimeSpan.FromSeconds(30));
        while (!condition())
        {
            await Task.Delay(5, patience.Token);
        }
    }

    public byte[] Frame(string method, object? arguments = null, object? extra = null)
    {
        var request = JsonSerializer.SerializeToNode(
            new { jsonrpc = "2.0", id = "1", auth = Token, method, @params = arguments ?? new { } }, Plain)!;
        foreach (var (name, value) in JsonSerializer.SerializeToNode(extra ?? new { }, Plain)!.AsObject())
        {
            request[name] = value?.DeepClone();
        }

        return Encoding.UTF8.GetBytes(request.ToJsonString(CommandJson.Envelope) + "\n");
    }

    public async Task<Socket> SendAsync(byte[] bytes)
    {
        var socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
        await socket.ConnectAsync(IPAddress.Loopback, Bridge.Port!.Value);
        await socket.SendAsync(bytes);
        return socket;
    }

    public async Task<JsonNode> CallAsync(string method, object? arguments = null, object? extra = null) =>
        await ReplyAsync(await SendAsync(Frame(method, arguments, extra)));

    public async Task<JsonNode> ResultAsync(string method, object? arguments = null, object? extra = null)
    {
        var reply = await CallAsync(method, arguments, extra);
        Assert.Null(reply["error"]?.ToJsonString());
        return reply["result"]!;
    }

    /// <summary>Starts the "hold" command and waits until it has the main thread.</summary>
    public async Task<Socket> HoldAsync(object? arguments = null, object? extra = null)
    {
        var socket = await SendAsync(Frame("hold", arguments, extra));
        Assert.True(await Host.Holding.WaitAsync(TimeSpan.FromSeconds(30)));
        return socket;
    }

    public void Dispose()
    {
        Host.Dispose();
        Bridge.Dispose();
        Directory.Delete(Home, recursive: true);
    }
}

public static class ReplyAssertions
{
    /// <summary>Asserts a failure's code and outcome, and returns its message.</summary>
    public static string Failed(this JsonNode reply, string code, string outcome)
    {
        Assert.Equal(($"RHINO.{code}", outcome), ((string?)reply["error"]?["code"], (string?)reply["error"]?["outcome"]));
        return (string)reply["error"]!["message"]!;
    }
}
