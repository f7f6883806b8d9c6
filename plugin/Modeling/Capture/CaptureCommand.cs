using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class CaptureCommand
{
    [McpCommand("capture_viewport", Access.Read)]
    private static Captured Capture(Arguments arguments, IModel model, IViewports viewports, CommandContext context)
    {
        var chosen = arguments.Where is { IsBlank: false } where ? model.Matching(where) : null;
        List<ModelObject> shown = [.. (chosen ?? model.Objects).Where(item => item.IsShown && !item.IsOnLayout)];
        if (chosen is not null && shown.Count == 0)
        {
            throw CadException.Invalid($"All {chosen.Count} object(s) that where matches are hidden. Show them or their layers first.");
        }

        var scene = Inputs.BoxOf(shown.Where(item => !item.IsViewingAid));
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
            Frame(arguments, model, scene))
        {
            Only = chosen is null ? null : shown,
            Cut = arguments.Cut?.ToPlane(),
        };
        var (picture, width, height) = PictureLimits.Fit(
            request.Width,
            request.Height,
            (across, down) => viewports.Capture(request with { Width = across, Height = down }),
            drawn => drawn.Data.Length);
        context.Images.Add(new(request.Format == PictureFormat.Png ? "image/png" : "image/jpeg", picture.Data));
        return new Captured(picture.View, width, height, scene.IsValid ? new(scene.Min, scene.Max) : null, shown.Count, model.ObjectCount)
        {
            NotDrawn = LeftOut.Listed(picture.NotDrawn, context),
            Note = picture.Note,
        };
    }

    private static BoundingBox? Frame(Arguments arguments, IModel model, BoundingBox scene)
    {
        if (arguments.LensLength is < 1 or > 100_000 || (arguments.CameraLocation - arguments.CameraTarget)?.Length <= model.Tolerance)
        {
            throw CadException.Invalid("The camera needs a lens_length from 1 to 100,000 mm, and a target away from its location.");
        }

        var aimed = arguments.CameraLocation is not null || arguments.CameraTarget is not null;
        var frameWhere = arguments.FrameWhere is { IsBlank: false } where ? where : null;
        var framed = model.ChooseOrNull(arguments.FrameObjectIds, frameWhere, arguments: ("frame_object_ids", "frame_where"));
        return (aimed, framed, arguments.FrameBbox, arguments.ZoomToFit) switch
        {
            (_, null, null, false) => null,
            (false, null, null, true) => scene.IsValid ? scene : null,
            (false, not null, null, _) => Inputs.BoxOf(framed),
            (false, null, { } corners, _) => new BoundingBox([corners.Min, corners.Max]),
            _ => throw CadException.Invalid("Give one of: a camera, zoom_to_fit, frame_object_ids, frame_where and frame_bbox."),
        };
    }

    private sealed record BoxCorners(Point3d Min, Point3d Max);

    private sealed record Captured : ViewState
    {
        public Captured(ViewState view, int width, int height, BoxCorners? scene, int visible, int total)
            : base(view) =>
                (Width, Height, SceneBoundingBox, VisibleObjectCount, TotalObjectCount) = (width, height, scene, visible, total);

        public int Width { get; }

        public int Height { get; }

        public BoxCorners? SceneBoundingBox { get; }

        public int VisibleObjectCount { get; }

        public int TotalObjectCount { get; }

        public object? NotDrawn { get; init; }

        public string? Note { get; init; }
    }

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
        Where? FrameWhere = null,
        BoxCorners? FrameBbox = null,
        Where? Where = null,
        CuttingPlane? Cut = null);
}
