using System.Drawing;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Pictures of a model that has no window. Without a camera or a frame, a view shows the whole model.</summary>
internal sealed class Renderer(IModel model) : IViewports
{
    private const int Oversampling = 2;
    private const double DefaultLens = 50;
    private static readonly Color Background = Color.FromArgb(247, 248, 250);

    // Each with the direction from the model to the eye.
    private static readonly (string Name, Vector3d Back)[] Views =
    [
        ("Perspective", new(0.52, -0.74, 0.44)),
        ("Top", Vector3d.ZAxis),
        ("Bottom", -Vector3d.ZAxis),
        ("Front", -Vector3d.YAxis),
        ("Back", Vector3d.YAxis),
        ("Right", Vector3d.XAxis),
        ("Left", -Vector3d.XAxis),
    ];

    public Picture Capture(CaptureRequest request)
    {
        var (name, back) = FindView(request.Viewport);
        var mode = FindMode(request.DisplayMode ?? "Shaded");
        var shown = request.Only ?? [.. model.Objects.Where(item => item.IsShown && !item.IsOnLayout && !item.IsViewingAid)];
        var camera = Aim(request, back, name == Views[0].Name, shown);
        if (!double.IsNormal(camera.PixelSize * camera.PixelSize))
        {
            throw CadException.Invalid("The view is too large or too small to draw. Frame some objects with frame_object_ids.");
        }

        var raster = new Raster(camera.Width, camera.Height, Background.ToArgb());
        var stage = new Stage(camera, raster, request.CutFacing(camera.Back, model.Tolerance));
        var step = Math.Pow(10, Math.Ceiling(Math.Log10(camera.PixelSize * Oversampling * 9)));
        DrawGround(stage, camera, request, step);
        var painter = new Painter(stage, model, isShaded: mode == "Shaded");
        painter.Paint(shown);
        var caption = request.ShowGrid ? FormattableString.Invariant($"{name}   grid step {step:0.#########} ({model.Units})") : name;
        return new(
            Overlay.Finish(raster, camera, request, painter.Labels, caption),
            new(
                name,
                camera.IsPerspective ? "perspective" : "parallel",
                mode,
                camera.Location,
                camera.Target,
                camera.Up,
                camera.LensLength))
        {
            NotDrawn = painter.NotDrawn,
            Note = painter.Remarks.Any() ? string.Join(' ', painter.Remarks) : null,
        };
    }

    private static (string Name, Vector3d Back) FindView(string name) =>
        name.Equals("active", StringComparison.OrdinalIgnoreCase) ? Views[0]
        : Array.FindIndex(Views, view => view.Name.Equals(name, StringComparison.OrdinalIgnoreCase)) is >= 0 and var index ? Views[index]
        : throw CadException.NotFound("viewport", name, Views.Select(view => view.Name));

    private static string FindMode(string name) => name.ToUpperInvariant() switch
    {
        "SHADED" => "Shaded",
        "WIREFRAME" => "Wireframe",
        _ => throw new CadException(
            Codes.NeedsLive,
            $"The display mode \"{Names.Shorten(name)}\" needs live Rhino. The headless host draws Shaded and Wireframe."),
    };

    // What is cut away needs no room in the picture.
    private static IEnumerable<Point3d> CornersLeft(BoundingBox box, Plane? cut) =>
        cut is not { } plane ? box.GetCorners()
        : box.GetCorners().All(corner => plane.DistanceTo(corner) > 0) ? []
        : box.GetCorners().Select(corner => plane.DistanceTo(corner) > 0 ? plane.ClosestPoint(corner) : corner);

    private Camera Aim(CaptureRequest request, Vector3d back, bool perspective, IReadOnlyList<ModelObject> shown)
    {
        var boxes = request.Frame is { } frame ? [frame] : shown.Select(item => item.BoundingBox).Where(box => box.IsValid);
        var cut = request.CutFacing(back, model.Tolerance);
        Point3d[] corners = [.. boxes.SelectMany(box => CornersLeft(box, cut))];
        corners = corners.Length > 0 ? corners : [new(-10, -10, 0), new(10, 10, 0)];
        Camera Looking(Point3d target, Vector3d toEye) =>
            Camera.Looking(
                target, toEye, request.LensLength ?? DefaultLens, perspective, request.Width * Oversampling, request.Height * Oversampling);
        var framed = Looking(Point3d.Origin, back).Framing(corners);
        var target = request.CameraTarget ?? framed.Target;
        return request.CameraLocation is { } eye && eye != target ? Looking(target, eye - target) : framed with { Target = target };
    }

    // Drawn first and with no depth, so that it never runs through the model.
    private static void DrawGround(Stage stage, Camera camera, CaptureRequest request, double step)
    {
        var (across, along) = camera.IsPerspective || Math.Abs(camera.Back.Z) > 1e-9
            ? (Vector3d.XAxis, Vector3d.YAxis)
            : (camera.Right, camera.Up);
        var reach = Math.Ceiling(camera.PixelSize * Math.Max(camera.Width, camera.Height) * (camera.IsPerspective ? 0.45 : 0.6) / step) + 1;
        double Nearest(Vector3d axis) => Math.Round(new Vector3d(camera.Target) * axis / step);
        foreach (var major in request.ShowGrid ? new[] { false, true } : [])
        {
            var color = major ? Color.FromArgb(205, 209, 216) : Color.FromArgb(226, 229, 234);
            foreach (var (spread, run) in new[] { (across, along), (along, across) })
            {
                foreach (var line in Enumerable.Range((int)-reach, (2 * (int)reach) + 1)
                    .Select(index => index + Nearest(spread))
                    .Where(line => (line % 10 == 0) == major))
                {
                    Point3d End(double side) => Point3d.Origin + (step * ((line * spread) + ((Nearest(run) + (side * reach)) * run)));
                    stage.StrokeUncut(End(-1), End(1), color.ToArgb(), 2);
                }
            }
        }

        if (request.ShowCplaneAxes)
        {
            Point3d End(Vector3d axis) => Point3d.Origin + (step * (Math.Abs(Nearest(axis)) + reach) * axis);
            stage.StrokeUncut(Point3d.Origin, End(across), Color.FromArgb(200, 90, 90).ToArgb(), 2);
            stage.StrokeUncut(Point3d.Origin, End(along), Color.FromArgb(90, 170, 100).ToArgb(), 2);
        }
    }
}
