using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>A triangle, anticlockwise seen from outside.</summary>
internal readonly record struct Facet(Point3d A, Point3d B, Point3d C)
{
    /// <summary>Twice as long as the area is large.</summary>
    public Vector3d Normal => Vector3d.CrossProduct(B - A, C - A);

    public BoundingBox Box => new([A, B, C]);

    public Line[] Sides => [new(A, B), new(B, C), new(C, A)];

    /// <param name="atVertices">Values to use in place of the mesh's vertices.</param>
    public static IEnumerable<Facet> Of(Mesh mesh, Point3d[]? atVertices = null)
    {
        var points = mesh.Vertices.ToPoint3dArray();
        var values = atVertices ?? points;
        var corners = mesh.Faces.ToIntArray(asTriangles: false);
        for (var at = 0; at < corners.Length; at += 4)
        {
            var (a, b, c, d) = (corners[at], corners[at + 1], corners[at + 2], corners[at + 3]);

            // One diagonal of a concave quad runs outside it, and folds it over.
            if (c != d
                && Agreement(points[a], points[b], points[c], points[d]) < 0
                && Agreement(points[b], points[c], points[d], points[a]) >= 0)
            {
                (a, b, c, d) = (b, c, d, a);
            }

            yield return new(values[a], values[b], values[c]);
            if (c != d)
            {
                yield return new(values[a], values[c], values[d]);
            }
        }
    }

    /// <summary>Whether a closed shell holds a point, whichever way it faces.</summary>
    public static bool Surround(IEnumerable<Facet> shell, Point3d point) =>
        Math.Abs(shell.Sum(facet => facet.SolidAngle(point))) > 2 * Math.PI;

    /// <summary>Covers a flat face. The cover is exact when the face's edges are straight.</summary>
    public static IEnumerable<Facet> Of(BrepFace face, Plane plane, double tolerance)
    {
        var flatten = Transform.PlaneToPlane(plane, Plane.WorldXY);
        var region = new Region(
            face.Loops.Select(loop => Segments.Flatten(loop.To3dCurve(), tolerance).ConvertAll(point => flatten * point)));
        return region.Trapezoids([]).SelectMany(corners => Fan([.. corners.Select(corner => plane.PointAt(corner.X, corner.Y))]));
    }

    /// <summary>The plane of a flat face, facing the way the face does; null for a curved one.</summary>
    public static Plane? PlaneOf(BrepFace face)
    {
        var surface = face.UnderlyingSurface();
        if (!surface.TryGetPlane(out var plane, 1e-10 + (100 * Bounds.Noise(surface.GetBoundingBox(false)))))
        {
            return null;
        }

        var agrees = surface.NormalAt(surface.Domain(0).Mid, surface.Domain(1).Mid) * plane.Normal > 0;
        return agrees != face.OrientationIsReversed ? plane : new(plane.Origin, plane.XAxis, -plane.YAxis);
    }

    /// <summary>The triangles of a convex polygon, without those of no area.</summary>
    public static IEnumerable<Facet> Fan(Point3d[] corners) => Enumerable.Range(1, Math.Max(0, corners.Length - 2))
        .Select(index => new Facet(corners[0], corners[index], corners[index + 1]))
        .Where(facet => !facet.Normal.IsZero);

    /// <summary>The part of a convex polygon in which a linear function is not negative.</summary>
    public static Point3d[] Clip(Point3d[] corners, Func<Point3d, double> height)
    {
        List<Point3d> kept = [];
        for (var index = 0; index < corners.Length; index++)
        {
            var (from, to) = (corners[index], corners[(index + 1) % corners.Length]);
            var (start, end) = (height(from), height(to));
            if (start >= 0)
            {
                kept.Add(from);
            }

            if (start * end < 0)
            {
                kept.Add(from + (start / (start - end) * (to - from)));
            }
        }

        return [.. kept];
    }

    /// <summary>A point a hair behind its middle, or with a side of -1, in front of it.</summary>
    public Point3d JustBehind(int side) => ((A + B + C) / 3) - (side * 1e-6 / Math.Sqrt(Normal.Length) * Normal);

    public double Height(Point3d point) => (point - A) * Normal / Normal.Length;

    public double Distance(Point3d point)
    {
        var (normal, sides) = (Normal, Sides);
        return sides.All(side => Vector3d.CrossProduct(side.Direction, point - side.From) * normal > 0)
            ? Math.Abs(Height(point))
            : sides.Min(side => Segments.Distance(side, point));
    }

    /// <summary>Points on the sides of this triangle, with their distances to another. The nearest such point is among them.</summary>
    public IEnumerable<(Point3d Point, double Distance)> Approaches(Facet other) => Sides.SelectMany(other.ApproachesOf);

    /// <summary>Points of a segment, with their distances to this triangle. The nearest is among them, or is the segment's end.</summary>
    public IEnumerable<(Point3d Point, double Distance)> ApproachesOf(Line segment)
    {
        var piercing = segment.PointAt(Piercing(segment) ?? 0);
        var nearSides = Sides.Select(side => segment.PointAt(Segments.Closest(segment, side).First));
        foreach (var point in nearSides.Append(segment.From).Append(piercing))
        {
            yield return (point, Distance(point));
        }
    }

    /// <summary>Where a segment passes through the triangle's plane, from 0 to 1.</summary>
    public double? Piercing(Line segment)
    {
        var (start, end) = (Height(segment.From), Height(segment.To));
        return start * end < 0 ? start / (start - end) : null;
    }

    /// <summary>The signed solid angle that the triangle fills as seen from a point.</summary>
    private double SolidAngle(Point3d eye)
    {
        var (a, b, c) = (A - eye, B - eye, C - eye);
        return 2 * Math.Atan2(
            Vector3d.CrossProduct(a, b) * c,
            (a.Length * b.Length * c.Length) + (a * b * c.Length) + (b * c * a.Length) + (c * a * b.Length));
    }

    private static double Agreement(Point3d a, Point3d b, Point3d c, Point3d d) => new Facet(a, b, c).Normal * new Facet(a, c, d).Normal;
}
