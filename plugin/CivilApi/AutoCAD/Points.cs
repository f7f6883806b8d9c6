namespace Autodesk.AutoCAD.Geometry;

public readonly struct Point2d(double x, double y)
{
    public static Point2d Origin => default;

    public double X { get; } = x;

    public double Y { get; } = y;

    public static Vector2d operator -(Point2d a, Point2d b) => new(a.X - b.X, a.Y - b.Y);

    public static Point2d operator +(Point2d a, Vector2d vector) => new(a.X + vector.X, a.Y + vector.Y);

    public static Point2d operator -(Point2d a, Vector2d b) => a + -b;

    public static bool operator ==(Point2d a, Point2d b) => a.IsEqualTo(b);

    public static bool operator !=(Point2d a, Point2d b) => !(a == b);

    public double GetDistanceTo(Point2d point) => (point - this).Length;

    public Vector2d GetVectorTo(Point2d point) => point - this;

    public Vector2d GetAsVector() => new(X, Y);

    public bool IsEqualTo(Point2d a) => GetDistanceTo(a) <= Point3d.SamePoint;

    public override bool Equals(object? obj) => obj is Point2d other && this == other;

    public override int GetHashCode() => HashCode.Combine(X, Y);

    public override string ToString() => FormattableString.Invariant($"({X},{Y})");
}

public readonly struct Point3d(double x, double y, double z)
{
    /// <summary>AutoCAD's global tolerance.</summary>
    internal const double SamePoint = 1e-10;

    public static Point3d Origin => default;

    public double X { get; } = x;

    public double Y { get; } = y;

    public double Z { get; } = z;

    public static Vector3d operator -(Point3d a, Point3d b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

    public static Point3d operator +(Point3d a, Vector3d vector) => new(a.X + vector.X, a.Y + vector.Y, a.Z + vector.Z);

    public static Point3d operator -(Point3d a, Vector3d b) => a + -b;

    public static bool operator ==(Point3d a, Point3d b) => a.IsEqualTo(b);

    public static bool operator !=(Point3d a, Point3d b) => !(a == b);

    public double DistanceTo(Point3d point) => (point - this).Length;

    public Vector3d GetVectorTo(Point3d point) => point - this;

    public Vector3d GetAsVector() => new(X, Y, Z);

    public bool IsEqualTo(Point3d point) => DistanceTo(point) <= SamePoint;

    public Point3d TransformBy(Matrix3d leftSide) => this + leftSide.Shift;

    public override bool Equals(object? obj) => obj is Point3d other && this == other;

    public override int GetHashCode() => HashCode.Combine(X, Y, Z);

    public override string ToString() => FormattableString.Invariant($"({X},{Y},{Z})");
}

/// <summary>Only displacements can be made here.</summary>
public readonly struct Matrix3d
{
    internal Vector3d Shift { get; private init; }

    public static Matrix3d Identity => default;

    public static Matrix3d Displacement(Vector3d vector) => new() { Shift = vector };
}

public sealed class LineSegment3d(Point3d point1, Point3d point2) : DisposableWrapper
{
    public Point3d StartPoint => point1;

    public Point3d EndPoint => point2;

    public double Length => point1.DistanceTo(point2);
}
