using Rhino;
using Rhino.Commands;

namespace CadBridge.Live;

internal sealed class RhinoUndoStack(RhinoDoc doc) : IUndoStack
{
    public uint CurrentRecord => doc.CurrentUndoRecordSerialNumber;

    public uint BeginRecord(string name) => doc.BeginUndoRecord(name);

    public void EndRecord(uint record) => doc.EndUndoRecord(record);

    public void RunInCommand(Action body) => EditCommand.Run(doc, body);

    public bool AddUndoAction(Action action) => doc.AddCustomUndoEvent("cadbridge", (_, _) => action());

    // RhinoDoc.Undo opens a record that it never closes, and RunScript does nothing outside a command.
    public void Undo() => RhinoApp.ExecuteCommand(doc, "_Undo");

    public void Redo() => RhinoApp.ExecuteCommand(doc, "_Redo");

    public void ClearRedo() => doc.ClearRedoRecords();

    public void Listen(Action<UndoSignal, uint> listener, Action work)
    {
        void Pass(object? sender, UndoRedoEventArgs happened)
        {
            if (SignalOf(happened) is { } signal)
            {
                listener(signal, happened.UndoSerialNumber);
            }
        }

        Rhino.Commands.Command.UndoRedo += Pass;
        try
        {
            work();
        }
        finally
        {
            Rhino.Commands.Command.UndoRedo -= Pass;
        }
    }

    private static UndoSignal? SignalOf(UndoRedoEventArgs happened) => happened switch
    {
        { IsBeginRecording: true } => UndoSignal.RecordBegun,
        { IsPurgeRecord: true } => UndoSignal.RecordPurged,
        { IsEndUndo: true } => UndoSignal.Undone,
        { IsEndRedo: true } => UndoSignal.Redone,
        _ => null,
    };
}
