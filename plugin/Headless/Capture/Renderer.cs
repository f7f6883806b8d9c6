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
        List<ModelObject> shown = [.. model.Objects.Where(item => item.IsShown && !item.IsOnLayout && !item.IsViewingAid)];
        var camera = Aim(request, back, name == Views[0].Name, shown);
        if (!double.IsNormal(camera.PixelSize * camera.PixelSize))
        {
            throw CadException.Invalid("The view is too large or too small to draw. Frame some objects with frame_object_ids.");
        }

        var raster = new Raster(camera, Background);
        var step = Math.Pow(10, Math.Ceiling(Math.Log10(camera.PixelSize * Oversampling * 9)));
        DrawGround(raster, camera, request, step);
        var painter = new Painter(raster, camera.PixelSize, shaded: mode == "Shaded");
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

    private static Camera Aim(CaptureRequest request, Vector3d back, bool perspective, List<ModelObject> shown)
    {
        List<BoundingBox> boxes = request.Frame is { } frame
            ? [frame]
            : [.. shown.Select(item => item.BoundingBox).Where(box => box.IsValid)];
        Point3d[] corners = boxes.Count > 0 ? [.. boxes.SelectMany(box => box.GetCorners())] : [new(-10, -10, 0), new(10, 10, 0)];
        Camera Looking(Point3d target, Vector3d toEye) =>
            Camera.Looking(
                target, toEye, request.LensLength ?? DefaultLens, perspective, request.Width * Oversampling, request.Height * Oversampling);
        var framed = Looking(Point3d.Origin, back).Framing(corners);
        var target = request.CameraTarget ?? framed.Target;
        return request.CameraLocation is { } eye && eye != target ? Looking(target, eye - target) : framed with { Target = target };
    }

    // Drawn first and with no depth, so that it never runs through the model.
    private static void DrawGround(Raster raster, Camera camera, CaptureRequest request, double step)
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
                    raster.Stroke(End(-1), End(1), color, 2);
                }
            }
        }

        if (request.ShowCplaneAxes)
        {
            raster.Stroke(
                Point3d.Origin, Point3d.Origin + (step * (Math.Abs(Nearest(across)) + reach) * across), Color.FromArgb(200, 90, 90), 2);
            raster.Stroke(
                Point3d.Origin, Point3d.Origin + (step * (Math.Abs(Nearest(along)) + reach) * along), Color.FromArgb(90, 170, 100), 2);
        }
    }
}
