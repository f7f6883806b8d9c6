using System.Net.Sockets;
using System.Text.Json.Nodes;

namespace CadBridge.Core.Tests;

public sealed class KeptConnectionTests : IDisposable
{
    private const string Health = "getCivil3DHealth";

    private static readonly object Keep = new { keepOpen = true };

    private readonly RunningBridge running = new(options => options with { TransferTimeout = TimeSpan.FromSeconds(1) });

    public void Dispose() => running.Dispose();

    [Fact]
    public async Task A_connection_takes_requests_until_one_does_not_ask_to_keep_it()
    {
        using var socket = await running.SendAsync([]);
        using var reader = ReaderOf(socket);
        for (var id = 0; id < 200; id++)
        {
            await socket.SendAsync(running.Frame(Health, extra: new { id, keepOpen = true }));
            var reply = await ReadAsync(reader);
            Assert.Equal((id, true), ((int)reply!["id"]!, (bool)reply["keepOpen"]!));
        }

        // Only a request that has begun must arrive in time.
        await Task.Delay(1200);
        await socket.SendAsync(running.Frame(Health));
        Assert.Null((await ReadAsync(reader))!["keepOpen"]);
        Assert.Null(await ReadAsync(reader));
    }

    [Fact]
    public async Task A_caller_without_the_token_cannot_keep_a_connection()
    {
        using var socket = await running.SendAsync(running.Frame(Health, extra: new { auth = "wrong", keepOpen = true }));
        using var reader = ReaderOf(socket);
        Assert.Null((await ReadAsync(reader))!["keepOpen"]);
        Assert.Null(await ReadAsync(reader));
    }

    [Fact]
    public async Task Stopping_the_listener_closes_a_kept_connection_without_a_word()
    {
        using var socket = await running.SendAsync(running.Frame(Health, extra: Keep));
        using var reader = ReaderOf(socket);
        await ReadAsync(reader);
        running.Bridge.Stop();
        Assert.Null(await ReadAsync(reader));
    }

    [Fact]
    public async Task Closing_a_kept_connection_cancels_its_later_request()
    {
        using var holding = await running.HoldAsync();
        using (var socket = await running.SendAsync(running.Frame(Health, extra: Keep)))
        {
            using var reader = ReaderOf(socket);
            await ReadAsync(reader);
            await socket.SendAsync(running.Frame("hold", extra: new { keepOpen = true, operationId = "later" }));
            await RunningBridge.EventuallyAsync(() => running.Bridge.Status().Contains("2 queued", StringComparison.Ordinal));
        }

        var report = await running.ResultAsync("getOperation", new { operationId = "later", waitMs = 20_000 });
        Assert.Equal("not_started", (string?)report["outcome"]);
    }

    private static StreamReader ReaderOf(Socket socket) => new(new NetworkStream(socket));

    // A connection that is closed while the plugin reads from it may be reset.
    private static async Task<JsonNode?> ReadAsync(StreamReader reader)
    {
        try
        {
            return await reader.ReadLineAsync().WaitAsync(TimeSpan.FromSeconds(60)) is { } line ? JsonNode.Parse(line) : null;
        }
        catch (IOException)
        {
            return null;
        }
    }
}
