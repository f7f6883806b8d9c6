using CadBridge.Core;
using CadBridge.Modeling;
using CadBridge.Offline;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>One open model, with its history.</summary>
internal sealed class HeadlessDocument : OfflineDocument, IWorkspace, ISubsetWriter
{
    private readonly object[] services;

    public HeadlessDocument(SourceFile source, string path)
    {
        Model = new HeadlessModel(source, path);
        Model.Log.BeforeCommit = (entries, state) => Record(() => EditWriter.Encode(entries, Model), state);
        services = [this, Model, .. Model.Tables.Services, new Renderer(Model), new PartWriter(Model)];
    }

    public HeadlessModel Model { get; }

    public override object? GetService(Type serviceType) => Array.Find(services, serviceType.IsInstanceOfType);

    public override void Transact(string undoName, Access access, Func<ITransaction, bool> body) =>
        Model.Log.Transact(new ObjectChanges(Model), body);

    public bool Undo() => Model.Log.Undo();

    public bool Redo() => Model.Log.Redo();

    public override SavedFile WriteVersion(string path, int version) => ModelWriter.WriteVersion(Model, path, version);

    public int WriteSubset(string path, int? version, IReadOnlyList<ModelObject> objects) => (version is { } wanted
        ? ModelWriter.WriteVersion(Model, path, wanted, objects)
        : ModelWriter.Write(Model, path, objects)).Version!.Value;

    protected override void Replay(ReadOnlyMemory<byte> change) => Model.Replay(change);

    protected override SavedFile WriteTo(string draft) => ModelWriter.Write(Model, draft);

    protected override string? OlderFormatOf(string path, SavedFile written) =>
        RhinoFiles.OlderFormat(File3dm.ReadArchiveVersion(path), written.Version!.Value);

    protected override void LivesAt(string path, bool wasSaved) => Model.LivesAt(path, wasSaved);
}
