using CadBridge.LiveCanvas;
using CadBridge.Modeling;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Live;

/// <summary>What Grasshopper needs from Rhino: layers to bake onto, and pictures of its preview.</summary>
internal static class GrasshopperLink
{
    public static LiveGrasshopper For(RhinoDoc doc, IModel model, IViewports viewports) => new(
        doc,
        target =>
        {
            var attributes = model.NewAttributes(
                target.Name, (model.Layers.Find(target.Layer) ?? model.EnsureLayer(target.Layer)).FullPath);
            ObjectRules.RequireOpenLayer(attributes, model);
            return attributes;
        },
        shot =>
        {
            var picture = viewports.Capture(new(
                shot.Viewport,
                shot.Width,
                shot.Height,
                PictureFormat.Png,
                shot.ShowGrid,
                shot.ShowAxes,
                shot.ShowCplaneAxes,
                DisplayMode: null,
                CameraLocation: null,
                CameraTarget: null,
                LensLength: null,
                new BoundingBox(Corner(shot.Frame.Min), Corner(shot.Frame.Max))));
            return new(picture.Data, picture.View.ViewportName);
        });

    private static Point3d Corner(double[] xyz) => new(xyz[0], xyz[1], xyz[2]);
}
