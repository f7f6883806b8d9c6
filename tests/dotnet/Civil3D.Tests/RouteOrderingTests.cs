namespace CadBridge.Civil3D.Tests;

/// <summary>Plays every order of the host's events against the rules, stated here as a table of transitions.</summary>
public sealed class RouteOrderingTests
{
    private const int Length = 5;
    private const string Write = ModalRoute.WriteCommand;

    private enum Event
    {
        Idle,
        IdleBusy,
        IdleWithoutDrawing,
        Token,
        ForeignToken,
        TokenInOtherDrawing,
        Ended,
        Failed,
        UnrelatedEnding,
        Closed,
        Deadline,
        Reset,
    }

    [Fact]
    public void Every_ordering_runs_the_job_at_most_once_and_leaves_a_route_that_works()
    {
        var events = Enum.GetValues<Event>();
        HashSet<string> reached = [];
        for (var number = 0; number < Math.Pow(events.Length, Length); number++)
        {
            var ordering = new Event[Length];
            for (int place = 0, rest = number; place < Length; place++, rest /= events.Length)
            {
                ordering[place] = events[rest % events.Length];
            }

            reached.Add(Play(ordering));
        }

        Assert.Equal(
            [Codes.Cancelled, Codes.CommandFailed, Codes.DrawingMismatch, Codes.NoDrawing, "abandoned", "done", "parked", "ran", "sent"],
            reached.Order(StringComparer.Ordinal));
    }

    private static string Next(string state, Event next) => (state, next) switch
    {
        ("parked", Event.Idle) => "sent",
        ("parked", Event.IdleWithoutDrawing) => Codes.NoDrawing,
        ("parked" or "sent", Event.Deadline) => "abandoned",
        ("parked" or "sent", Event.Reset) => Codes.Cancelled,
        ("sent", Event.Token) => "ran",
        ("sent", Event.TokenInOtherDrawing or Event.Closed) => Codes.DrawingMismatch,
        ("ran", Event.Ended or Event.Closed or Event.Reset) => "done",
        ("ran", Event.Failed) => Codes.CommandFailed,
        _ => state,
    };

    private static string Play(Event[] ordering)
    {
        var route = new ModalRoute(() => { });
        var runs = 0;
        var job = new MainThreadJob("work", Access.Write, () => runs++);
        var free = route.RunAsync(job);
        var (expected, token) = ("parked", (string?)null);
        foreach (var next in ordering)
        {
            var before = expected;
            expected = Next(expected, next);
            var typed = Raise(route, job, next, token);
            token = typed?.Split('\n')[1] ?? token;
            var actual = free.IsFaulted ? ((CadException)free.Exception.InnerException!).Code : free.IsCompleted ? "done" : "held";
            var wanted = (
                expected is "parked" or "sent" or "ran" or "abandoned" ? "held" : expected,
                expected is "ran" or "done" or Codes.CommandFailed ? 1 : 0);
            if ((actual, runs) != wanted || (typed is not null) != (before == "parked" && expected == "sent"))
            {
                Assert.Fail($"{string.Join(", ", ordering)}: at {next}, expected {expected} but found {actual} after {runs} runs.");
            }
        }

        route.Reset();
        var following = route.RunAsync(new MainThreadJob("next", Access.Write, () => runs = -1));
        route.OnCommand(Write, route.OnIdle(new EditorState("a", true))!.Split('\n')[1], "a");
        route.OnCommandEnded("a", Write, CommandEnding.Ended);
        Assert.True(following.IsCompletedSuccessfully && runs == -1);
        return expected;
    }

    private static string? Raise(ModalRoute route, MainThreadJob job, Event next, string? token)
    {
        switch (next)
        {
            case Event.Idle:
                return route.OnIdle(new EditorState("a", true));
            case Event.IdleBusy:
                return route.OnIdle(new EditorState("a", false, "LINE"));
            case Event.IdleWithoutDrawing:
                return route.OnIdle(new EditorState(null, false));
            case Event.Token or Event.ForeignToken or Event.TokenInOtherDrawing:
                route.OnCommand(Write, next == Event.ForeignToken ? "0" : token, next == Event.TokenInOtherDrawing ? "b" : "a");
                break;
            case Event.Ended or Event.Failed:
                route.OnCommandEnded("a", Write, next == Event.Ended ? CommandEnding.Ended : CommandEnding.Failed);
                break;
            case Event.UnrelatedEnding:
                route.OnCommandEnded("a", "REGEN", CommandEnding.Ended);
                route.OnCommandEnded("b", Write, CommandEnding.Ended);
                route.OnDocumentClosing("b");
                break;
            case Event.Closed:
                route.OnDocumentClosing("a");
                break;
            case Event.Deadline:
                job.TryAbandon();
                break;
            case Event.Reset:
                route.Reset();
                break;
        }

        return null;
    }
}
