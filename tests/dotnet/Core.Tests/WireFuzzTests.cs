using System.Net.Sockets;
using System.Text;
using static CadBridge.Core.Tests.RunningBridge;

namespace CadBridge.Core.Tests;

public sealed class WireFuzzTests
{
    [Fact]
    public async Task A_request_split_at_any_byte_is_read_whole()
    {
        using var cad = new RunningBridge();
        var frame = cad.Frame("echo", new { text = "墙é" });
        for (var cut = 1; cut < frame.Length; cut++)
        {
            var socket = await cad.SendAsync(frame[..cut]);
            await Task.Delay(1);
            await socket.SendAsync(frame[cut..]);
            Assert.Equal("墙é", (string?)(await ReplyAsync(socket))["result"]!["text"]);
        }
    }

    [Fact]
    public async Task What_is_not_a_request_is_refused_and_the_next_call_works()
    {
        using var cad = new RunningBridge();
        var good = Encoding.UTF8.GetString(cad.Frame("add", new { text = "~" }));
        string[] texts =
        [
            "\n", "null\n", "[]\n", "{}\n", "\"text\"\n", good + good,
            "POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: text/plain\r\n\r\n" + good,
            good.Replace("\"~\"", new string('[', 100_000) + new string(']', 100_000)),
            good.Replace("\"id\":\"1\"", "\"id\":{}"), good.Replace("\"id\":\"1\",", ""), good.Replace("\"2.0\"", "\"1.0\""),
            good.Replace("\"add\"", "null"), good.Replace("{\"text\":\"~\"}", "[]"), good.Replace("{\"text\":\"~\"}", "null"),
        ];
        byte[] notUtf8 = [.. Encoding.UTF8.GetBytes(good).Select(value => value == '~' ? (byte)0xFF : value)];
        foreach (var frame in texts.Select(Encoding.UTF8.GetBytes).Append(notUtf8))
        {
            var reply = await ReplyAsync(await cad.SendAsync(frame));
            reply.Failed(Codes.TransportError, "not_started");
            Assert.True(reply.AsObject().ContainsKey("id") && reply["id"] is null);
        }

        Assert.Empty(cad.Host.Notes);
        await cad.ResultAsync("add", new { text = "a" });
    }

    [Fact]
    public async Task A_damaged_request_is_answered_and_writes_only_when_it_says_so()
    {
        using var cad = new RunningBridge();
        var random = new Random(7);
        var successes = 0;
        for (var round = 0; round < 500; round++)
        {
            var frame = cad.Frame("add", new { text = "note" });
            frame[random.Next(frame.Length - 1)] = (byte)random.Next(11, 256);
            var reply = await ReplyAsync(await cad.SendAsync(frame));
            Assert.True(reply["result"] is null != reply["error"] is null);
            successes += reply["result"] is null ? 0 : 1;
        }

        Assert.Equal(successes, cad.Host.Notes.Count);
    }

    [Fact]
    public async Task A_frame_of_8_MiB_is_taken_and_one_byte_more_is_not()
    {
        using var cad = new RunningBridge();
        var room = FrameReader.MaxFrameBytes + 1 - cad.Frame("add", new { text = "" }).Length;
        await cad.ResultAsync("add", new { text = new string('x', room) });
        (await cad.CallAsync("add", new { text = new string('x', room + 1) })).Failed(Codes.RequestTooLarge, "not_started");
    }

    [Fact]
    public async Task Unfinished_large_requests_share_one_memory_budget()
    {
        using var cad = new RunningBridge();
        var unfinished = new byte[3 << 20];
        var sockets = await Task.WhenAll(Enumerable.Range(0, 40).Select(_ => cad.SendAsync(unfinished)));
        (await await Task.WhenAny(sockets.Select(ReplyAsync))).Failed(Codes.Busy, "not_started");
        await cad.ResultAsync("add", new { text = "small" });
        Array.ForEach(sockets, socket => socket.Dispose());
    }

    [Fact]
    public async Task A_slow_sender_is_cut_off()
    {
        using var cad = new RunningBridge(options => options with { TransferTimeout = TimeSpan.FromMilliseconds(300) });
        var reply = await ReplyAsync(await cad.SendAsync(cad.Frame("add", new { text = "a" })[..^1]));
        Assert.Contains("in time", reply.Failed(Codes.TransportError, "not_started"));
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task Idle_connections_do_not_lock_out_a_call()
    {
        using var cad = new RunningBridge(options => options with { TransferTimeout = TimeSpan.FromMinutes(1) });
        List<Socket> idle = [];
        while (idle.Count < Listener.MaxConnections)
        {
            idle.Add(await cad.SendAsync([]));
        }

        await Task.Delay(600);
        await cad.ResultAsync("add", new { text = "a" });
        (await await Task.WhenAny(idle.Select(ReplyAsync))).Failed(Codes.TransportError, "not_started");
        idle.ForEach(socket => socket.Dispose());
    }

    [Fact]
    public async Task Past_512_working_connections_a_call_is_refused()
    {
        using var cad = new RunningBridge();
        List<Socket> open = [await cad.HoldAsync(extra: new { operationId = "held" })];
        while (open.Count < Listener.MaxConnections)
        {
            open.Add(await cad.SendAsync(cad.Frame("getOperation", new { operationId = "held", waitMs = 60_000 })));
        }

        await Task.Delay(600);
        Assert.Contains("512 connections", (await cad.CallAsync("add", new { text = "a" })).Failed(Codes.Busy, "not_started"));
        cad.Host.Release.Set();
        Assert.All(await Task.WhenAll(open.Select(ReplyAsync)), reply => Assert.Null(reply["error"]));
    }
}
