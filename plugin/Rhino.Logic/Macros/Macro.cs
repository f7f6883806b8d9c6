using System.Text.RegularExpressions;

namespace CadBridge.Live;

/// <summary>A command macro that is safe to run inside a transaction, and the verdict on its run.</summary>
public sealed partial class Macro
{
    // Inside another command these drop an undo step without taking it back.
    private static readonly HashSet<string> HistoryCommands = new(StringComparer.OrdinalIgnoreCase)
    {
        "Undo", "UndoMultiple", "UndoSelected", "Redo", "RedoMultiple", "ClearUndo",
    };

    public Macro(string text)
    {
        // On a toolbar button a leading "!" cancels the running command, which here is the one that holds the undo record.
        text = LeadingCancel().Replace(text, "");
        if (string.IsNullOrWhiteSpace(text))
        {
            throw CadException.Invalid("command is empty, and Rhino would take that as Enter and repeat its last command.");
        }

        var words = Word().Matches(text).Select(word => word.Value.TrimStart('!', '_', '-', '\'')).ToList();
        if (words.Find(HistoryCommands.Contains) is { } history)
        {
            throw CadException.Invalid(
                $"A macro cannot hold {history}, which would damage the undo history. "
                + "Use the undo and redo tools, or quote the word if it is a name.");
        }

        Text = text;
        Patience = words.Intersect(["Pause", "MultiPause"], StringComparer.OrdinalIgnoreCase).Any()
            ? PromptWatchdog.ForUser
            : PromptWatchdog.Brief;
    }

    public string Text { get; }

    public TimeSpan Patience { get; }

    /// <summary>Throws unless every command of the macro ran to its end.</summary>
    /// <param name="accepted">What RunScript returned, which is also false when the last command had nothing to do.</param>
    public static void RequireSuccess(Transcript run, bool accepted)
    {
        var broken = run.Commands.FirstOrDefault(command =>
            command is { Ending: CommandEnding.Cancelled or CommandEnding.Failed or CommandEnding.Unknown, Name: not "Cancel" });
        var reason = run switch
        {
            { StalledAt: { } prompt } =>
                $"The macro stopped at the prompt \"{prompt}\" and was cancelled. Supply every input, and end lists with _Enter.",
            _ when broken.Name is not null =>
                $"The {broken.Name} command {(broken.Ending == CommandEnding.Cancelled ? "was cancelled" : "failed")}. "
                + "Check its inputs and the selection.",
            _ when UnknownCommand().IsMatch(run.Output) || (!accepted && run.Commands is not [.., (_, CommandEnding.DidNothing)]) =>
                "Rhino did not run the whole macro. Check its names with get_commands, and start each with an underscore.",
            _ => null,
        };
        if (reason is not null)
        {
            throw Transcript.Failure(reason, run.Output);
        }
    }

    [GeneratedRegex("\"[^\"]*\"?|[^\\s\"]+")]
    private static partial Regex Word();

    [GeneratedRegex(@"\A\s*![\s!]*")]
    private static partial Regex LeadingCancel();

    [GeneratedRegex("^Unknown command: ", RegexOptions.Multiline)]
    private static partial Regex UnknownCommand();
}
