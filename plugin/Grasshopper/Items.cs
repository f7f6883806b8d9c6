using Grasshopper.Kernel;
using Grasshopper.Kernel.Types;
using Rhino.Geometry;

namespace CadBridge.LiveCanvas;

/// <summary>Describes and bakes the items of a data tree.</summary>
internal static class Items
{
    public static Item? Of(IGH_Goo? goo, BakeSite site) => goo is null ? null : new(goo.TypeName, () => Describe(goo))
    {
        IsSolid = () => IsSolid(goo),
        Bake = goo is IGH_BakeAwareData shape ? target => Bake(shape, site, target) : null,
    };

    public static double[] Triple(Point3d point) => [point.X, point.Y, point.Z];

    private static double[] Triple(Vector3d vector) => Triple(new Point3d(vector));

    private static bool IsSolid(IGH_Goo goo) =>
        goo is GH_Box { Value.Volume: > 0 }
        || goo.ScriptVariable() is Brep { IsSolid: true } or Extrusion { IsSolid: true } or Mesh { IsClosed: true }
            or SubD { IsSolid: true };

    private static Guid? Bake(IGH_BakeAwareData shape, BakeSite site, BakeTarget target) =>
        shape.BakeGeometry(site.Document, site.Attributes(target), out var id) && id != Guid.Empty ? id : null;

    private static object? Describe(IGH_Goo goo) => goo.ScriptVariable() switch
    {
        null => null,
        var plain and (double or int or bool or string or Guid) => plain,
        Point3d point => Triple(point),
        Vector3d vector => Triple(vector),
        Interval domain => new[] { domain.T0, domain.T1 },
        System.Drawing.Color colour => new int[] { colour.R, colour.G, colour.B },
        Plane plane => new
        {
            Origin = Triple(plane.Origin),
            XAxis = Triple(plane.XAxis),
            YAxis = Triple(plane.YAxis),
            ZAxis = Triple(plane.ZAxis),
        },
        Line line => new { From = Triple(line.From), To = Triple(line.To) },
        Circle circle => new { Center = Triple(circle.Center), circle.Radius },
        Curve curve => new { Type = "Curve", curve.IsClosed, Length = curve.GetLength() },
        Brep brep => new { Type = goo is GH_Surface ? "Surface" : "Brep", brep.IsSolid, Faces = brep.Faces.Count },
        Mesh mesh => new { Type = "Mesh", Vertices = mesh.Vertices.Count, Faces = mesh.Faces.Count },
        _ => new { Type = goo.TypeName, Description = Names.Shorten(goo.ToString() ?? "", 200) },
    };
}
