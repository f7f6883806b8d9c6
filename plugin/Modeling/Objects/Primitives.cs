using CadBridge.Core;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The shapes of create_object, placed as rhinomcp places them.</summary>
internal static class Primitives
{
    // Each entry reads its parameters and returns the step that builds from them, so that all are checked in between.
    private static readonly Dictionary<string, Func<ShapeParameters, Func<GeometryBase?>>> Recipes = new(StringComparer.OrdinalIgnoreCase)
    {
        ["POINT"] = given => Then(new Point3d(given.Number("x"), given.Number("y"), given.Number("z")), at => new Point(at)),
        ["LINE"] = given =>
            Then(new Line(given.Optional("start", Point3d.Origin), given.Optional("end", Point3d.Origin)), line => new LineCurve(line)),
        ["POLYLINE"] = given => Then((given.Required<Point3d[]>("points"), given.Optional<int[]>("arc_at", [])), Polyline),
        ["CIRCLE"] = given => Then(CircleOf(given), circle => new ArcCurve(circle)),
        ["ARC"] = given => Then((CircleOf(given), given.Required<double>("angle")), Arc),
        ["ELLIPSE"] = given =>
            Then(new Ellipse(PlaneOf(given), given.Size("radius_x"), given.Size("radius_y")), ellipse => ellipse.ToNurbsCurve()),
        ["CURVE"] = given => Then((given.Required<Point3d[]>("points"), given.Optional<int?>("degree", null)), ControlPointCurve),
        ["BOX"] = given => Then(new Vector3d(given.Size("width"), given.Size("length"), given.Size("height")), Box),
        ["SPHERE"] = given => Then(new Sphere(Point3d.Origin, given.Size("radius")), sphere => sphere.ToBrep()),
        ["CYLINDER"] = given =>
            Then(RoundOf(given), round => new Cylinder(new Circle(round.Radius), round.Height).ToBrep(round.Cap, round.Cap)),
        ["CONE"] = given => Then(RoundOf(given), round => new Cone(Plane.WorldXY, round.Height, round.Radius).ToBrep(round.Cap)),
        ["SURFACE"] = given => Then(
            new PointGrid(
                given.Required<Point3d[]>("points"),
                given.Required<int[]>("count"),
                given.Optional<int[]?>("degree", null),
                given.Optional<bool[]>("closed", [false, false])),
            grid => grid.Interpolate()),
    };

    public static GeometryBase Make(ShapeParameters given)
    {
        var recipe = Recipes.GetValueOrDefault(given.Type) ?? throw CadException.NotFound("type", given.Type, Recipes.Keys);
        var build = recipe(given);
        given.RequireComplete();
        return build() ?? throw new CadException(Codes.GeometryFailed, $"Those params make no {given.Type}. Check its sizes and points.");
    }

    private static Func<GeometryBase?> Then<T>(T values, Func<T, GeometryBase?> build) => () => build(values);

    /// <summary>Without an x_axis, angles count from world X as far as it lies in the plane, and from Y in a plane square to X.</summary>
    private static Plane PlaneOf(ShapeParameters given)
    {
        var center = given.Optional("center", Point3d.Origin);
        var normal = Inputs.Unit(given.Optional("normal", Vector3d.ZAxis), "params.normal");
        var start = given.Optional("x_axis", normal.IsParallelTo(Vector3d.XAxis, 1e-6) == 0 ? Vector3d.XAxis : Vector3d.YAxis);
        var across = Vector3d.CrossProduct(normal, Inputs.Unit(start, "params.x_axis"));
        return across.Length > 1e-9
            ? new(center, Vector3d.CrossProduct(across, normal), across)
            : throw CadException.Invalid("params.x_axis runs along the normal. Give a direction in the plane.");
    }

    private static Curve Polyline((Point3d[] Points, int[] ArcAt) path) =>
        path.ArcAt.Length == 0 ? new PolylineCurve(AtLeastTwo(path.Points)) : Shapes.LinesAndArcs(path.Points, path.ArcAt);

    private static Circle CircleOf(ShapeParameters given) => new(PlaneOf(given), given.Size("radius"));

    private static (double Radius, double Height, bool Cap) RoundOf(ShapeParameters given) =>
        (given.Size("radius"), given.Size("height"), given.Optional("cap", true));

    private static Point3d[] AtLeastTwo(Point3d[] points) =>
        points.Length >= 2 ? points : throw CadException.Invalid("params.points needs at least 2 points.");

    private static ArcCurve Arc((Circle Circle, double Degrees) arc)
    {
        if (Math.Abs(arc.Degrees) is not (> 0 and <= 360))
        {
            throw CadException.Invalid("params.angle is in degrees: up to 360, not 0, and negative for clockwise.");
        }

        var plane = arc.Degrees > 0 ? arc.Circle.Plane : new Plane(arc.Circle.Center, arc.Circle.Plane.XAxis, -arc.Circle.Plane.YAxis);
        return new(new Arc(new Circle(plane, arc.Circle.Radius), RhinoMath.ToRadians(Math.Abs(arc.Degrees))));
    }

    private static NurbsCurve? ControlPointCurve((Point3d[] Points, int? Degree) curve)
    {
        var highest = Math.Min(AtLeastTwo(curve.Points).Length - 1, PointGrid.MaxDegree);
        var degree = curve.Degree ?? Math.Min(3, highest);
        return degree >= 1 && degree <= highest
            ? NurbsCurve.Create(periodic: false, degree, curve.Points)
            : throw CadException.Invalid($"params.degree must be from 1 to {highest} for {curve.Points.Length} points.");
    }

    // An extrusion, as Rhino's own AddBox makes.
    private static Extrusion? Box(Vector3d size) =>
        Extrusion.CreateBoxExtrusion(new(new BoundingBox(new Point3d(-size / 2), new Point3d(size / 2))), cap: true);
}
