namespace Autodesk.AutoCAD.Geometry;

public readonly struct Vector2d(double x, double y)
{
    public double X { get; } = x;

    public double Y { get; } = y;

    public double Length => double.Hypot(X, Y);

    public double Angle => Angles.Normalised(Math.Atan2(Y, X));

    public static Vector2d operator +(Vector2d a, Vector2d b) => new(a.X + b.X, a.Y + b.Y);

    public static Vector2d operator -(Vector2d a, Vector2d b) => a + -b;

    public static Vector2d operator -(Vector2d a) => a * -1;

    public static Vector2d operator *(Vector2d a, double factor) => new(a.X * factor, a.Y * factor);

    public static Vector2d operator *(double factor, Vector2d a) => a * factor;

    public static Vector2d operator /(Vector2d a, double factor) => new(a.X / factor, a.Y / factor);

    public double DotProduct(Vector2d v) => (X * v.X) + (Y * v.Y);

    public Vector2d GetNormal() => Length == 0 ? this : this / Length;
}

public readonly struct Vector3d(double x, double y, double z)
{
    public static Vector3d XAxis => new(1, 0, 0);

    public static Vector3d YAxis => new(0, 1, 0);

    public static Vector3d ZAxis => new(0, 0, 1);

    public double X { get; } = x;

    public double Y { get; } = y;

    public double Z { get; } = z;

    public double Length => Math.Sqrt(DotProduct(this));

    public static Vector3d operator +(Vector3d a, Vector3d b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

    public static Vector3d operator -(Vector3d a, Vector3d b) => a + -b;

    public static Vector3d operator -(Vector3d a) => a * -1;

    public static Vector3d operator *(Vector3d a, double factor) => new(a.X * factor, a.Y * factor, a.Z * factor);

    public static Vector3d operator *(double factor, Vector3d a) => a * factor;

    public static Vector3d operator /(Vector3d a, double factor) => new(a.X / factor, a.Y / factor, a.Z / factor);

    public double DotProduct(Vector3d v) => (X * v.X) + (Y * v.Y) + (Z * v.Z);

    public Vector3d CrossProduct(Vector3d vector) =>
        new((Y * vector.Z) - (Z * vector.Y), (Z * vector.X) - (X * vector.Z), (X * vector.Y) - (Y * vector.X));

    public Vector3d GetNormal() => Length == 0 ? this : this / Length;

    public bool IsParallelTo(Vector3d vector) => Length * vector.Length > 0 && GetNormal().CrossProduct(vector.GetNormal()).Length < 1e-12;
}
