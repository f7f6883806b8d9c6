using System.Text.Json.Serialization;
using CadBridge.Modeling;
using Rhino;

namespace CadBridge.Live;

/// <summary>The running Rhino. It lives as long as the process, so it never unsubscribes.</summary>
[HandlersIn(typeof(RhinoHost))]
[HandlersIn(typeof(DocumentFiles))]
[HandlersIn(typeof(Canvas.IGrasshopper))] // Host-free, so listing its commands does not load Grasshopper.
internal sealed class RhinoHost : ICadHost
{
    private readonly Dictionary<uint, Guid> fingerprints = [];
    private readonly UiGate gate = new(new RhinoUiThread());
    private readonly object[] services;
    private volatile DocumentIdentity? active;

    public RhinoHost()
    {
        services = [ModelScripts.Profile, new PythonStartup(new RhinoCodeLoader(gate))];

        // Idle follows every open, close and Save As. The other event covers a switch of windows during a command.
        RhinoApp.Idle += (_, _) => LookAtDocument();
        RhinoDoc.ActiveDocumentChanged += (_, _) => LookAtDocument();
        RhinoApp.Idle += (_, _) => RhinoUndoStack.FinishSteps();
        LookAtDocument();
    }

    public HostKind Kind { get; } = new("rhino", CopiesShareFingerprint: false);

    public string Product { get; } = $"Rhino {RhinoApp.Version}";

    public IMainThread MainThread => gate;

    public IEnumerable<JsonConverter> JsonConverters => ModelJson.Converters;

    public DocumentIdentity? ActiveDocument => active;

    public object? GetService(Type serviceType) => Array.Find(services, serviceType.IsInstanceOfType);

    public IHostDocument? OpenActiveDocument()
    {
        // A call can arrive between the user's Undo and the next Idle.
        RhinoUndoStack.FinishSteps();
        return LookAtDocument() is { } doc
            ? new LiveDocument(doc, Identify(doc).FingerprintGuid, gate.Current?.Runs ?? CodeKinds.None)
            : null;
    }

    private RhinoDoc? LookAtDocument()
    {
        var doc = RhinoDoc.ActiveDoc;
        active = doc is null ? null : Identify(doc);
        return doc;
    }

    private DocumentIdentity Identify(RhinoDoc doc)
    {
        if (!fingerprints.TryGetValue(doc.RuntimeSerialNumber, out var fingerprint))
        {
            fingerprints[doc.RuntimeSerialNumber] = fingerprint = Guid.NewGuid();
        }

        return new(doc.Path ?? "", fingerprint);
    }
}
