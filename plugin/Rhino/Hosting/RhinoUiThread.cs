using Rhino;
using Rhino.Input;

namespace CadBridge.Live;

internal sealed class RhinoUiThread : IUiThread
{
    public static string? OpenPrompt(RhinoDoc doc) => RhinoGet.InGet(doc) ? RhinoApp.CommandPrompt ?? "" : null;

    public void Post(Action action) => RhinoApp.InvokeOnUiThread(action);

    public UiState Look() => RhinoDoc.ActiveDoc is { } doc
        ? new(
            OpenPrompt(doc),
            Rhino.Commands.Command.InCommand(),
            doc.IsOpening || doc.IsInitializing || doc.IsClosing,
            doc.UndoRecordingIsActive)
        : new(InCommand: Rhino.Commands.Command.InCommand());
}
