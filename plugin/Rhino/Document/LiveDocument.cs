using System.Text.Json.Nodes;
using CadBridge.Modeling;
using Rhino;

namespace CadBridge.Live;

/// <summary>A RhinoDoc during one call.</summary>
internal sealed class LiveDocument : IHostDocument
{
    private readonly RhinoDoc doc;
    private readonly Guid fingerprint;
    private readonly CodeKinds runs;
    private readonly LiveModel model;
    private readonly LiveWorkspace workspace;
    private readonly object[] services;
    private SavedFile? saved;

    public LiveDocument(RhinoDoc doc, Guid fingerprint, CodeKinds runs)
    {
        (this.doc, this.fingerprint, this.runs) = (doc, fingerprint, runs);
        model = new(doc);
        var viewports = new LiveViewports(doc, model);
        var grasshopper = GrasshopperLink.For(doc, model, viewports);
        workspace = new(doc, grasshopper);
        services = [doc, model, workspace, viewports, grasshopper, new LiveTables(doc, model), new LiveExchange(doc, model)];
    }

    public DocumentIdentity Identity => new(doc.Path ?? "", fingerprint);

    public bool HasUnsavedChanges => doc.Modified;

    public object? GetService(Type serviceType) => Array.Find(services, serviceType.IsInstanceOfType);

    public void Transact(string undoName, Access access, Func<ITransaction, bool> body)
    {
        var changes = new ObjectChanges(model);
        if (access == Access.Read)
        {
            body(changes);
            return;
        }

        using var watch = new DocumentWatch(doc, model, changes);
        var transaction = new UndoTransaction(new RhinoUndoStack(doc), watch, () => Snapshots.Of(doc));

        // A macro keeps its redraws: it may capture a view, or pause for the user.
        var drawing = doc.Views.RedrawEnabled;
        doc.Views.EnableRedraw(drawing && runs.HasFlag(CodeKinds.Macro), redrawDocument: false, redrawLayers: false);
        try
        {
            transaction.Run(runs, () => body(changes));
        }
        finally
        {
            doc.Views.EnableRedraw(drawing, redrawDocument: true, redrawLayers: true);
        }
    }

    public void RequireSavable()
    {
        if (string.IsNullOrEmpty(doc.Path))
        {
            throw new CadException(Codes.SavePathRequired, "The document has never been saved. Call save_document with a path first.");
        }

        workspace.RequireWritable(doc.Path);
    }

    public void Save() => saved = workspace.Save(doc.Path, asCopy: false);

    public void Annotate(JsonObject receipt) => saved?.Annotate(receipt);
}
