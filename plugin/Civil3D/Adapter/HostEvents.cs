using Autodesk.AutoCAD.ApplicationServices;
using Application = Autodesk.AutoCAD.ApplicationServices.Core.Application;

namespace CadBridge.Civil3D;

/// <summary>Passes AutoCAD's events to the route, and keeps the active drawing's identity for other threads.</summary>
internal sealed class HostEvents(ModalRoute route)
{
    private readonly HashSet<Document> watched = [];
    private volatile DocumentIdentity? activeDrawing;
    private volatile bool hasBeenIdle;

    public DocumentIdentity? ActiveDrawing => activeDrawing;

    public bool HasBeenIdle => hasBeenIdle;

    public void Subscribe()
    {
        Application.Idle += (_, _) => OnIdle();
        Application.EnterModal += (_, _) => route.OnDialog(open: true);
        Application.LeaveModal += (_, _) => route.OnDialog(open: false);
        Application.DocumentManager.DocumentToBeDestroyed += (_, closing) =>
        {
            watched.Remove(closing.Document);
            route.OnDocumentClosing(closing.Document);
        };
    }

    private void OnIdle()
    {
        try
        {
            Native.MainWindow = Application.MainWindow?.Handle ?? 0;
            var document = Application.DocumentManager.MdiActiveDocument;
            activeDrawing = document is null ? null : OpenDrawing.FileOf(document).Identity;
            hasBeenIdle = true;
            var state = new EditorState(document, document?.Editor.IsQuiescent ?? false, document?.CommandInProgress ?? "");
            if (route.OnIdle(state) is { } text && document is not null)
            {
                Watch(document);
                document.SendStringToExecute(text, activate: false, wrapUpInactiveDoc: false, echoCommand: false);
            }
        }
        catch (Exception)
        {
            // An exception that leaves an Idle handler closes Civil 3D. A drawing that is opening or closing can
            // refuse these calls: the next Idle tries again, and the start deadline answers a call that was lost.
            activeDrawing = null;
        }
    }

    private void Watch(Document document)
    {
        if (watched.Add(document))
        {
            document.CommandEnded += (_, command) => route.OnCommandEnded(document, command.GlobalCommandName, CommandEnding.Ended);
            document.CommandCancelled += (_, command) => route.OnCommandEnded(document, command.GlobalCommandName, CommandEnding.Cancelled);
            document.CommandFailed += (_, command) => route.OnCommandEnded(document, command.GlobalCommandName, CommandEnding.Failed);
        }
    }
}
