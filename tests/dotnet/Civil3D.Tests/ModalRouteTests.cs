namespace CadBridge.Civil3D.Tests;

public sealed class ModalRouteTests
{
    private static readonly EditorState Ready = new("a.dwg", IsQuiescent: true);

    private readonly ModalRoute route;
    private int wakes;
    private int runs;

    public ModalRouteTests() => route = new ModalRoute(() => wakes++);

    [Theory]
    [InlineData(Access.Read, ModalRoute.ReadCommand)]
    [InlineData(Access.Query, ModalRoute.ReadCommand)]
    [InlineData(Access.Write, ModalRoute.WriteCommand)]
    [InlineData(Access.Standalone, ModalRoute.WriteCommand)]
    public void A_job_travels_in_the_command_for_its_access_and_is_free_when_that_ends(Access access, string expected)
    {
        var free = route.RunAsync(Job(access));
        var (command, token) = Send();
        Assert.Equal((expected, 1), (command, wakes));
        Assert.Null(route.OnIdle(Ready));

        route.OnCommand(command, token, "a.dwg");
        Assert.Equal((1, false), (runs, free.IsCompleted));
        route.OnCommandEnded("a.dwg", command, CommandEnding.Ended);
        Assert.True(free.IsCompletedSuccessfully);
    }

    [Fact]
    public void A_write_does_not_run_under_the_read_command()
    {
        _ = route.RunAsync(Job(Access.Write));
        route.OnCommand(ModalRoute.ReadCommand, Send().Token, "a.dwg");
        Assert.Equal(0, runs);
    }

    [Fact]
    public void A_late_token_runs_nothing_and_its_ending_does_not_free_the_next_job()
    {
        var late = Job(Access.Write);
        _ = route.RunAsync(late);
        var (command, lateToken) = Send();
        late.TryAbandon();
        var free = route.RunAsync(Job(Access.Write));
        var token = Send().Token;

        route.OnCommand(command, lateToken, "a.dwg");
        route.OnCommandEnded("a.dwg", command, CommandEnding.Ended);
        Assert.Equal(0, runs);
        route.OnCommand(command, token, "a.dwg");
        Assert.Equal((1, false), (runs, free.IsCompleted));
    }

    [Fact]
    public void An_ending_or_a_reset_during_the_body_does_not_free_the_host_early()
    {
        Task? free = null;
        (string Reset, bool Free) during = default;
        free = route.RunAsync(new MainThreadJob("work", Access.Write, () =>
        {
            route.OnCommandEnded("a.dwg", ModalRoute.WriteCommand, CommandEnding.Ended);
            during = (route.Reset(), free!.IsCompleted);
        }));
        route.OnCommand(ModalRoute.WriteCommand, Send().Token, "a.dwg");
        Assert.Equal(("A call is running and cannot be reset. Cancel it in the AI client.", false), during);
        Assert.True(free.IsCompletedSuccessfully);
    }

    [Fact]
    public void A_lost_ending_holds_the_host_until_the_operator_resets()
    {
        var free = route.RunAsync(Job(Access.Write));
        route.OnCommand(ModalRoute.WriteCommand, Send().Token, "a.dwg");
        route.OnIdle(Ready);
        Assert.False(free.IsCompleted);
        Assert.Contains("choose Reset", route.BlockedBy, StringComparison.Ordinal);

        route.Reset();
        Assert.True(free.IsCompletedSuccessfully);
        Assert.Null(route.BlockedBy);
    }

    [Fact]
    public void A_read_keeps_its_answer_when_its_command_is_cancelled()
    {
        var free = route.RunAsync(Job(Access.Query));
        route.OnCommand(ModalRoute.ReadCommand, Send().Token, "a.dwg");
        route.OnCommandEnded("a.dwg", ModalRoute.ReadCommand, CommandEnding.Cancelled);
        Assert.True(free.IsCompletedSuccessfully);
    }

    [Theory]
    [InlineData(false, "GRIP_STRETCH", "a grip edit is in progress")]
    [InlineData(false, "PLINE", "the command PLINE is waiting for input")]
    [InlineData(false, "", "a prompt, a selection window or a grip edit is active")]
    public void Nothing_is_typed_into_a_busy_editor_and_the_obstacle_is_named(bool quiescent, string command, string expected)
    {
        _ = route.RunAsync(Job(Access.Write));
        Assert.Null(route.OnIdle(new EditorState("a.dwg", quiescent, command)));
        Assert.Equal(expected, route.BlockedBy);
    }

    [Fact]
    public void Start_up_a_dialog_and_a_sleeping_window_are_told_apart()
    {
        Assert.Equal("Civil 3D is still starting", route.BlockedBy);
        route.OnIdle(Ready);
        _ = route.RunAsync(Job(Access.Write));
        Assert.Contains("has not become idle", route.BlockedBy, StringComparison.Ordinal);

        route.OnDialog(open: true);
        Assert.Equal("a dialog is open", route.BlockedBy);
    }

    [Fact]
    public void A_dialog_whose_closing_was_missed_does_not_block_the_route()
    {
        route.OnDialog(open: true);
        _ = route.RunAsync(Job(Access.Write));
        route.OnCommand(ModalRoute.WriteCommand, Send().Token, "a.dwg");
        route.OnCommandEnded("a.dwg", ModalRoute.WriteCommand, CommandEnding.Ended);
        Assert.Equal((1, null), (runs, route.BlockedBy));
    }

    private MainThreadJob Job(Access access) => new("work", access, () => runs++);

    private (string Command, string Token) Send()
    {
        var typed = route.OnIdle(Ready)!.Split('\n');
        return (typed[0], typed[1]);
    }
}
