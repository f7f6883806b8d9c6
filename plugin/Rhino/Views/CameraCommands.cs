using CadBridge.Modeling;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Live;

internal static class CameraCommands
{
    private enum Projection
    {
        Perspective,
        Parallel,
    }

    private enum ZoomTarget
    {
        All,
        Selection,
        ObjectIds,
        Layer,
    }

    [McpCommand("set_camera", Access.Write)]
    private static ViewState SetCamera(CameraArguments arguments, RhinoDoc doc)
    {
        var viewport = Cameras.Get(doc, arguments.Viewport).ActiveViewport;
        LiveModel.Require(
            arguments.Projection switch
            {
                Projection.Parallel => viewport.IsParallelProjection || viewport.ChangeToParallelProjection(symmetricFrustum: true),
                Projection.Perspective =>
                    viewport.IsPerspectiveProjection || viewport.ChangeToPerspectiveProjection(symmetricFrustum: true, lensLength: 50),
                _ => true,
            },
            "change the projection");
        if (arguments.LensLength is not null && viewport.IsParallelProjection)
        {
            throw CadException.Invalid("A parallel view has no lens. Leave lens_length out, or set projection to perspective.");
        }

        Cameras.Aim(viewport, arguments.Location, arguments.Target, arguments.Up, arguments.LensLength);
        return Cameras.StateOf(viewport);
    }

    [McpCommand("zoom_to", Access.Write)]
    private static object ZoomTo(ZoomArguments arguments, RhinoDoc doc, IModel model)
    {
        var viewport = Cameras.Get(doc, arguments.Viewport).ActiveViewport;
        var objects = Targets(arguments, model).ToList();
        var box = objects.Aggregate(BoundingBox.Empty, (sum, item) => BoundingBox.Union(sum, item.BoundingBox));
        if (!box.IsValid)
        {
            throw new CadException(
                Codes.NotFound, "There is nothing visible to zoom to. Check the selection or the layer with get_objects.");
        }

        LiveModel.Require(viewport.ZoomBoundingBox(Cameras.Frameable(box)), "zoom this view");
        var view = Cameras.StateOf(viewport);
        return new
        {
            view.ViewportName,
            view.Projection,
            view.DisplayMode,
            view.CameraLocation,
            view.CameraTarget,
            view.CameraUp,
            view.LensLength,
            BoundingBox = new { box.Min, box.Max },
            ObjectCount = objects.Count,
        };
    }

    private static IEnumerable<ModelObject> Targets(ZoomArguments arguments, IModel model)
    {
        var shown = model.Objects.Where(item => item.IsShown && !item.IsOnLayout);
        return arguments switch
        {
            { Target: ZoomTarget.All, ObjectIds: null, Where: null, Layer: null } => shown,
            { Target: ZoomTarget.Selection, ObjectIds: null, Where: null, Layer: null } => model.Selection,
            { Target: ZoomTarget.ObjectIds, Layer: null } => model.Choose(arguments.ObjectIds, arguments.Where),
            { Target: ZoomTarget.Layer, ObjectIds: null, Where: null, Layer: { } name } when model.Layers.Get(name) is var layer =>
                shown.Where(item => item.Layer.IsWithin(layer)),
            _ => throw CadException.Invalid(
                "Give object_ids or where with the target object_ids, layer with the target layer, and neither otherwise."),
        };
    }

    private sealed record CameraArguments(
        string Viewport = "active",
        Point3d? Location = null,
        Point3d? Target = null,
        Vector3d? Up = null,
        double? LensLength = null,
        Projection? Projection = null);

    private sealed record ZoomArguments(
        ZoomTarget Target, Guid[]? ObjectIds = null, Where? Where = null, string Viewport = "active", string? Layer = null);
}
