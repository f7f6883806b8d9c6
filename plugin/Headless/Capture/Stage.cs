using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Draws triangles and lines of the world on a raster, without what lies behind the eye or is cut away.</summary>
/// <param name="cut">Its normal points to the side that is taken away.</param>
internal sealed class Stage(Camera camera, Raster raster, Plane? cut)
{
    private readonly Vector3d keyLight = (-0.45 * camera.Right) + (0.7 * camera.Up) + (0.55 * camera.Back);
    private readonly (Point3d Origin, Vector3d Normal) knife = (cut?.Origin ?? Point3d.Origin, cut?.Normal ?? Vector3d.Zero);

    public Camera Camera => camera;

    public Raster Raster => raster;

    public Plane? Cut => cut;

    /// <summary>Negative for what is cut away, and zero where nothing is.</summary>
    public double DepthBehindCut(Point3d point) => (knife.Origin - point) * knife.Normal;

    public bool Keeps(Point3d point) => camera.Clearance(point) >= 0 && DepthBehindCut(point) >= 0;

    /// <summary>The share of its colour that a face shows.</summary>
    /// <param name="normal">Of any length, on the side that is seen.</param>
    public double Light(Vector3d normal)
    {
        var length = Math.Sqrt(normal * normal) + double.Epsilon;
        return 0.64 + (0.1 * Math.Abs(normal * camera.Back) / length) + (0.34 * Math.Max(-0.25, normal * keyLight / length));
    }

    /// <summary>As <see cref="Raster.Fill"/>.</summary>
    public void Fill(Facet facet, Vector3d light, int colour, int owner)
    {
        if (Keeps(facet.A) && Keeps(facet.B) && Keeps(facet.C))
        {
            raster.Fill(camera.Project(facet.A), camera.Project(facet.B), camera.Project(facet.C), light, colour, owner);
        }
        else
        {
            FillUncut(Facet.Clip([facet.A, facet.B, facet.C], DepthBehindCut), light.X, colour, owner);
        }
    }

    /// <summary>A convex polygon that may lie in the cut itself.</summary>
    public void FillUncut(Point3d[] corners, double light, int colour, int owner)
    {
        foreach (var part in Facet.Fan(Facet.Clip(corners, camera.Clearance)))
        {
            raster.Fill(camera.Project(part.A), camera.Project(part.B), camera.Project(part.C), new(light, light, light), colour, owner);
        }
    }

    public void Stroke(Point3d from, Point3d to, int colour, int thickness)
    {
        if (Facet.Clip([from, to], DepthBehindCut) is [var start, var end, ..])
        {
            StrokeUncut(start, end, colour, thickness);
        }
    }

    public void StrokeUncut(Point3d from, Point3d to, int colour, int thickness)
    {
        if (Facet.Clip([from, to], camera.Clearance) is [var start, var end, ..])
        {
            raster.Stroke(camera.Project(start), camera.Project(end), colour, thickness);
        }
    }
}
