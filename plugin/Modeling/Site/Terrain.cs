using System.Collections.Immutable;
using CadBridge.CivilGeometry;
using CadBridge.Core;
using Rhino.Geometry;
using static System.FormattableString;

namespace CadBridge.Modeling;

/// <summary>Ground as a mesh, built by the code that serves Civil 3D's surfaces.</summary>
public static class Terrain
{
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

    /// <summary>Points along a curve, both ends included, whose chords stay within a tolerance of it.</summary>
    public static List<Point3d> Along(Curve curve, double tolerance) => Segments.Flatten(curve, tolerance);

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
}
