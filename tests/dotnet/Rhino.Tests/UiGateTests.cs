using System.Collections.Concurrent;

namespace CadBridge.Live.Tests;

public sealed class UiGateTests
{
    public static TheoryData<bool> PostBlocks => [false, true];

    [Theory]
    [MemberData(nameof(PostBlocks))]
    public async Task A_job_runs_once_on_the_UI_thread_when_the_command_ends(bool postBlocks)
    {
        using var ui = new Ui(postBlocks) { State = new(Prompt: "End of line") };
        List<string?> reasons = [];
        List<int> threads = [];
        UiGate gate = null!;
        gate = new(ui, () =>
        {
            reasons.Add(gate.BlockedBy);
            ui.State = reasons.Count == 1 ? new(InCommand: true) : default;
            return Task.CompletedTask;
        });

        await gate.RunAsync(new("test", Access.Write, () => threads.Add(Environment.CurrentManagedThreadId)));
        Assert.Equal(["a command is waiting at \"End of line\"", "a command is running"], reasons);
        Assert.Equal([ui.ThreadId], threads);
        Assert.Null(gate.BlockedBy);
    }

    [Fact]
    public async Task Every_state_admits_or_refuses_every_kind_of_job()
    {
        using var ui = new Ui(postBlocks: false);
        var gate = new UiGate(ui, () => Task.CompletedTask);
        foreach (var (bits, access) in Enumerable.Range(0, 16)
            .SelectMany(bits => Enum.GetValues<Access>().Select(access => (bits, access))))
        {
            ui.State = new((bits & 1) > 0 ? "" : null, (bits & 2) > 0, (bits & 4) > 0, Recording: (bits & 8) > 0);
            var ran = false;
            var failure = await Record.ExceptionAsync(() => gate.RunAsync(new("test", access, () => ran = true)));
            Assert.Equal(bits == 0 || (bits == 8 && access == Access.Read), ran);
            Assert.Equal(ran ? null : Codes.Busy, (failure as CadException)?.Code);
        }
    }

    [Fact]
    public async Task A_job_abandoned_behind_a_dialog_does_nothing_when_the_dialog_closes()
    {
        using var ui = new Ui(postBlocks: false);
        using var dialog = new ManualResetEventSlim();
        ui.Post(dialog.Wait);
        var ran = false;
        var job = new MainThreadJob("test", Access.Write, () => ran = true);
        var running = new UiGate(ui).RunAsync(job);
        Assert.True(job.TryAbandon());
        dialog.Set();
        await running;
        Assert.False(ran);
    }

    [Fact]
    public async Task A_job_does_not_start_inside_another_that_pumps_messages()
    {
        using var ui = new Ui(postBlocks: false);
        var gate = new UiGate(ui, () => Task.CompletedTask);
        var inner = Task.CompletedTask;
        await gate.RunAsync(new("outer", Access.Write, () =>
        {
            inner = gate.RunAsync(new("inner", Access.Read, () => { }));
            while (!inner.IsCompleted)
            {
                ui.Pump();
            }
        }));
        Assert.Contains("another call", (await Assert.ThrowsAsync<CadException>(() => inner)).Message, StringComparison.Ordinal);
    }

    [Theory]
    [MemberData(nameof(PostBlocks))]
    public async Task A_failure_reaches_the_caller_and_never_the_UI_thread(bool postBlocks)
    {
        using var ui = new Ui(postBlocks);
        var gate = new UiGate(ui);
        await Assert.ThrowsAsync<FormatException>(() => gate.PostAsync<int>(() => throw new FormatException()));
        var job = new MainThreadJob("test", Access.Write, () => throw new FormatException());
        await gate.RunAsync(job);
        await Assert.ThrowsAsync<FormatException>(() => job.Finished);
        Assert.Null(gate.Current);
    }

    private sealed class Ui : IUiThread, IDisposable
    {
        private readonly BlockingCollection<Action> actions = [];
        private readonly bool postBlocks;
        private readonly Thread thread;

        public Ui(bool postBlocks)
        {
            this.postBlocks = postBlocks;
            thread = new(() =>
            {
                foreach (var action in actions.GetConsumingEnumerable())
                {
                    action();
                }
            });
            thread.Start();
        }

        public UiState State { get; set; }

        public int ThreadId => thread.ManagedThreadId;

        public void Post(Action action)
        {
            var done = new TaskCompletionSource();
            actions.Add(action + done.SetResult);
            if (postBlocks)
            {
                done.Task.Wait();
            }
        }

        public UiState Look() =>
            Environment.CurrentManagedThreadId == ThreadId ? State : throw new InvalidOperationException("Off the UI thread.");

        public void Pump()
        {
            if (actions.TryTake(out var action, 5))
            {
                action();
            }
        }

        public void Dispose()
        {
            actions.CompleteAdding();
            thread.Join();
            actions.Dispose();
        }
    }
}
