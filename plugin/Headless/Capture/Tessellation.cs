using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Triangles with the normals at their corners, fine enough for a picture and for nothing else.</summary>
internal static class Tessellation
{
    private const double TrimTolerance = 5e-4;

    public static IEnumerable<(Facet Facet, Facet Normals)> Of(Mesh mesh)
    {
        // A mesh of few faces is meant to look faceted.
        return mesh.Normals.Count != mesh.Vertices.Count || mesh.Faces.Count < 200
            ? Facet.Of(mesh).Select(Flat)
            : Facet.Of(mesh).Zip(Facet.Of(mesh, [.. mesh.Normals.Select(normal => new Point3d(normal))]));
    }

    public static IEnumerable<(Facet Facet, Facet Normals)> Of(BrepFace face, double pixelSize) =>
        Facet.PlaneOf(face) is { } plane ? Facet.Of(face, plane, pixelSize / 4).Select(Flat) : Curved(face, pixelSize);

    /// <summary>Curves across the middle of a face, which show its shape in a wireframe.</summary>
    public static IEnumerable<Line> Isocurves(BrepFace face)
    {
        const int Steps = 64;
        var kept = Region.Of(face, TrimTolerance);
        Point3d At(Point3d unit) => face.PointAt(face.Domain(0).ParameterAt(unit.X), face.Domain(1).ParameterAt(unit.Y));
        return from level in Enumerable.Range(1, 3).Select(quarter => quarter / 4.0)
               from step in Enumerable.Range(0, Steps)
               let start = (double)step / Steps
               let end = (step + 1.0) / Steps
               from line in new[] { new Line(level, start, 0, level, end, 0), new Line(start, level, 0, end, level, 0) }
               where kept.Contains(line.PointAt(0.5).X, line.PointAt(0.5).Y)
               select new Line(At(line.From), At(line.To));
    }

    private static (Facet, Facet) Flat(Facet facet)
    {
        var normal = new Point3d(facet.Normal / facet.Normal.Length);
        return (facet, new(normal, normal, normal));
    }

    // The kept part of the domain is cut into the cells of a grid, and each corner is lifted onto the surface.
    private static IEnumerable<(Facet, Facet)> Curved(BrepFace face, double pixelSize)
    {
        var surface = face.UnderlyingSurface();
        var (across, along) = (surface.Domain(0), surface.Domain(1));
        var wanted = Math.Min(96, 2.5 * Math.Sqrt(surface.GetBoundingBox(false).Diagonal.Length / pixelSize));
        double[] Grid(int direction) => [.. FaceExtremes
            .Samples(surface, direction, 1 + (int)(wanted / surface.SpanCount(direction) / (surface.Degree(direction) == 1 ? 4 : 1)))
            .Select(surface.Domain(direction).NormalizedParameterAt)];
        var columns = Grid(0);
        Dictionary<Point3d, (Point3d Point, Point3d Normal)> lifted = [];
        (Point3d Point, Point3d Normal) Lift(Point3d unit)
        {
            var (u, v) = (across.ParameterAt(unit.X), along.ParameterAt(unit.Y));
            return lifted.TryGetValue(unit, out var known) ? known : lifted[unit] = (surface.PointAt(u, v), new(surface.NormalAt(u, v)));
        }

        return from band in Region.Of(face, TrimTolerance).Trapezoids(Grid(1))
               from column in columns.Zip(columns.Skip(1))
               from cell in Facet.Fan(Facet.Clip(Facet.Clip(band, point => point.X - column.First), point => column.Second - point.X))
               let a = Lift(cell.A)
               let b = Lift(cell.B)
               let c = Lift(cell.C)
               select (new Facet(a.Point, b.Point, c.Point), new Facet(a.Normal, b.Normal, c.Normal));
    }
}
