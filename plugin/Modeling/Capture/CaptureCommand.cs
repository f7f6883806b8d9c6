using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class CaptureCommand
{
    // Clients refuse a picture with an edge of 2,000 px, or with a megabyte of base64.
    private const int MaxEdge = 1999;
    private const int MinEdge = 100;
    private const int MaxBytes = 740_000;

    [McpCommand("capture_viewport", Access.Read)]
    private static object Capture(Arguments arguments, IModel model, IViewports viewports, CommandContext context)
    {
        List<ModelObject> shown = [.. model.Objects.Where(item => item.IsShown && !item.IsOnLayout)];
        var scene = Inputs.BoxOf(shown.Where(item => item.StoredGeometry is not (Light or ClippingPlaneSurface)));
        var request = new CaptureRequest(
            arguments.Viewport,
            arguments.Width,
            arguments.Height,
            arguments.Format,
            arguments.ShowGrid,
            arguments.ShowAxes,
            arguments.ShowCplaneAxes,
            arguments.DisplayMode,
            arguments.CameraLocation,
            arguments.CameraTarget,
            arguments.LensLength,
            Frame(arguments, model, scene));
        request = Scaled(request, Math.Min(1, (double)MaxEdge / Math.Max(MinEdge, Math.Max(request.Width, request.Height))));
        var picture = viewports.Capture(request);
        while (picture.Data.Length > MaxBytes && Math.Max(request.Width, request.Height) > MinEdge)
        {
            request = Scaled(request, 0.9 * Math.Sqrt((double)MaxBytes / picture.Data.Length));
            picture = viewports.Capture(request);
        }

        context.Images.Add(new(request.Format == PictureFormat.Png ? "image/png" : "image/jpeg", picture.Data));
        var view = picture.View;
        return new
        {
            view.ViewportName,
            view.Projection,
            view.DisplayMode,
            view.CameraLocation,
            view.CameraTarget,
            view.CameraUp,
            view.LensLength,
            request.Width,
            request.Height,
            SceneBoundingBox = scene.IsValid ? new Corners(scene.Min, scene.Max) : null,
            VisibleObjectCount = shown.Count,
            TotalObjectCount = model.ObjectCount,
        };
    }

    private static CaptureRequest Scaled(CaptureRequest request, double factor) => request with
    {
        Width = Math.Max(MinEdge, (int)Math.Round(request.Width * factor)),
        Height = Math.Max(MinEdge, (int)Math.Round(request.Height * factor)),
    };

    private static BoundingBox? Frame(Arguments arguments, IModel model, BoundingBox scene)
    {
        if (arguments.LensLength <= 0 || (arguments.CameraLocation is { } location && location == arguments.CameraTarget))
        {
            throw CadException.Invalid("The camera needs a lens_length above 0, and a target away from its location.");
        }

        var aimed = arguments.CameraLocation is not null || arguments.CameraTarget is not null;
        return (aimed, arguments.FrameObjectIds, arguments.FrameBbox, arguments.ZoomToFit) switch
        {
            (_, null, null, false) => null,
            (false, null, null, true) => scene.IsValid ? scene : null,
            (false, { } ids, null, _) => Inputs.BoxOf(model.GetAll(ids)),
            (false, null, { } corners, _) => new BoundingBox([corners.Min, corners.Max]),
            _ => throw CadException.Invalid("Give one of: a camera, zoom_to_fit, frame_object_ids and frame_bbox."),
        };
    }

    private sealed record Corners(Point3d Min, Point3d Max);

    private sealed record Arguments(
        string Viewport = "active",
        int Width = 800,
        int Height = 600,
        bool ShowGrid = true,
        bool ShowAxes = true,
        bool ShowCplaneAxes = false,
        bool ZoomToFit = false,
        PictureFormat Format = PictureFormat.Png,
        string? DisplayMode = null,
        Point3d? CameraLocation = null,
        Point3d? CameraTarget = null,
        double? LensLength = null,
        Guid[]? FrameObjectIds = null,
        Corners? FrameBbox = null);
}
