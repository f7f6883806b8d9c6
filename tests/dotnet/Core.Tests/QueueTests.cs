using static CadBridge.Core.Tests.RunningBridge;

namespace CadBridge.Core.Tests;

public sealed class QueueTests
{
    private static readonly TimeSpan Brief = TimeSpan.FromMilliseconds(150);

    [Fact]
    public async Task Work_blocked_by_a_dialog_says_so_and_never_runs_late()
    {
        using var cad = new RunningBridge(options => options with { StartTimeout = Brief });
        cad.Host.Free.Reset();
        foreach (var reply in await Task.WhenAll(Enumerable.Range(0, 20).Select(_ => cad.CallAsync("add", new { text = "late" }))))
        {
            Assert.Contains("a dialog is open", reply.Failed(Codes.CommandContextTimeout, "not_started"));
        }

        Assert.Equal("a dialog is open", (string?)(await cad.ResultAsync("getCivil3DHealth"))["blockedBy"]);
        cad.Host.Free.Set();
        await cad.Host.DrainAsync();
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task Work_behind_a_long_operation_names_it_while_status_still_answers()
    {
        using var cad = new RunningBridge(options => options with { QueueTimeout = Brief });
        var held = await cad.HoldAsync();
        Assert.Contains("hold, has held the host", (await cad.CallAsync("add", new { text = "late" })).Failed(Codes.Busy, "not_started"));
        Assert.Equal("hold", (string?)(await cad.ResultAsync("getCivil3DHealth"))["currentOperation"]);
        cad.Host.Release.Set();
        Assert.Equal("released", (string?)(await ReplyAsync(held))["result"]);
        await cad.ResultAsync("add", new { text = "next" });
        Assert.Equal(["held", "next"], cad.Host.Notes.Select(note => note.Text));
    }

    [Fact]
    public async Task Closing_a_connection_drops_queued_work_and_rolls_back_running_work()
    {
        using var cad = new RunningBridge();
        var held = await cad.HoldAsync(extra: new { operationId = "running" });
        var queued = await cad.SendAsync(cad.Frame("add", new { text = "a" }, new { operationId = "queued" }));
        await EventuallyAsync(() => cad.Bridge.Queue.Depth == 2);
        foreach (var (socket, operationId, outcome) in new[] { (queued, "queued", "not_started"), (held, "running", "rolled_back") })
        {
            socket.Dispose();
            Assert.Equal(outcome, (string?)(await cad.ResultAsync("getOperation", new { operationId, waitMs = 30_000 }))["outcome"]);
        }

        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task A_call_that_outlasts_its_limit_rolls_back_even_if_it_ends_well()
    {
        using var cad = new RunningBridge();
        (await cad.CallAsync("outlast")).Failed(Codes.Timeout, "rolled_back");
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task The_queue_holds_256_in_order_and_refuses_the_next()
    {
        using var cad = new RunningBridge();
        List<System.Net.Sockets.Socket> waiting = [await cad.HoldAsync()];
        while (waiting.Count < WorkQueue.MaxDepth)
        {
            waiting.Add(await cad.SendAsync(cad.Frame("add", new { text = $"note {waiting.Count}" })));
            Assert.True(SpinWait.SpinUntil(() => cad.Bridge.Queue.Depth == waiting.Count, TimeSpan.FromSeconds(30)));
        }

        (await cad.CallAsync("add", new { text = "over" })).Failed(Codes.Busy, "not_started");
        cad.Host.Release.Set();
        Assert.All(await Task.WhenAll(waiting.Select(ReplyAsync)), reply => Assert.Null(reply["error"]));
        Assert.Equal(Enumerable.Range(1, 255).Select(number => $"note {number}"), cad.Host.Notes.Skip(1).Select(note => note.Text));
    }
}
