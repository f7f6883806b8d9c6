namespace CadBridge.Live.Tests;

public sealed class UndoTransactionTests
{
    private static readonly CodeKinds[] Routes = [CodeKinds.None, CodeKinds.Macro];

    private static readonly Action<History>[] Edits =
    [
        history => history.Add("column"),
        history => history.Add("unseen", seen: false),
        history => history.Tolerance *= 2,
        history => history.Add(history.CurrentLayer = "New layer"),
        history => history.EndRecord(history.CurrentRecord),
    ];

    public static TheoryData<CodeKinds> EachRoute => [.. Routes];

    [Fact]
    public void In_every_order_and_with_every_quirk_a_rollback_spares_the_users_step_and_is_complete_or_says_so()
    {
        var (confirmed, unconfirmed) = (0, 0);
        var cases =
            from quirks in Enumerable.Range(0, (int)Quirks.All + 1)
            from route in Routes
            from edits in Orderings(Edits)

                // A change that raises no event is guarded against only for macros and Python.
            where route != CodeKinds.None || !edits.Contains(Edits[1])
            from throws in new[] { false, true }
            select ((Quirks)quirks, route, edits, throws);
        foreach (var (quirks, route, edits, throws) in cases)
        {
            var history = new History(quirks);
            var failure = Record.Exception(() => history.Run(
                () =>
                {
                    edits.ForEach(edit => edit(history));
                    return throws ? throw CadException.Invalid("Bad radius.") : false;
                },
                route));

            Assert.Contains(History.UsersWall, history.Things);
            Assert.Equal(0u, history.CurrentRecord);
            if (failure is CadException { Code: Codes.RollbackFailed })
            {
                Assert.True((quirks & ~Quirks.SilentPurge) != Quirks.None || edits.Contains(Edits[^1]), failure.Message);
                Assert.Equal(throws, failure.Message.StartsWith("Bad radius.", StringComparison.Ordinal));
                unconfirmed++;
                continue;
            }

            Assert.Equal(throws ? "Bad radius." : null, failure?.Message);
            Assert.Equal([History.UsersWall], history.Things);
            Assert.Equal((0.01, "Default", false), (history.Tolerance, history.CurrentLayer, history.ModifiedFlag));
            history.Redo();
            Assert.Empty(history.Things.Except([History.UsersWall, "user's undone door"]));
            confirmed++;
        }

        Assert.True(confirmed > 500 && unconfirmed > 500);
    }

    [Fact]
    public void A_failure_that_changed_nothing_keeps_the_users_undo_and_redo()
    {
        var history = new History();
        Assert.Throws<FormatException>(() => history.Run(() => throw new FormatException()));
        Assert.True(UndoSteps.Redo(history));
        Assert.Equal([History.UsersWall, "user's undone door"], history.Things.Order().Reverse());
    }

    [Theory]
    [MemberData(nameof(EachRoute))]
    public void A_write_is_one_step_that_undoes_and_redoes_with_its_settings(CodeKinds route)
    {
        var history = new History();
        history.Run(
            () =>
            {
                history.Add("beam");
                history.Add("column");
                history.Tolerance = 0.5;
                return true;
            },
            route);
        for (var round = 0; round < 2; round++)
        {
            Assert.True(UndoSteps.Undo(history));
            Assert.Equal((1, 0.01), (history.Things.Count, history.Tolerance));
            Assert.True(UndoSteps.Redo(history));
            Assert.Equal((3, 0.5), (history.Things.Count, history.Tolerance));
        }

        Assert.False(UndoSteps.Redo(history));
    }

    [Fact]
    public void A_write_runs_once_and_inside_a_command()
    {
        var history = new History();
        List<bool> runs = [];
        history.Run(() =>
        {
            runs.Add(history.InCommand);
            return true;
        });
        Assert.Equal([true], runs);
    }

    [Fact]
    public void Undo_after_a_change_of_settings_alone_takes_that_back_and_not_the_users_step()
    {
        var history = new History();
        history.Run(() => (history.Tolerance = 1) > 0);
        history.Undo();
        Assert.Equal(0.01, history.Tolerance);
        Assert.Equal([History.UsersWall], history.Things);
    }

    [Theory]
    [MemberData(nameof(EachRoute))]
    public void Nothing_runs_when_undo_is_off_or_a_record_is_already_open(CodeKinds route)
    {
        var recording = new History();
        var theirs = recording.BeginRecord();
        foreach (var history in new[] { new History { UndoEnabled = false }, recording })
        {
            Assert.Equal(Codes.Busy, Assert.Throws<CadException>(() => history.Run(() => throw new FormatException(), route)).Code);
        }

        Assert.Equal(theirs, recording.CurrentRecord);
    }

    [Fact]
    public void A_query_that_changed_nothing_needs_no_purge_signal_and_keeps_the_users_redo()
    {
        var history = new History(Quirks.SilentPurge);
        history.Run(() => false);
        Assert.Equal([History.UsersWall], history.Things);
        Assert.Equal(1, history.RedoCount);
    }

    [Theory]
    [InlineData(CommandEnding.Unknown, "does not know the plugin's CadBridgeEdit command")]
    [InlineData(CommandEnding.Failed, "did not run the plugin's CadBridgeEdit command (its result: Failed)")]
    public void A_command_that_never_ran_is_not_blamed_on_the_undo_setting(CommandEnding ending, string expected)
    {
        var failure = Assert.Throws<CadException>(() => new History { CommandRefusal = ending }.Run(() => true));
        Assert.Contains(expected, failure.Message, StringComparison.Ordinal);
        Assert.DoesNotContain("undo", failure.Message, StringComparison.Ordinal);
    }

    [Fact]
    public void An_undo_command_that_never_ran_is_not_taken_for_an_empty_history() => Assert.Equal(
        Codes.CommandFailed,
        Assert.Throws<CadException>(() => UndoSteps.Undo(new History { CommandRefusal = CommandEnding.Unknown })).Code);

    [Fact]
    public void Records_that_other_plugins_add_on_top_are_undone_with_ours()
    {
        var history = new History(Quirks.AnotherPluginEdits | Quirks.AnotherPluginOpensAnEmptyRecord | Quirks.SilentPurge);
        history.Run(() => Adding(history, "column"));
        Assert.Equal([History.UsersWall], history.Things);
        Assert.Equal(0, history.RedoCount);
    }

    [Fact]
    public void What_survives_the_undo_is_reported_and_leaves_the_document_modified()
    {
        var history = new History();
        var failure = Assert.Throws<CadException>(() => history.Run(() => Adding(history, "stuck")));
        Assert.Equal((Codes.RollbackFailed, true), (failure.Code, history.ModifiedFlag));
        Assert.Contains("something stayed", failure.Message, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void A_setting_that_will_not_go_back_fails_the_rollback_unless_it_is_cosmetic(bool cosmetic)
    {
        var (history, value) = (new History(), 1);
        var transaction = new UndoTransaction(
            history, history, () => [Snapshot.Of("named views", () => value, _ => { }) with { Cosmetic = cosmetic }]);
        var failure = Record.Exception(() => transaction.Run(CodeKinds.None, () => ++value < 0));
        Assert.Equal(!cosmetic, failure?.Message.Contains("could not restore the named views", StringComparison.Ordinal) == true);
    }

    private static bool Adding(History history, string thing)
    {
        history.Add(thing);
        return false;
    }

    /// <summary>Every subset, in every order.</summary>
    private static IEnumerable<List<T>> Orderings<T>(IEnumerable<T> items) =>
        items.SelectMany(first => Orderings(items.Except([first])).Select(rest => (List<T>)[first, .. rest])).Append([]);
}
