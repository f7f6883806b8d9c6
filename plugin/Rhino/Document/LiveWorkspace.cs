using CadBridge.Modeling;
using Rhino;
using Rhino.FileIO;

namespace CadBridge.Live;

internal sealed class LiveWorkspace(RhinoDoc doc, Canvas.IGrasshopper grasshopper) : IWorkspace
{
    public FileKind Kind => FileKind.RhinoModel;

    public string FilePath => doc.Path ?? "";

    public bool HasUnsavedChanges => doc.Modified;

    public object? ActiveView => doc.Views.ActiveView is { } view ? Cameras.StateOf(view.ActiveViewport) : null;

    public int? GrasshopperDefinitionCount => grasshopper.Documents.Count;

    public static FileWriteOptions Silent() => new() { SuppressDialogBoxes = true, SuppressAllInput = true };

    public bool Undo() => UndoSteps.Undo(new RhinoUndoStack(doc));

    public bool Redo() => UndoSteps.Redo(new RhinoUndoStack(doc));

    public void RequireWritable(string path)
    {
        Kind.Require(path);
        var isOwnFile = FilePaths.AreSame(path, FilePath);
        if (isOwnFile && doc.IsReadOnly)
        {
            throw new CadException(Codes.DrawingReadOnly, $"\"{path}\" was opened read-only. Save under another path.");
        }

        new FileTarget(path) { Overwrite = true, IsHeldByUs = isOwnFile }.Require();
    }

    public SavedFile Save(string path, bool asCopy)
    {
        RequireWritable(path);
        var upgrade = File.Exists(path) ? FileUpgrade.KeepOlderCopy(path, File3dm.ReadArchiveVersion(path), RhinoApp.ExeVersion) : null;
        using var options = Silent();
        options.UpdateDocumentPath = !asCopy;

        // WriteFile locks and backs up as the Save command does, but always renames the document.
        var modified = doc.Modified;
        var written = asCopy ? doc.Write3dmFile(path, options) : doc.WriteFile(path, options);
        doc.Modified = modified && (asCopy || !written);
        return written
            ? new(RhinoApp.ExeVersion, upgrade?.BackupPath, upgrade?.Note)
            : throw new CadException(
                Codes.SaveFailed,
                $"Rhino could not write \"{path}\". Check the folder, the free space and the licence, or choose another path.");
    }

    public void Open(string path)
    {
        if (File3dm.ReadArchiveVersion(path) <= 0)
        {
            throw new CadException(Codes.FileError, $"\"{path}\" is not a Rhino model, or is damaged. Choose another file.");
        }

        if (!OperatingSystem.IsWindows() && RhinoDoc.FromFilePath(path) is { Modified: true })
        {
            throw new CadException(
                Codes.Unsupported,
                "That file is open with unsaved changes, and Rhino for Mac cannot reopen it. Ask the user to revert or close it.");
        }

        // Windows replaces the document and would ask about its changes in a dialog. macOS adds a window and loses nothing.
        var (serial, modified) = (doc.RuntimeSerialNumber, doc.Modified);
        doc.Modified = modified && !OperatingSystem.IsWindows();
        var opened = RhinoDoc.Open(path, out _) is not null;

        // Open finds its result by comparing paths exactly, so it also gives null when Rhino respelled the path.
        var active = RhinoDoc.ActiveDoc;
        var stayed = active?.RuntimeSerialNumber == serial;
        if (stayed)
        {
            doc.Modified = modified;
        }

        if (opened && stayed && (modified || !FilePaths.AreSame(path, FilePath)))
        {
            throw new CadException(
                Codes.FileError,
                $"Rhino has not switched to a fresh copy of \"{path}\". Check the active document with cad_status before changing it.")
            {
                Outcome = Outcome.Unknown,
            };
        }

        if (!opened && (stayed || string.IsNullOrEmpty(active?.Path)))
        {
            throw new CadException(Codes.FileError, $"Rhino could not open \"{path}\". It may be damaged, or from a newer Rhino.")
            {
                Outcome = stayed ? Outcome.NotStarted : Outcome.Unknown,
            };
        }
    }
}
