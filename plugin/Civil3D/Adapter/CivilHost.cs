using Application = Autodesk.AutoCAD.ApplicationServices.Core.Application;

namespace CadBridge.Civil3D;

/// <summary>It registers no handlers: what cadbridge does in Civil 3D grows by skills, not by typed commands.</summary>
internal sealed class CivilHost(ModalRoute route, HostEvents events, bool watchEdits) : ICadHost
{
    private readonly SaveSettler settler = new(OpenDrawing.Active, TimeSpan.FromSeconds(1));

    public HostKind Kind { get; } = new("civil3d", CopiesShareFingerprint: true);

    public string Product { get; } = (Application.Version.Major, Application.Version.Minor) switch
    {
        (25, 0) => "Civil 3D 2025",
        (25, 1) => "Civil 3D 2026",
        (26, 0) => "Civil 3D 2027",
        _ => $"Civil 3D R{Application.Version.ToString(2)}",
    };

    public IMainThread MainThread => route;

    public bool ActiveDocumentKnown => events.HasBeenIdle;

    public DocumentIdentity? ActiveDocument => events.ActiveDrawing;

    public IHostDocument? OpenActiveDocument() =>
        OpenDrawing.Active() is { } drawing ? new DrawingCall(drawing, settler, watchEdits, LastingState.Read) : null;

    public object? GetService(Type serviceType) => serviceType == typeof(ScriptProfile) ? CivilProfile.Instance : null;
}
