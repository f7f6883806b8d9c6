namespace CadBridge.Live;

/// <summary>Judges a step by Rhino's signals, since its Undo and Redo commands also succeed on an empty history.</summary>
public static class UndoSteps
{
    public static bool Undo(IUndoStack stack) => Take(stack, stack.Undo, UndoSignal.Undone);

    public static bool Redo(IUndoStack stack) => Take(stack, stack.Redo, UndoSignal.Redone);

    private static bool Take(IUndoStack stack, Action step, UndoSignal expected)
    {
        var moved = false;
        stack.Listen((signal, _) => moved |= signal == expected, step);
        return moved;
    }
}
