using System.Drawing;
using System.Drawing.Imaging;
using CadBridge.Modeling;
using Rhino;
using Rhino.Display;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Live;

internal sealed class LiveViewports(RhinoDoc doc, IModel model) : IViewports
{
    private const double Border = 1.1;

    private static readonly Dictionary<string, DefinedViewportProjection> StandardViews = new[]
    {
        DefinedViewportProjection.Perspective,
        DefinedViewportProjection.Top,
        DefinedViewportProjection.Bottom,
        DefinedViewportProjection.Front,
        DefinedViewportProjection.Back, DefinedViewportProjection.Left, DefinedViewportProjection.Right,
    }.ToDictionary(projection => projection.ToString(), StringComparer.OrdinalIgnoreCase);

    public Picture Capture(CaptureRequest request)
    {
        // A standard view that no viewport is named after is drawn in a borrowed one.
        var borrowed = Cameras.Find(doc, request.Viewport) is null && StandardViews.ContainsKey(request.Viewport);
        var view = (borrowed ? doc.Views.GetStandardRhinoViews().FirstOrDefault() : null) ?? Cameras.Get(doc, request.Viewport);
        var viewport = view.MainViewport;
        var mode = request.DisplayMode is { } wanted ? DisplayMode(wanted) : viewport.DisplayMode;
        var camera = Snapshots.Camera(viewport);
        var (name, plane, drawing) = (viewport.Name, viewport.GetConstructionPlane(), doc.Views.RedrawEnabled);
        var guides = (viewport.ConstructionGridVisible, viewport.WorldAxesVisible, viewport.ConstructionAxesVisible);
        try
        {
            doc.Views.EnableRedraw(true, redrawDocument: false, redrawLayers: false);
            if (borrowed)
            {
                var projection = StandardViews[request.Viewport];
                viewport.SetProjection(projection, projection.ToString(), updateConstructionPlane: true);
            }

            Cameras.Aim(viewport, request.CameraLocation, request.CameraTarget, up: null, request.LensLength);
            var framesItself = (borrowed || request.Only is not null) && request.CameraLocation is null;
            var scene = request.Only is { } only ? Inputs.BoxOf(only) : doc.Objects.BoundingBoxVisible;
            var region = request.Frame ?? (framesItself ? scene : null);
            if (region is { IsValid: true } frame)
            {
                Fit(viewport, frame, (double)request.Width / request.Height);
            }

            using var conduit = new CaptureConduit(request, model, -viewport.CameraDirection);
            using var bitmap = Draw(view, request, mode)
                ?? throw new CadException(
                    Codes.CommandFailed, "Rhino could not draw the view. Ask the user to bring Rhino's window up, or try a smaller size.");
            return new(Encode(bitmap, request.Format), Cameras.StateOf(viewport) with { DisplayMode = mode.EnglishName })
            {
                NotDrawn = conduit.NotFilled,
            };
        }
        finally
        {
            camera.Restore();
            if (borrowed)
            {
                viewport.SetConstructionPlane(plane);
                viewport.Name = name;
            }

            (viewport.ConstructionGridVisible, viewport.WorldAxesVisible, viewport.ConstructionAxesVisible) = guides;
            doc.Views.EnableRedraw(drawing, redrawDocument: false, redrawLayers: false);
            view.Redraw();
        }
    }

    // No capture takes both a display mode and the grid flags, so with a mode the viewport's own flags have to serve.
    private static Bitmap? Draw(RhinoView view, CaptureRequest request, DisplayModeDescription mode)
    {
        var size = new Size(request.Width, request.Height);
        if (request.DisplayMode is null)
        {
            return view.CaptureToBitmap(size, request.ShowGrid, request.ShowAxes, request.ShowCplaneAxes);
        }

        var viewport = view.MainViewport;
        (viewport.ConstructionGridVisible, viewport.WorldAxesVisible, viewport.ConstructionAxesVisible) =
            (request.ShowGrid, request.ShowAxes, request.ShowCplaneAxes);
        return view.CaptureToBitmap(size, mode);
    }

    // Rhino's System.Drawing on macOS has no encoder parameters, so JPEG takes the default quality.
    private static byte[] Encode(Bitmap bitmap, PictureFormat format)
    {
        using var stream = new MemoryStream();
        bitmap.Save(stream, format == PictureFormat.Jpeg ? ImageFormat.Jpeg : ImageFormat.Png);
        return stream.ToArray();
    }

    // ZoomBoundingBox would fit the window's shape, and the picture could then cut the box off.
    private static void Fit(RhinoViewport viewport, BoundingBox frame, double aspect)
    {
        using var fitted = new ViewportInfo(viewport) { FrustumAspect = aspect };
        var box = Cameras.Frameable(frame);
        box.Transform(fitted.GetXform(CoordinateSystem.World, CoordinateSystem.Camera));
        if (!fitted.DollyExtents(box, Border) || !viewport.SetViewProjection(fitted, updateTargetLocation: true))
        {
            throw new CadException(Codes.CommandFailed, "Rhino could not frame that region in this view. Choose another viewport.");
        }
    }

    private static DisplayModeDescription DisplayMode(string name)
    {
        var modes = DisplayModeDescription.GetDisplayModes();
        return Array.Find(modes, mode => mode.EnglishName.Equals(name, StringComparison.OrdinalIgnoreCase))
            ?? throw CadException.NotFound("display mode", name, modes.Select(mode => mode.EnglishName));
    }
}
