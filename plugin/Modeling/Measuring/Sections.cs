using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <param name="Enclosed">Null for an open loop.</param>
internal sealed record SectionLoop(Curve Curve, Mass? Enclosed, bool IsHole)
{
    public double SignedArea => (Enclosed?.Amount ?? 0) * (IsHole ? -1 : 1);
}

/// <summary>The loops in which a plane cuts a shape.</summary>
internal static class Sections
{
    /// <summary>The closed ones first.</summary>
    /// <param name="shape">A Brep, an extrusion or a mesh.</param>
    public static List<Curve> Curves(GeometryBase shape, Plane plane, double tolerance)
    {
        if (shape is Extrusion prism)
        {
            return PrismSections.Cut(prism, plane, tolerance) ?? Curves(prism.ToBrep(true), plane, tolerance);
        }

        // A plane that lies on the last face has nothing above it, and is given the section just below.
        var curves = JustAbove(shape, plane, tolerance) is { Length: > 0 } above
            ? above
            : JustAbove(shape, new(plane.Origin, -plane.Normal), tolerance);
        return [.. curves.OrderBy(curve => !curve.IsClosed)];
    }

    /// <summary>The curves, with what each encloses.</summary>
    public static List<SectionLoop> Cut(GeometryBase shape, Plane plane, double tolerance)
    {
        var areas = Curves(shape, plane, tolerance).ToLookup(curve => curve.IsClosed);
        Curve[] closed = [.. areas[true]];
        var around = PlanarLoops.Enclosers(closed, plane, tolerance);
        return
        [
            .. closed.Select((curve, index) => new SectionLoop(curve, Enclosed(curve, tolerance), around[index].Count % 2 == 1)),
            .. areas[false].Select(curve => new SectionLoop(curve, null, false)),
        ];
    }

    /// <summary>Height above a plane, on which points within rounding error of it are at exactly zero.</summary>
    public static Func<Point3d, double> Level(Plane plane, BoundingBox box)
    {
        var (origin, normal, noise) = (plane.Origin, plane.Normal, 4 * Bounds.Noise(box));
        return point => (point - origin) * normal is var height && Math.Abs(height) > noise ? height : 0;
    }

    /// <summary>True only with proof: a face has points on both sides. It tells a cut that failed from a plane that misses.</summary>
    public static bool SurelyCuts(Brep brep, Plane plane, double tolerance) => brep.Faces.Any(face =>
    {
        var heights = PointsOn(face, brep).Select(point => (point - plane.Origin) * plane.Normal).ToList();
        return heights.Exists(height => height > tolerance) && heights.Exists(height => height < -tolerance);
    });

    // A point of the underlying surface may be trimmed away, so a trimmed face offers only its edges.
    private static IEnumerable<Point3d> PointsOn(BrepFace face, Brep brep)
    {
        const int Steps = 8;
        static IEnumerable<double> Across(Interval domain) =>
            Enumerable.Range(0, Steps + 1).Select(step => domain.ParameterAt((double)step / Steps));
        return face.IsSurface
            ? Across(face.Domain(0)).SelectMany(u => Across(face.Domain(1)).Select(v => face.PointAt(u, v)))
            : face.AdjacentEdges().Select(index => brep.Edges[index]).SelectMany(edge => Across(edge.Domain).Select(edge.PointAt));
    }

    private static Mass Enclosed(Curve loop, double tolerance) => Measure.Enclosed(loop, tolerance)
        ?? throw new CadException(
            Codes.GeometryFailed, "The section touches itself at this plane, so its area is not defined. Move the plane a little.");

    private static Curve[] JustAbove(GeometryBase shape, Plane plane, double tolerance)
    {
        var box = shape.GetBoundingBox(false);
        var (pieces, gap) = shape is Mesh mesh
            ? (OfMesh(mesh, Level(plane, box)), 1e-10 + (100 * Bounds.Noise(box)))
            : (Kernel.Section((Brep)shape, plane, tolerance), tolerance);
        Curve[] kept = [.. pieces.Where(piece => piece.GetBoundingBox(false).Diagonal.Length > gap)];
        return kept.Length == 0 ? [] : [.. Curve.JoinCurves(kept, gap).Where(curve => curve.IsValid && !IsGraze(curve, gap))];
    }

    // A plane that only rests on an edge finds that edge from both of its faces.
    private static bool IsGraze(Curve curve, double gap) => curve.IsClosed && Segments.RunsAlong(
        curve, new(curve.PointAtStart, Segments.Breaks(curve).Select(curve.PointAt).MaxBy(curve.PointAtStart.DistanceTo)), gap);

    private static IEnumerable<Curve> OfMesh(Mesh mesh, Func<Point3d, double> level) => Facet.Of(mesh)
        .Where(facet => (level(facet.A) > 0) != (level(facet.B) > 0) || (level(facet.A) > 0) != (level(facet.C) > 0))
        .Select(facet => facet.Sides
            .Where(side => (level(side.From) > 0) != (level(side.To) > 0))
            .Select(side => side.PointAt(level(side.From) / (level(side.From) - level(side.To)))).ToArray())
        .Select(ends => new LineCurve(ends[0], ends[1]));
}
