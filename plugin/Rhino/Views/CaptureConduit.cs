using System.Drawing;
using CadBridge.Modeling;
using Rhino.Display;
using Rhino.Geometry;

namespace CadBridge.Live;

/// <summary>Leaves objects out of a picture and cuts the rest, in the display alone, so that the document does not change.</summary>
internal sealed class CaptureConduit : DisplayConduit, IDisposable
{
    private static readonly Color Poche = Color.FromArgb(40, 40, 40);

    private readonly HashSet<Guid> leftOut;
    private readonly Plane? cut;
    private readonly List<Brep> cutFaces = [];
    private readonly DisplayMaterial fill = new(Poche) { Emission = Poche };
    private int clipping = -1;

    /// <param name="toEye">From the model to the camera.</param>
    public CaptureConduit(CaptureRequest request, IModel model, Vector3d toEye)
    {
        var shown = request.Only ?? [.. model.Objects.Where(item => item.IsShown && !item.IsOnLayout)];
        var others = model.Objects.Where(item => !item.IsViewingAid).Select(item => item.Id).Except(shown.Select(item => item.Id));
        leftOut = request.Only is null ? [] : [.. others];
        cut = request.CutFacing(toEye, model.Tolerance);
        foreach (var part in cut is null ? [] : shown.SelectMany(item => item.Parts()).Where(part => part.IsShown && part.IsBody()))
        {
            if (PartWork.Try(part, solid => cutFaces.AddRange(FacesThrough(solid, cut!.Value, model.Tolerance))) is { } failure)
            {
                NotFilled.Add(failure with { Reason = $"Its cut face is not filled. {failure.Reason}", Partly = true });
            }
        }

        Enabled = leftOut.Count > 0 || cut is not null;
    }

    public List<LeftOut> NotFilled { get; } = [];

    public void Dispose()
    {
        Enabled = false;
        fill.Dispose();
    }

    // An instance's members are drawn with it, and have ids of their own.
    protected override void ObjectCulling(CullObjectEventArgs e) => e.CullObject |= e.RhinoObject is { } item && leftOut.Contains(item.Id);

    // Rhino keeps the side that the normal points to.
    protected override void PreDrawObjects(DrawEventArgs e) =>
        clipping = cut is { } plane ? e.Display.AddClippingPlane(plane.Origin, -plane.Normal) : -1;

    protected override void PostDrawObjects(DrawEventArgs e)
    {
        if (clipping >= 0)
        {
            e.Display.RemoveClippingPlane(clipping);
            clipping = -1;
        }

        cutFaces.ForEach(face => e.Display.DrawBrepShaded(face, fill));
    }

    private static Brep[] FacesThrough(ModelPart part, Plane plane, double tolerance)
    {
        var shape = part.Placed() switch
        {
            SubD subD => Kernel.Mesh(subD, density: 0.5),
            Mesh mesh => mesh,
            var other => (GeometryBase?)Shapes.AsBrep(other),
        };
        return shape is Mesh { IsClosed: true } or Brep { IsSolid: true }
            ? Brep.CreatePlanarBreps(Sections.Curves(shape, plane, tolerance), tolerance) ?? []
            : [];
    }
}
