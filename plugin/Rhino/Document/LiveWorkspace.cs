using CadBridge.Modeling;
using Rhino;
using Rhino.FileIO;

namespace CadBridge.Live;

internal sealed class LiveWorkspace(RhinoDoc doc, Canvas.IGrasshopper grasshopper) : IWorkspace
{
    private readonly DocumentSwitch documents = new(new RhinoDocuments());

    public FileKind Kind => RhinoFiles.Kind;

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
        var move = documents.Save(doc.RuntimeSerialNumber, path, asCopy);
        return new(RhinoApp.ExeVersion, upgrade?.BackupPath, move is null ? upgrade?.Note : $"{move} {upgrade?.Note}".TrimEnd());
    }

    public SavedFile WriteVersion(string path, int version)
    {
        new DocumentSwitch(new RhinoDocuments(version)).Save(doc.RuntimeSerialNumber, path, asCopy: true);
        return RhinoFiles.VersionOf(File3dm.ReadArchiveVersion(path)) == version
            ? new(version)
            : throw new CadException(Codes.SaveFailed, $"Rhino did not write version {version}. Ask the user to use Save As.");
    }

    // Rhino opens files, and starts an empty document only from a template or behind a dialog.
    public void Start(string path)
    {
        if (!new RhinoDocuments().WriteEmptyModel(path))
        {
            throw new CadException(Codes.FileError, $"Cannot write \"{path}\". Check the folder, or choose another path.");
        }

        documents.Open(path);
    }

    public void Open(string path)
    {
        if (File3dm.ReadArchiveVersion(path) <= 0)
        {
            throw new CadException(Codes.FileError, $"\"{path}\" is not a Rhino model, or is damaged. Choose another file.");
        }

        documents.Open(path);
    }
}
