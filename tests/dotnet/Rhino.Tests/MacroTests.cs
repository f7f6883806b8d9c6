namespace CadBridge.Live.Tests;

public sealed class MacroTests
{
    [Theory]
    [InlineData("")]
    [InlineData(" \n")]
    [InlineData(" ! ")]
    [InlineData("_Undo")]
    [InlineData("! _-undoMULTIPLE 3")]
    [InlineData("_Line 0,0 1,1\r\n_Redo")]
    [InlineData("'_ClearUndo")]
    public void A_macro_that_would_repeat_a_command_or_damage_the_history_is_refused(string text) =>
        Assert.Equal(Codes.InvalidInput, Assert.Throws<CadException>(() => new Macro(text)).Code);

    [Theory]
    [InlineData("-_Layer _New \"Undo\" _Enter", 1)]
    [InlineData("_Dot \"please _Pause here\" 0,0", 1)]
    [InlineData("_Circle _pause 5", 30)]
    public void Quoted_text_stays_text_and_only_a_pause_waits_for_the_user(string text, int seconds) =>
        Assert.Equal((text, TimeSpan.FromSeconds(seconds)), (new Macro(text).Text, new Macro(text).Patience));

    [Theory]
    [InlineData("! _Line 0,0 1,1", "_Line 0,0 1,1")]
    [InlineData("\r\n!!_-Dot \"Stop!\" 0,0", "_-Dot \"Stop!\" 0,0")]
    public void A_leading_cancel_is_dropped(string text, string expected) => Assert.Equal(expected, new Macro(text).Text);

    [Theory]
    [InlineData("Line:Succeeded", true, "", null, null)]
    [InlineData("Cancel:Cancelled Line:Succeeded", true, "", null, null)]
    [InlineData("Line:Succeeded SelDup:DidNothing", false, "", null, null)]
    [InlineData("Loft:Failed Line:Succeeded", true, "", null, "The Loft command failed")]
    [InlineData("Line:Cancelled", false, "", null, "The Line command was cancelled")]
    [InlineData("Line:Cancelled", false, "", "End of line", "stopped at the prompt \"End of line\"")]
    [InlineData("", false, "Commande inconnue", null, "did not run the whole macro")]
    [InlineData("Line:Succeeded", false, "", null, "did not run the whole macro")]
    [InlineData("Line:Succeeded", true, "Command: x\nUnknown command: _Lnie\n", null, "Output:\nCommand: x\nUnknown command: _Lnie")]
    public void A_macro_succeeds_only_if_all_of_it_ran(string commands, bool accepted, string output, string? stalledAt, string? expected)
    {
        var ended = commands.Split(' ', StringSplitOptions.RemoveEmptyEntries).Select(entry => entry.Split(':'));
        var run = new Transcript(output, [.. ended.Select(entry => (entry[0], Enum.Parse<CommandEnding>(entry[1])))], stalledAt);
        var failure = Record.Exception(() => Macro.RequireSuccess(run, accepted));
        Assert.Equal(expected is null, failure is null);
        Assert.Contains(expected ?? "", failure?.Message ?? "", StringComparison.Ordinal);
    }

    [Fact]
    public void Long_output_keeps_both_ends_and_counts_the_rest() =>
        Assert.Equal("abc\n[20 characters left out]\nxyz", Transcript.Bounded("abcdefghijklmnopqrstuvwxyz", 6));

    // One character a tick of half a second: a letter is an open prompt, and ! marks the ticks that cancel.
    [Theory]
    [InlineData("........", 1, "........")]
    [InlineData("aaa.....", 1, "..!.....")]
    [InlineData("aabbcc..", 1, "........")]
    [InlineData("aa.aa.aa", 1, "........")]
    [InlineData("aaaaaaa.", 1, "..!.!.!.")]
    [InlineData("aaaaabbb", 2, "....!..!")]
    public void The_watchdog_cancels_only_a_prompt_that_stays_open(string prompts, int patience, string expected)
    {
        var watchdog = new PromptWatchdog(TimeSpan.FromSeconds(patience));
        var cancels = prompts.Select((prompt, tick) =>
            watchdog.ShouldCancel(TimeSpan.FromSeconds(tick / 2.0), prompt == '.' ? null : $"{prompt}", false) ? '!' : '.');
        Assert.Equal(expected, string.Concat(cancels));
        Assert.Equal(expected.Contains('!') ? "a" : null, watchdog.StalledAt);
    }

    [Fact]
    public void A_caller_who_leaves_cancels_an_open_prompt_at_once_and_nothing_else()
    {
        var watchdog = new PromptWatchdog(PromptWatchdog.ForUser);
        Assert.Equal(
            [false, true, false],
            new[] { null, "Pick", "Pick" }.Select(prompt => watchdog.ShouldCancel(TimeSpan.Zero, prompt, callerLeft: true)));
    }
}
