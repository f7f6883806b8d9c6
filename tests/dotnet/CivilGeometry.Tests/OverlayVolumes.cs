using NetTopologySuite.Geometries;
using NetTopologySuite.Index.Strtree;
using NetTopologySuite.Mathematics;
using NetTopologySuite.Operation.OverlayNG;

namespace CadBridge.CivilGeometry.Tests;

/// <summary>Cut and fill by NetTopologySuite's overlay of each pair of triangles. It shares no arithmetic with the library.</summary>
internal static class OverlayVolumes
{
    public static Polygon Polygon(IReadOnlyList<PlanPoint> ring) =>
        new(new LinearRing([.. ring.Append(ring[0]).Select(point => new Coordinate(point.X, point.Y))]));

    public static (double Cut, double Fill, double Area) Between(Tin baseSurface, Tin comparison, IReadOnlyList<PlanPoint>? boundary = null)
    {
        var (origin, index) = (baseSurface.Points[0].Plan, new STRtree<Face>());
        Face FaceOf(Triangle triangle) => new([.. Enumerable.Range(0, 3).Select(at => (triangle[at].Plan - origin).At(triangle[at].Z))]);
        foreach (var face in comparison.Triangles().Select(FaceOf))
        {
            index.Insert(face.Outline.EnvelopeInternal, face);
        }

        var limit = boundary is null ? null : Polygon([.. boundary.Select(point => point - origin)]);
        double cut = 0, fill = 0, area = 0;
        foreach (var lower in baseSurface.Triangles().Select(FaceOf))
        {
            foreach (var upper in index.Query(lower.Outline.EnvelopeInternal))
            {
                var shared = Clip(lower.Outline, upper.Outline);
                shared = limit is null || shared.Area == 0 ? shared : Clip(shared, limit);
                if (shared.Area > 0)
                {
                    double Height(Coordinate place) => upper.At(place) - lower.At(place);
                    var above = Above(shared, Height, upper.Slope - lower.Slope);
                    (cut, fill, area) = (cut + above - Volume(shared, Height), fill + above, area + shared.Area);
                }
            }
        }

        return (cut, fill, area);
    }

    private static Geometry Clip(Geometry first, Geometry second) => OverlayNGRobust.Overlay(first, second, OverlayNG.INTERSECTION);

    private static double Volume(Geometry shape, Func<Coordinate, double> height) =>
        shape.Area > 0 ? shape.Area * height(shape.Centroid.Coordinate) : 0;

    private static double Above(Geometry shape, Func<Coordinate, double> height, PlanPoint slope)
    {
        var heights = Array.ConvertAll(shape.Coordinates, corner => height(corner));
        if (heights.Min() > -1e-9 || heights.Max() < 1e-9)
        {
            return Math.Max(0, Volume(shape, height));
        }

        var onZero = new PlanPoint(shape.Coordinate.X, shape.Coordinate.Y) - (heights[0] / slope.Dot(slope) * slope);
        var uphill = 2 * shape.EnvelopeInternal.Diameter / slope.Length * slope;
        var (left, right) = (onZero - uphill.Right, onZero + uphill.Right);
        return Volume(Clip(shape, Polygon([left, right, right + uphill, left + uphill])), height);
    }

    private sealed class Face
    {
        private readonly SpacePoint anchor;

        public Face(SpacePoint[] corners)
        {
            anchor = corners[0];
            Outline = Polygon(Array.ConvertAll(corners, corner => corner.Plan));
            Vector3D To(SpacePoint corner) => new(corner.X - anchor.X, corner.Y - anchor.Y, corner.Z - anchor.Z);
            var normal = To(corners[1]).Cross(To(corners[2]));
            Slope = new(-normal.X / normal.Z, -normal.Y / normal.Z);
        }

        public Polygon Outline { get; }

        public PlanPoint Slope { get; }

        public double At(Coordinate place) => anchor.Z + (Slope.X * (place.X - anchor.X)) + (Slope.Y * (place.Y - anchor.Y));
    }
}
