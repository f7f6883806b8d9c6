namespace CadBridge.Live;

public enum UndoSignal
{
    RecordBegun,

    /// <summary>The record is gone: it was empty when it closed, or too large to keep. Rhino does not promise this signal.</summary>
    RecordPurged,
    Undone,
    Redone,
}

/// <summary>One document's undo history, as Rhino exposes it.</summary>
public interface IUndoStack
{
    /// <summary>The serial number of the open record, or 0.</summary>
    uint CurrentRecord { get; }

    /// <summary>False if the user's settings let Rhino discard even the newest record for its size.</summary>
    bool KeepsNewestRecord { get; }

    /// <summary>Runs the body inside a command of ours, around which Rhino opens and closes a record if undo is on.</summary>
    CommandEnding RunInCommand(Action body);

    /// <summary>Adds to the open record an action that runs when it is undone. The action must not change the document.</summary>
    bool AddUndoAction(Action action);

    /// <summary>Runs a change to the document once the undo or redo that is under way has ended.</summary>
    void AfterStep(Action change);

    /// <summary>Runs Rhino's Undo command, which takes back the newest record, whoever made it.</summary>
    CommandEnding Undo();

    CommandEnding Redo();

    void ClearRedo();

    /// <summary>Runs the work, passing on each signal and its record meanwhile.</summary>
    void Listen(Action<UndoSignal, uint> listener, Action work);
}
