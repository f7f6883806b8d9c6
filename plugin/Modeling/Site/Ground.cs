using CadBridge.CivilGeometry;
using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Earth to move, between upright sides. Areas are in plan.</summary>
/// <param name="Cut">Where the design lies below the ground.</param>
/// <param name="Area">Where there are both ground and design.</param>
/// <param name="AreaOffTerrain">Of the design with no ground under it, which is in no volume.</param>
public sealed record Earthwork(
    double Cut, double Fill, double Area, double CutArea, double FillArea, double DeepestCut, double HighestFill, double AreaOffTerrain);

/// <summary>Existing ground, made ready once for many heights and comparisons by the code that serves Civil 3D's surfaces.</summary>
public sealed class Ground
{
    private const double AreaRounding = 1e-9;

    private readonly double tolerance;
    private readonly SiteFrame site;
    private readonly Tin existing;

    /// <param name="terrain">A mesh, or a surface of flat faces.</param>
    public Ground(GeometryBase terrain, double tolerance)
    {
        this.tolerance = tolerance;
        site = new(terrain.GetBoundingBox(false).Center);
        existing = Sheet(terrain, "terrain");
    }

    /// <summary>Null off the terrain and in its holes.</summary>
    public double? HeightAt(double x, double y) => existing.ElevationAt(site.Into(new(x, y, 0)).Plan);

    /// <summary>Exact for the two meshes: wherever two triangles overlap, their difference is a plane.</summary>
    /// <param name="design">A mesh, a surface of flat faces, or a closed flat curve for a pad or a ramp.</param>
    /// <param name="boundary">A closed curve that limits the comparison in plan.</param>
    public Earthwork CutAndFill(GeometryBase design, Curve? boundary = null)
    {
        var proposed = Sheet(design, "design");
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

    private Tin Sheet(GeometryBase geometry, string role)
    {
        var tin = site.TinOf(FacetsOf(Defects.Sound(geometry), role));

        // Where a sheet lies over itself, it meets itself more than once.
        var (own, met) = (tin.TriangleCount > 0 ? tin.Statistics.Area2D : 0, Earthworks.Between(tin, tin, null, Interruption.Token).Area2D);
        return own == 0 ? throw CadException.Invalid($"The {role} has no area in plan.")
            : met - own > 1e-6 * own
                ? throw CadException.Invalid($"The {role} lies over itself in plan, as a solid does. Give only one side of it.")
            : tin;
    }

    private IEnumerable<Facet> FacetsOf(GeometryBase geometry, string role)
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
