using CadBridge.Modeling;
using Rhino;
using Rhino.Display;
using Rhino.Geometry;

namespace CadBridge.Live;

/// <summary>Finds, reads and aims viewports.</summary>
internal static class Cameras
{
    public static RhinoView? Find(RhinoDoc doc, string name) =>
        name.Equals("active", StringComparison.OrdinalIgnoreCase) ? doc.Views.ActiveView : doc.Views.Find(name, compareCase: false);

    public static RhinoView Get(RhinoDoc doc, string name) =>
        Find(doc, name) ?? throw CadException.NotFound("viewport", name, doc.Views.Select(view => view.MainViewport.Name));

    public static ViewState StateOf(RhinoViewport viewport) => new(
        viewport.Name,
        viewport.IsParallelProjection ? "parallel" : "perspective",
        viewport.DisplayMode?.EnglishName ?? "",
        viewport.CameraLocation,
        viewport.CameraTarget,
        viewport.CameraUp,
        viewport.Camera35mmLensLength);

    /// <summary>Changes what is given and keeps the rest.</summary>
    public static void Aim(RhinoViewport viewport, Point3d? location, Point3d? target, Vector3d? up, double? lensLength)
    {
        if (lensLength is <= 0)
        {
            throw CadException.Invalid("lens_length must be greater than 0. It is in millimetres, as on a 35 mm camera.");
        }

        if (location is not null || target is not null || up is not null)
        {
            var (from, to) = (location ?? viewport.CameraLocation, target ?? viewport.CameraTarget);
            var upright = Upright(to - from, up);
            viewport.SetCameraLocations(to, from);
            viewport.CameraUp = upright;
        }

        if (lensLength is { } length)
        {
            viewport.Camera35mmLensLength = length;
        }
    }

    /// <summary>A box that has some size, since a view cannot zoom to a single point.</summary>
    public static BoundingBox Frameable(BoundingBox box)
    {
        if (box.Diagonal.IsTiny())
        {
            box.Inflate(1);
        }

        return box;
    }

    private static Vector3d Upright(Vector3d direction, Vector3d? up)
    {
        if (direction.IsTiny())
        {
            throw CadException.Invalid("The camera and its target are at the same point. Move one of them.");
        }

        if (up is not { } given)
        {
            return direction.IsParallelTo(Vector3d.ZAxis) == 0 ? Vector3d.ZAxis : Vector3d.YAxis;
        }

        return given.IsTiny() || direction.IsParallelTo(given, 1e-6) != 0
            ? throw CadException.Invalid("up lies along the line of sight. Choose a direction across it.")
            : given;
    }
}
