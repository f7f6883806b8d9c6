using System.Text.Json.Nodes;
using CadBridge.Core;
using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>One open model, with its file and its history.</summary>
internal sealed class HeadlessDocument : IHostDocument, IWorkspace
{
    private readonly HeadlessHost host;
    private readonly Guid id = Guid.NewGuid();
    private readonly object[] services;
    private FileStamp stamp;
    private long savedState;
    private SavedFile? scriptSave;

    public HeadlessDocument(HeadlessHost host, string path)
    {
        this.host = host;
        DocumentFiles.RequireModelPath(path);
        stamp = FileStamp.Of(path);
        Model = new HeadlessModel(stamp.Exists ? SourceFile.Read(path) : SourceFile.Empty(), path);
        services = [this, Model, .. Model.Tables.Services, new Renderer(Model)];
    }

    public HeadlessModel Model { get; }

    public DocumentIdentity Identity => new(Model.Info.Path, id);

    public bool HasUnsavedChanges => Model.Log.State != savedState;

    public object? GetService(Type serviceType) => Array.Find(services, serviceType.IsInstanceOfType);

    public void Transact(string undoName, Access access, Func<ITransaction, bool> body) =>
        Model.Log.Transact(new ObjectChanges(Model), body);

    public bool Undo() => Model.Log.Undo();

    public bool Redo() => Model.Log.Redo();

    public void RequireSavable()
    {
        RequireReplaceable(stamp.Path);
        stamp.RequireUnchanged();
    }

    public void Save() => scriptSave = Save(stamp.Path, asCopy: false);

    public void Annotate(JsonObject receipt) => scriptSave?.Annotate(receipt);

    public SavedFile Save(string path, bool asCopy)
    {
        var isOwnFile = FilePaths.AreSame(path, stamp.Path);
        var (saved, written) = SafeWriter.Write(Model, path, beforeReplacing: isOwnFile ? RequireSavable : () => RequireReplaceable(path));
        if (isOwnFile || !asCopy)
        {
            (stamp, savedState) = (written, Model.Log.State);
            Model.WasSaved(path);
        }

        return saved;
    }

    public void Open(string path) => host.Open(path);

    // Rhino marks a file that it has open with a lock file, and its next save would replace ours.
    private static void RequireReplaceable(string path)
    {
        DocumentFiles.RequireWritable(path);
        if (File.Exists($"{path}.rhl") || File.Exists($"{FilePaths.Target(path).FullName}.rhl"))
        {
            throw new CadException(
                Codes.DrawingReadOnly,
                $"\"{path}\" is open in Rhino. Save to another path, or close it there. "
                + "If no one has it open, delete the .rhl file beside it.");
        }
    }
}
