namespace CadBridge.CivilApi;

/// <summary>Between Autodesk's points and ours. Every coordinate that a script stores passes through here.</summary>
internal static class Conversions
{
    public static Point2d ToApi(this PlanPoint point) => new(point.X, point.Y);

    public static Point3d ToApi(this SpacePoint point) => new(point.X, point.Y, point.Z);

    public static Point3dCollection ToApi(this IEnumerable<SpacePoint> points) => new([.. points.Select(ToApi)]);

    public static PlanPoint ToPlan(this Point2d point) => new(Faults.Finite(point.X), Faults.Finite(point.Y));

    public static PlanPoint ToPlan(this Point3d point) => new(Faults.Finite(point.X), Faults.Finite(point.Y));

    public static SpacePoint ToSpace(this Point3d point) => point.ToPlan().At(Faults.Finite(point.Z));

    public static ImmutableArray<SpacePoint> ToSpace(this Point3dCollection points) => [.. points.Cast<Point3d>().Select(ToSpace)];

    public static ImmutableArray<PlanPoint> ToPlan(this Point2dCollection points) => [.. points.ToArray().Select(ToPlan)];
}
