using System.Collections.Immutable;
using CadBridge.CivilGeometry;
using CadBridge.Core;
using Rhino.Geometry;
using static System.FormattableString;

namespace CadBridge.Modeling;

/// <summary>Earth to move, between upright sides. Areas are in plan.</summary>
/// <param name="Cut">Where the design lies below the ground.</param>
/// <param name="Area">Where there are both ground and design.</param>
/// <param name="AreaOffTerrain">Of the design with no ground under it, which is in no volume.</param>
public sealed record Earthwork(
    double Cut, double Fill, double Area, double CutArea, double FillArea, double DeepestCut, double HighestFill, double AreaOffTerrain);

/// <summary>Ground as a mesh, built and measured by the code that serves Civil 3D's surfaces.</summary>
public static class Terrain
{
    private const double AreaRounding = 1e-9;

    /// <summary>The Delaunay triangulation in plan. Of points that repeat each other, one is kept.</summary>
    /// <param name="breaklines">Each becomes a run of edges, at its own heights.</param>
    /// <param name="boundary">A closed curve to which the mesh is cut in plan.</param>
    /// <param name="maxSide">Triangles on the rim with a longer side are left out.</param>
    public static Mesh Through(
        IReadOnlyList<Point3d> points, IEnumerable<Curve> breaklines, Curve? boundary, double? maxSide, double tolerance)
    {
        List<List<Point3d>> lines = [.. breaklines.Select(line => Segments.Flatten(line, tolerance))];
        List<Point3d> all = [.. points, .. lines.SelectMany(line => line)];
        RequireOneHeightEach(all, tolerance);
        var site = new SiteFrame(all.FirstOrDefault());
        List<TinStep> steps =
        [
            new AddPoints([.. points.Select(site.Into)]),
            new AddBreaklines([.. lines.Select(line => line.Select(site.Into).ToImmutableArray())]),
        ];
        if (boundary is not null)
        {
            steps.Add(new AddBoundary(site.RingOf(boundary, tolerance), BoundaryKind.Outer, CutsTriangles: true));
        }

        var tin = site.Run(() => TinBuilder.Build(steps, maxSide, Interruption.Token));
        return tin.TriangleCount > 0
            ? site.MeshOf(tin)
            : throw CadException.Invalid(
                "No triangle is left. It takes three points that are not in line, inside the boundary and within the longest side.");
    }

    /// <summary>Exact for the two meshes: wherever two triangles overlap, their difference is a plane.</summary>
    /// <param name="design">A mesh, a surface of flat faces, or a closed flat curve for a pad or a ramp.</param>
    /// <param name="boundary">A closed curve that limits the comparison in plan.</param>
    public static Earthwork CutAndFill(GeometryBase ground, GeometryBase design, Curve? boundary, double tolerance)
    {
        var site = new SiteFrame(ground.GetBoundingBox(false).Center);
        var (existing, proposed) = (Sheet(ground, "terrain", site, tolerance), Sheet(design, "design", site, tolerance));
        IReadOnlyList<PlanPoint>? ring = boundary is null ? null : site.RingOf(boundary, tolerance);
        var whole = ring is null ? proposed.Statistics.Area2D : site.Run(() => Earthworks.Between(proposed, proposed, ring).Area2D);
        var moved = site.Run(() => Earthworks.Between(existing, proposed, ring, Interruption.Token));
        var off = whole - moved.Area2D > AreaRounding * whole ? whole - moved.Area2D : 0;
        var (deepest, highest) = (Math.Max(0, -moved.Min.Z), Math.Max(0, moved.Max.Z));
        return moved.Area2D > 0
            ? new(moved.Cut, moved.Fill, moved.Area2D, moved.CutArea, moved.FillArea, deepest, highest, off)
            : throw CadException.Invalid(
                "The design and the terrain do not overlap in plan, or not inside the boundary. Check their coordinates and units.");
    }

    // The triangulator would keep the first of the two, and the ground would depend on their order.
    private static void RequireOneHeightEach(List<Point3d> points, double tolerance)
    {
        Dictionary<(double, double), double> heights = [];
        foreach (var point in points)
        {
            var place = (Math.Round(point.X / Tin.Tolerance), Math.Round(point.Y / Tin.Tolerance));
            if (!heights.TryAdd(place, point.Z) && Math.Abs(heights[place] - point.Z) > tolerance)
            {
                throw CadException.Invalid(
                    Invariant($"Two points at ({point.X}, {point.Y}) have the heights {heights[place]} and {point.Z}. ")
                    + "Ground has one height at each place: leave one out, or move it aside.");
            }
        }
    }

    private static Tin Sheet(GeometryBase geometry, string role, SiteFrame site, double tolerance)
    {
        var tin = site.TinOf(FacetsOf(Defects.Sound(geometry), role, tolerance));

        // Where a sheet lies over itself, it meets itself more than once.
        var (own, met) = (tin.TriangleCount > 0 ? tin.Statistics.Area2D : 0, Earthworks.Between(tin, tin, null, Interruption.Token).Area2D);
        return own == 0 ? throw CadException.Invalid($"The {role} has no area in plan.")
            : met - own > 1e-6 * own
                ? throw CadException.Invalid($"The {role} lies over itself in plan, as a solid does. Give only one side of it.")
            : tin;
    }

    private static IEnumerable<Facet> FacetsOf(GeometryBase geometry, string role, double tolerance)
    {
        if (geometry is Mesh mesh)
        {
            return Facet.Of(mesh);
        }

        var brep = geometry is Curve outline ? Shapes.PlanarFace(outline, [], tolerance) : Shapes.AsBrep(geometry);
        return brep is not null && brep.Faces.All(face => Facet.PlaneOf(face) is not null)
            ? brep.Faces.SelectMany(face => Facet.Of(face, Facet.PlaneOf(face)!.Value, tolerance))
            : throw CadException.Invalid(
                $"The {role} must be a mesh, a surface of flat faces or a closed flat curve. In Rhino, mesh_objects meshes a curved one.");
    }
}
