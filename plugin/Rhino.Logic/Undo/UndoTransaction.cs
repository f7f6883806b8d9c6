using System.Runtime.ExceptionServices;

namespace CadBridge.Live;

/// <summary>
/// One transaction on top of Rhino's undo history. Rhino drops an empty record, so a blind undo after a failure
/// would take back the user's own last step. Undo therefore runs only once a marker is in our record, which proves
/// that the record exists, and it stops as soon as the marker reports that it was undone.
/// </summary>
public sealed class UndoTransaction(IUndoStack stack, IDocumentWatch watch, Func<IReadOnlyList<Snapshot>> takeSnapshots)
{
    private readonly IReadOnlyList<Snapshot> before = takeSnapshots();
    private readonly HashSet<uint> laterRecords = [];
    private ExceptionDispatchInfo? failure;
    private uint record;
    private bool keep;
    private bool commandRan;
    private bool bodyEnded;
    private bool purged;
    private bool needsNoMarker;
    private bool marked;
    private bool undone;

    /// <summary>Keeps the body's changes as one undo step if it returns true, and takes them back otherwise.</summary>
    public void Run(CodeKinds runs, Func<bool> body)
    {
        var scripted = (runs & (CodeKinds.Macro | CodeKinds.Python)) != CodeKinds.None;

        if (stack.CurrentRecord != 0)
        {
            throw new CadException(
                Codes.Busy, "Another edit has Rhino's undo record open. Ask the user to finish what is running, then call again.");
        }

        // The command's own record is the only one used. A named record would read better in the history,
        // but nobody has seen one work together with the Undo command that a rollback needs.
        var ending = CommandEnding.Unknown;
        stack.Listen(Note, () => ending = stack.RunInCommand(() => RunBody(body, scripted)));
        if (record == 0)
        {
            throw WhyNotStarted(ending);
        }

        if (!keep)
        {
            RollBack();
        }

        failure?.Throw();
    }

    private CadException WhyNotStarted(CommandEnding ending) => (commandRan, ending) switch
    {
        (true, _) => new(
            Codes.Busy, "Rhino would not open an undo record, so a change could not be taken back. Ask the user to check that undo is on."),
        (_, CommandEnding.Unknown) => new(
            Codes.CommandFailed,
            $"Rhino does not know the plugin's {CommandSetup.EditCommand} command, so nothing ran. "
            + "Ask the user to restart Rhino with only one copy of cadbridge installed."),
        _ => new(
            Codes.CommandFailed,
            $"Rhino did not run the plugin's {CommandSetup.EditCommand} command (its result: {ending}), so nothing ran. "
            + "Ask the user to press Esc and close any dialog, then call again."),
    };

    // Nothing may escape from here: the record must close, and Rhino swallows what a command throws.
    private void RunBody(Func<bool> body, bool scripted)
    {
        commandRan = true;
        if ((record = stack.CurrentRecord) == 0)
        {
            return;
        }

        Try(() =>
        {
            var wanted = body();
            if (wanted && stack.CurrentRecord == record)
            {
                RecordSettings();
            }

            keep = wanted;
        });
        bodyEnded = true;
        if (!keep && stack.CurrentRecord == record)
        {
            Try(() => Restore(before.Where(snapshot => snapshot.RestoredFirst)));

            // A marker costs the user's redo history, so a call that changed nothing gets none.
            // A macro or Python script can change more than the watch sees, and without a marker
            // a record that was discarded for its size could not be told from an empty one.
            Try(() =>
            {
                needsNoMarker = !watch.SawChange && !scripted && stack.KeepsNewestRecord;
                marked = !needsNoMarker && stack.AddUndoAction(() => undone = true);
            });
        }
    }

    private void Try(Action work)
    {
        try
        {
            work();
        }
        catch (Exception error)
        {
            failure ??= ExceptionDispatchInfo.Capture(error);
        }
    }

    private void Note(UndoSignal signal, uint serial)
    {
        if (bodyEnded && signal == UndoSignal.RecordBegun)
        {
            laterRecords.Add(serial);
        }
        else if (bodyEnded && signal == UndoSignal.RecordPurged)
        {
            laterRecords.Remove(serial);
            purged |= serial == record;
        }
    }

    private void RecordSettings()
    {
        var changed = before.Where(snapshot => snapshot.Undoable && !snapshot.Holds()).ToList();
        if (changed.Count > 0)
        {
            AddSwap(changed, [.. takeSnapshots().Where(now => changed.Any(then => then.Name == now.Name))]);
        }
    }

    // An undo action that adds its opposite is how Rhino learns what to redo.
    // McNeel warns that changing the document from inside one breaks Undo and Redo.
    private void AddSwap(IReadOnlyList<Snapshot> target, IReadOnlyList<Snapshot> opposite) => stack.AddUndoAction(() =>
    {
        AddSwap(opposite, target);
        stack.AfterStep(() => Restore(target));
    });

    private void RollBack()
    {
        string? problem;
        try
        {
            problem = UndoOurRecord() ?? RestoreSettings() ?? watch.Difference();
        }
        catch (Exception error)
        {
            problem = error.Message;
        }

        if (problem is not null)
        {
            var cause = failure is null ? "" : $"{CadException.From(failure.SourceException).Message} ";
            throw new CadException(
                Codes.RollbackFailed,
                $"{cause}The rollback could not be confirmed: {problem}. Inspect the document before changing it again.",
                failure?.SourceException);
        }

        watch.RestoreModifiedFlag();
    }

    private string? UndoOurRecord()
    {
        if (!marked)
        {
            // Where a marker was needed and could not be placed, only Rhino's word shows that the record was empty.
            var wasEmpty = (needsNoMarker || purged) && !watch.SawChange && stack.KeepsNewestRecord;
            return wasEmpty ? null : "Rhino's newest undo step may not be this call's, so it was left alone";
        }

        if (purged)
        {
            return "Rhino discarded the undo step";
        }

        // Other plugins can react to our edit with records of their own, which lie on top of ours.
        var ending = CommandEnding.Unknown;
        for (var left = laterRecords.Count + 1; left > 0 && !undone; left--)
        {
            ending = stack.Undo();
        }

        if (!undone)
        {
            return $"Rhino did not undo the step (the result of its Undo command: {ending})";
        }

        // Otherwise Redo would replay half of a failed call.
        stack.ClearRedo();
        return null;
    }

    private string? RestoreSettings() => Restore(before) is [_, ..] lost ? $"could not restore the {string.Join(", ", lost)}" : null;

    private static List<string> Restore(IEnumerable<Snapshot> snapshots) =>
        [.. snapshots.Where(snapshot => !snapshot.Restore() && !snapshot.Cosmetic).Select(snapshot => snapshot.Name)];
}
