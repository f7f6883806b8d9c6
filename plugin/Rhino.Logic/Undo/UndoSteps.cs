namespace CadBridge.Live;

/// <summary>Judges a step by Rhino's signals, since its Undo and Redo commands also succeed on an empty history.</summary>
public static class UndoSteps
{
    public static bool Undo(IUndoStack stack) => Take(stack, stack.Undo, UndoSignal.Undone);

    public static bool Redo(IUndoStack stack) => Take(stack, stack.Redo, UndoSignal.Redone);

    private static bool Take(IUndoStack stack, Func<CommandEnding> step, UndoSignal expected)
    {
        var (moved, ending) = (false, CommandEnding.Unknown);
        stack.Listen((signal, _) => moved |= signal == expected, () => ending = step());
        if (!moved && ending == CommandEnding.Unknown)
        {
            throw new CadException(Codes.CommandFailed, "Rhino did not run the command, so the history is as it was. Ask the user to.");
        }

        return moved;
    }
}
