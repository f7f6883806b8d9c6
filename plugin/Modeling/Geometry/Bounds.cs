using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>A world-aligned box, and whether it is known to touch the geometry on all six sides.</summary>
public readonly record struct Extent(BoundingBox Box, bool Exact)
{
    public static Extent Empty { get; } = new(BoundingBox.Empty, true);

    public Extent Union(Extent other) => new(BoundingBox.Union(Box, other.Box), Exact && other.Exact);

    /// <summary>A damaged file may hold points that are not numbers. They are left out, and the box is then an estimate.</summary>
    internal static Extent Around(Point3d[] points, bool exact) => Around(points, Transform.Identity, exact);

    internal static Extent Around(Point3d[] points, Transform placement, bool exact)
    {
        var box = BoundingBox.Empty;
        foreach (var point in points)
        {
            exact &= point.IsValid;
            if (point.IsValid)
            {
                box.Union(placement * point);
            }
        }

        return new(box, exact);
    }
}

/// <summary>Tight boxes. Those of openNURBS enclose control points and ignore trims.</summary>
public static class Bounds
{
    private const int MaxSubDFaces = 20_000;

    /// <summary>An instance knows only the box that was saved with it. Its object's box comes from its members.</summary>
    public static Extent Of(GeometryBase geometry) =>
        OfAny(geometry) is { Box.IsValid: true } extent && double.IsFinite(extent.Box.Diagonal.SquareLength)
            ? extent
            : Extent.Empty with { Exact = false };

    /// <summary>Points whose box is the geometry's wherever it is placed. Null if any of it is curved.</summary>
    internal static Point3d[]? HullOf(GeometryBase geometry) => geometry switch
    {
        Mesh { Vertices.Count: > 0 } mesh => mesh.Vertices.ToPoint3dArray(),
        Curve { Degree: 1 } curve when curve.TryGetPolyline(out var corners) => [.. corners],
        Extrusion extrusion when HullOf(extrusion.Profile3d(0, 0)) is { } bottom && HullOf(extrusion.Profile3d(0, 1)) is { } top =>
            [.. bottom, .. top],
        Brep { IsValid: true } brep when brep.Edges.All(edge => edge.IsLinear(1e-10)) && Polyhedron.IsFlatSided(brep) =>
            brep.DuplicateVertices(),
        _ => null,
    };

    /// <summary>The shortest distance between two boxes; zero when they meet.</summary>
    public static double Gap(BoundingBox first, BoundingBox second)
    {
        double Along(int axis) => Math.Max(0, Math.Max(first.Min[axis] - second.Max[axis], second.Min[axis] - first.Max[axis]));
        return new Vector3d(Along(0), Along(1), Along(2)).Length;
    }

    /// <summary>The size of rounding errors in coordinates as large as a box's.</summary>
    internal static double Noise(BoundingBox box) => 1e-14 * Math.Max(box.Min.MaximumCoordinate, box.Max.MaximumCoordinate);

    /// <summary>A finer copy of a SubD, whose vertices sample the limit surface densely.</summary>
    internal static SubD Refined(SubD subD)
    {
        var finer = (SubD)subD.Duplicate();
        for (var level = 0; level < 5 && finer.Faces.Count * 4 <= MaxSubDFaces; level++)
        {
            finer.Subdivide();
        }

        return finer;
    }

    private static Extent OfAny(GeometryBase geometry) => geometry switch
    {
        Point point => new(new(point.Location, point.Location), true),
        TextDot dot => new(new(dot.Point, dot.Point), true),
        Curve curve => new(OfCurve(curve), true),
        Mesh mesh => Extent.Around(mesh.Vertices.ToPoint3dArray(), exact: true),
        PointCloud cloud => Extent.Around(cloud.GetPoints(), exact: true),
        Extrusion extrusion when extrusion.Profile3d(0, 0) is { } bottom && extrusion.Profile3d(0, 1) is { } top =>
            new(OfCurves([bottom, top]), true),
        Brep or Surface when Shapes.AsBrep(geometry) is { IsValid: true } brep => new(OfBrep(brep), true),
        Hatch hatch => new(OfCurves(hatch.Get3dCurves(true)), true),
        SubD { IsValid: true } subD => new(new(LimitPoints(subD)), false),
        AnnotationBase annotation => new(AnnotationLayout.BoxOf(annotation), false),
        InstanceReferenceGeometry instance when !instance.GetBoundingBox(false).IsValid =>
            Extent.Around([instance.Xform * Point3d.Origin], exact: false),
        _ => new(geometry.GetBoundingBox(geometry is not InstanceReferenceGeometry), false),
    };

    private static BoundingBox OfCurves(IEnumerable<Curve> curves) =>
        curves.Select(OfCurve).Aggregate(BoundingBox.Empty, BoundingBox.Union);

    private static BoundingBox OfCurve(Curve curve)
    {
        if (curve is LineCurve or PolylineCurve)
        {
            return curve.GetBoundingBox(true);
        }

        if (curve is ArcCurve { IsCompleteCircle: true, Arc: var circle })
        {
            double Reach(int axis) => circle.Radius * double.Hypot(circle.Plane.XAxis[axis], circle.Plane.YAxis[axis]);
            var reach = new Vector3d(Reach(0), Reach(1), Reach(2));
            return new(circle.Center - reach, circle.Center + reach);
        }

        var spans = BezierSpan.Of(curve);
        var box = new BoundingBox(spans.SelectMany(span => new[] { span.Start, span.End }));
        var pending = new Stack<BezierSpan>(spans);
        while (pending.TryPop(out var span))
        {
            var hull = span.Hull();
            if (!Encloses(box, hull))
            {
                var (left, right) = span.Halves();
                box.Union(left.End);
                pending.Push(left);
                pending.Push(right);
            }
        }

        return box;
    }

    private static BoundingBox OfBrep(Brep brep)
    {
        var box = new BoundingBox(brep.DuplicateVertices());
        if (Encloses(box, brep.GetBoundingBox(false)))
        {
            return box;
        }

        if (brep is { IsSurface: true, IsSolid: true }
            && brep.Surfaces[0] is RevSurface ball
            && ball.TryGetSphere(out var sphere, Noise(box)))
        {
            // Sphere.BoundingBox is empty when openNURBS leaves the sphere's plane scaled.
            var reach = new Vector3d(sphere.Radius, sphere.Radius, sphere.Radius);
            return new(sphere.Center - reach, sphere.Center + reach);
        }

        box.Union(OfCurves(brep.DuplicateEdgeCurves()));
        foreach (var face in brep.Faces)
        {
            box = FaceExtremes.Grow(box, face);
        }

        return box;
    }

    private static IEnumerable<Point3d> LimitPoints(SubD subD)
    {
        var finer = Refined(subD);
        for (var vertex = finer.Vertices.First; vertex is not null; vertex = vertex.Next)
        {
            yield return vertex.SurfacePoint();
        }

        GC.KeepAlive(finer);
    }

    // Written so that a box with a NaN in it counts as enclosed, which ends a search.
    private static bool Encloses(BoundingBox outer, BoundingBox inner)
    {
        var noise = Noise(inner);
        for (var axis = 0; axis < 3; axis++)
        {
            if (inner.Min[axis] < outer.Min[axis] - noise || inner.Max[axis] > outer.Max[axis] + noise)
            {
                return false;
            }
        }

        return true;
    }
}
