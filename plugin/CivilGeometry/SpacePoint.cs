namespace CadBridge.CivilGeometry;

/// <summary>Easting, northing and elevation. An unknown elevation is NaN.</summary>
public readonly record struct SpacePoint(double X, double Y, double Z)
{
    public PlanPoint Plan => new(X, Y);

    public double DistanceTo(SpacePoint other) => double.Hypot(Plan.DistanceTo(other.Plan), other.Z - Z);

    public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
}
