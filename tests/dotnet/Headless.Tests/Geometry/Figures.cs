using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>Shapes whose measures have a closed form, random placements for them, and comparisons.</summary>
internal static class Figures
{
    public const double Tolerance = 0.001;

    public static TheoryData<int> Seeds => [.. Enumerable.Range(1, 12)];

    public static double Between(this Random random, double low, double high) => low + (random.NextDouble() * (high - low));

    public static Vector3d Vector(this Random random, double low, double high) =>
        new(random.Between(low, high), random.Between(low, high), random.Between(low, high));

    public static Transform Motion(this Random random) =>
        Transform.Translation(random.Vector(-50, 50)) * Transform.Rotation(random.Between(0, 6), random.Vector(-1, 1), Point3d.Origin);

    public static T Moved<T>(this T geometry, Transform transform)
        where T : GeometryBase => (T)Transforms.Apply(geometry, transform);

    public static Brep Block(double x0, double y0, double z0, double x1, double y1, double z1) =>
        Brep.CreateFromBox(new BoundingBox(x0, y0, z0, x1, y1, z1));

    public static Brep Ball(double radius) => new Sphere(Point3d.Origin, radius).ToBrep();

    public static Brep Can(double radius, double height) => new Cylinder(new Circle(radius), height).ToBrep(true, true);

    public static Curve Ring(double radius, double x = 0, double y = 0) => new ArcCurve(new Circle(new Point3d(x, y, 0), radius));

    /// <summary>A polyline in the XY plane from x and y in turn.</summary>
    public static Curve Path(params double[] xy) => new PolylineCurve(xy.Chunk(2).Select(pair => new Point3d(pair[0], pair[1], 0)));

    public static Curve Square(double low, double high) => Path(low, low, high, low, high, high, low, high, low, low);

    /// <summary>A sphere of radius 1 trimmed to the disc of a radius, in longitude and latitude, about the point (0, 1, 0).</summary>
    public static Brep Patch(double radius)
    {
        var surface = RevSurface.CreateFromSphere(new Sphere(Point3d.Origin, 1));
        var trim = new Circle(new Point3d(Math.PI / 2, 0, 0), radius).ToNurbsCurve();
        var rim = Shapes.Interpolate(
            Enumerable.Range(0, 400)
                .Select(step => trim.PointAt(trim.Domain.ParameterAt(step / 400.0)))
                .Select(at => surface.PointAt(at.X, at.Y)),
            true);
        trim.ChangeDimension(2);
        var brep = new Brep();
        var corner = brep.Vertices.Add(rim.PointAtStart, 0);
        var edge = brep.Edges.Add(corner, corner, brep.AddEdgeCurve(rim), 1e-6);
        brep.Trims.Add(edge, false, brep.Loops.Add(BrepLoopType.Outer, brep.Faces.Add(brep.AddSurface(surface))), brep.AddTrimCurve(trim))
            .SetTolerances(0, 0);
        brep.SetTolerancesBoxesAndFlags(false, true, false, true, true, true, true, true);
        return Valid(brep);
    }

    public static T Valid<T>(T geometry)
        where T : GeometryBase
    {
        Assert.True(geometry.IsValidWithLog(out var log), log);
        return geometry;
    }

    public static void Near(double expected, double actual, double digits = 1e-9) =>
        Assert.Equal(expected, actual, digits * Math.Max(1, Math.Abs(expected)));

    public static void Near(Point3d expected, Point3d actual, double distance = 1e-8) =>
        Assert.True(expected.DistanceTo(actual) <= distance, FormattableString.Invariant($"Expected {expected}, got {actual}"));

    public static void Near(Point3d centre, Vector3d reach, BoundingBox actual, double distance = 1e-9)
    {
        Near(centre - reach, actual.Min, distance);
        Near(centre + reach, actual.Max, distance);
    }

    public static void Refused(string code, Action action) => Assert.Equal(code, Assert.Throws<CadException>(action).Code);
}
