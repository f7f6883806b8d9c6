using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;
using Rhino.PlugIns;

namespace CadBridge.LiveCanvas;

/// <summary>
/// The way into Grasshopper. Compiling a method loads the assemblies that it names, so this class names no Grasshopper
/// type, and calls <see cref="Editor"/> only once Grasshopper is there.
/// </summary>
/// <param name="attributes">Gives the attributes of a baked object, making its layer if that is missing.</param>
public sealed class LiveGrasshopper(RhinoDoc rhino, Func<BakeTarget, ObjectAttributes> attributes, Func<PreviewShot, Rendering> capture)
    : IGrasshopper
{
    private static readonly Guid PlugInId = new("b45a29b1-4343-4035-989e-044e8580d9cf");

    private Editor? editor;

    public IReadOnlyList<ICanvas> Documents => PlugIn.PlugInExists(PlugInId, out var loaded, out _) && loaded ? Editor.Documents() : [];

    private Editor Editor => editor ??= new(
        (PlugIn.LoadPlugIn(PlugInId) ? RhinoApp.GetPlugInObject(PlugInId) : null)
            ?? throw new CadException(
                Codes.Unsupported, "Grasshopper could not be loaded. Ask the user to run the Grasshopper command in Rhino."),
        new BakeSite(rhino, attributes));

    public IReadOnlyList<ComponentType> Types() => Editor.Types();

    public Node Prototype(Guid type) => Editor.Prototype(type);

    public ICanvas Create() => Editor.Create();

    public ICanvas Open(string path) => Editor.Open(path);

    public IReadOnlyList<(Guid Id, string Name)>? TypesIn(string path) => Editor.TypesIn(path);

    public void ShowEditor() => Editor.Show();

    public ValueKind? KindOf(Guid rhinoObject) => rhino.Objects.FindId(rhinoObject)?.Geometry switch
    {
        null => null,
        Point => ValueKind.Point,
        Curve => ValueKind.Curve,
        Extrusion or Brep { Faces.Count: > 1 } => ValueKind.Brep,
        Surface or Brep => ValueKind.Surface,
        Mesh => ValueKind.Mesh,
        SubD => ValueKind.SubD,
        _ => ValueKind.Other,
    };

    public Rendering CapturePreview(PreviewShot shot) => capture(shot);
}

/// <summary>The Rhino document that results are baked into.</summary>
internal sealed record BakeSite(RhinoDoc Document, Func<BakeTarget, ObjectAttributes> Attributes);
