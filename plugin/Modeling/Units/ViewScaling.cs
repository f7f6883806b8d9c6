using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Makes views and construction planes show the same after the model is scaled about its origin.</summary>
internal static class ViewScaling
{
    public static ViewportInfo ScaledBy(this ViewportInfo view, double factor)
    {
        var target = view.TargetPoint;
        var hasFrustum = view.GetFrustum(out var left, out var right, out var low, out var high, out var near, out var far);
        view.SetCameraLocation(view.CameraLocation * factor);
        view.TargetPoint = target.IsValid ? target * factor : target;
        view.PerspectiveMinNearDist *= factor;
        if (hasFrustum)
        {
            view.SetFrustum(left * factor, right * factor, low * factor, high * factor, near * factor, far * factor);
        }

        return view;
    }

    public static ViewInfo ScaledBy(this ViewInfo view, double factor)
    {
        view.Viewport.ScaledBy(factor);
        view.FocalBlurDistance *= factor;
        return view;
    }

    public static ConstructionPlane ScaledBy(this ConstructionPlane grid, double factor)
    {
        grid.Plane = new Plane(grid.Plane.Origin * factor, grid.Plane.XAxis, grid.Plane.YAxis);
        (grid.GridSpacing, grid.SnapSpacing) = (grid.GridSpacing * factor, grid.SnapSpacing * factor);
        return grid;
    }

    /// <summary>The hatch with which clipping planes fill the layer's objects.</summary>
    public static void ScaleSectionHatch(this Layer layer, double factor)
    {
        if (layer.GetCustomSectionStyle() is { } section)
        {
            section.HatchScale *= factor;
            layer.SetCustomSectionStyle(section);
        }
    }
}
