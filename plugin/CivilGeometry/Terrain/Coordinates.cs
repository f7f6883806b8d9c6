using NetTopologySuite.Geometries;
using NetTopologySuite.Operation.Valid;

namespace CadBridge.CivilGeometry;

/// <summary>Checks what callers give as places and outlines.</summary>
internal static class Coordinates
{
    /// <summary>Beyond any national grid. Further out, a double cannot hold <see cref="Tin.Tolerance"/>.</summary>
    public const double Limit = 1e9;

    public static void Check(SpacePoint point)
    {
        if (!(Math.Abs(point.X) <= Limit && Math.Abs(point.Y) <= Limit && Math.Abs(point.Z) <= Limit))
        {
            throw new GeometryException($"The point {point} needs an easting, a northing and an elevation within a billion of 0.");
        }
    }

    /// <summary>The ring may run either way, and may repeat its first point.</summary>
    public static Polygon Boundary(IReadOnlyList<PlanPoint> ring)
    {
        CoordinateList corners = [];
        foreach (var point in ring)
        {
            Check(point.At(0));
            var isRepeat = corners.Count > 0 && (IsAt(corners[^1], point) || IsAt(corners[0], point));
            if (!isRepeat)
            {
                corners.Add(new Coordinate(point.X, point.Y));
            }
        }

        GeometryException.Unless(corners.Count >= 3, $"A boundary needs at least three different points.");
        corners.CloseRing();
        var polygon = new Polygon(new LinearRing(corners.ToCoordinateArray()));
        var fault = new IsValidOp(polygon).ValidationError?.Coordinate;
        GeometryException.Unless(fault is null, $"The boundary crosses or touches itself at ({fault?.X:0.###}, {fault?.Y:0.###}).");
        return polygon;
    }

    public static PlanPoint Plan(this Coordinate coordinate) => new(coordinate.X, coordinate.Y);

    private static bool IsAt(Coordinate corner, PlanPoint point) => corner.Plan().DistanceTo(point) <= Tin.Tolerance;
}
