namespace CadBridge.CivilGeometry;

/// <summary>A point or a vector in plan: easting and northing.</summary>
public readonly record struct PlanPoint(double X, double Y)
{
    public double Length => Math.Sqrt(Dot(this));

    /// <summary>Radians anticlockwise from east.</summary>
    public double Heading => Math.Atan2(Y, X);

    /// <summary>This vector turned a quarter clockwise.</summary>
    public PlanPoint Right => new(Y, -X);

    public static PlanPoint Towards(double heading) => new(Math.Cos(heading), Math.Sin(heading));

    public static PlanPoint operator +(PlanPoint first, PlanPoint second) => new(first.X + second.X, first.Y + second.Y);

    public static PlanPoint operator -(PlanPoint first, PlanPoint second) => new(first.X - second.X, first.Y - second.Y);

    public static PlanPoint operator *(double factor, PlanPoint vector) => new(factor * vector.X, factor * vector.Y);

    public double Dot(PlanPoint other) => (X * other.X) + (Y * other.Y);

    /// <summary>Positive when the other vector points to the left of this one.</summary>
    public double Cross(PlanPoint other) => (X * other.Y) - (Y * other.X);

    public double DistanceTo(PlanPoint other) => (other - this).Length;

    /// <summary>How far this point lies to the left of the line through two others.</summary>
    public double LeftOf(PlanPoint from, PlanPoint to) => (to - from).Cross(this - from) / from.DistanceTo(to);

    public SpacePoint At(double elevation) => new(X, Y, elevation);

    public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
}
