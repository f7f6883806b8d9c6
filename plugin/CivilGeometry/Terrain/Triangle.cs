using NetTopologySuite.Geometries;

namespace CadBridge.CivilGeometry;

/// <summary>Three corners, anticlockwise. Everything is measured from a corner, so survey coordinates lose no digits.</summary>
public readonly record struct Triangle(SpacePoint A, SpacePoint B, SpacePoint C)
{
    public double Area2D => (B.Plan - A.Plan).Cross(C.Plan - A.Plan) / 2;

    public double Area3D => double.Hypot(Area2D, AreaTimesGradient.Length);

    public double Lowest => Math.Min(A.Z, Math.Min(B.Z, C.Z));

    public double Highest => Math.Max(A.Z, Math.Max(B.Z, C.Z));

    public SpacePoint Centroid => new((A.X + B.X + C.X) / 3, (A.Y + B.Y + C.Y) / 3, (A.Z + B.Z + C.Z) / 3);

    /// <summary>Points uphill. A triangle with no area in plan has none.</summary>
    public PlanPoint Gradient => Area2D == 0 ? default : 1 / Area2D * AreaTimesGradient;

    internal Envelope Box => new(
        Math.Min(A.X, Math.Min(B.X, C.X)),
        Math.Max(A.X, Math.Max(B.X, C.X)),
        Math.Min(A.Y, Math.Min(B.Y, C.Y)),
        Math.Max(A.Y, Math.Max(B.Y, C.Y)));

    private PlanPoint AreaTimesGradient => 0.5 * (((B.Z - A.Z) * (C.Plan - A.Plan)) - ((C.Z - A.Z) * (B.Plan - A.Plan))).Right;

    /// <summary>Corner 3 is corner 0 again, so that side n runs from corner n to corner n + 1.</summary>
    public SpacePoint this[int corner] => corner switch
    {
        1 => B,
        2 => C,
        _ => A,
    };

    /// <summary>Kept between the corners' elevations, since a sliver's plane is steep enough to magnify rounding.</summary>
    public double ElevationAt(PlanPoint point) =>
        point == B.Plan ? B.Z
        : point == C.Plan ? C.Z
        : Math.Clamp(A.Z + Gradient.Dot(point - A.Plan), Lowest, Highest);

    /// <summary>How far inside the nearest side a point lies. Negative outside.</summary>
    internal double Depth(PlanPoint point) =>
        Math.Min(point.LeftOf(A.Plan, B.Plan), Math.Min(point.LeftOf(B.Plan, C.Plan), point.LeftOf(C.Plan, A.Plan)));
}
