using Rhino;
using Rhino.ApplicationSettings;
using Rhino.Commands;

namespace CadBridge.Live;

internal sealed class RhinoUndoStack(RhinoDoc doc) : IUndoStack
{
    private static readonly Queue<(uint Document, Action Change)> Waiting = [];

    public uint CurrentRecord => doc.CurrentUndoRecordSerialNumber;

    public bool KeepsNewestRecord => GeneralSettings.MinimumUndoSteps > 0;

    /// <summary>Makes the changes that an undo or redo left for afterwards. Only between commands.</summary>
    public static void FinishSteps()
    {
        while (Waiting.TryDequeue(out var next))
        {
            if (RhinoDoc.FromRuntimeSerialNumber(next.Document) is not null)
            {
                next.Change();
            }
        }
    }

    public CommandEnding RunInCommand(Action body) => EditCommand.Run(doc, body);

    public bool AddUndoAction(Action action) => doc.AddCustomUndoEvent("cadbridge", (_, _) => action());

    public void AfterStep(Action change) => Waiting.Enqueue((doc.RuntimeSerialNumber, change));

    public CommandEnding Undo() => Step("Undo");

    public CommandEnding Redo() => Step("Redo");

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

    // RhinoDoc.Undo opens a record that it never closes, and RunScript does nothing outside a command.
    private CommandEnding Step(string command)
    {
        var ending = CommandLine.Execute(doc, command);
        FinishSteps();
        return ending;
    }
}
