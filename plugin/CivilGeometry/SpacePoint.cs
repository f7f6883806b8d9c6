namespace CadBridge.CivilGeometry;

/// <summary>Easting, northing and elevation. An unknown elevation is NaN.</summary>
public readonly record struct SpacePoint(double X, double Y, double Z)
{
    public PlanPoint Plan => new(X, Y);

    public double DistanceTo(SpacePoint other) => double.Hypot(Plan.DistanceTo(other.Plan), other.Z - Z);

    /// <param name="share">From 0 at this point to 1 at the other.</param>
    public SpacePoint Towards(SpacePoint other, double share) =>
        new(X + (share * (other.X - X)), Y + (share * (other.Y - Y)), Z + (share * (other.Z - Z)));

    public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
}
