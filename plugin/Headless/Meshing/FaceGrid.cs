using CadBridge.CivilGeometry;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>
/// Lines across a curved face, close enough that each cell is nearly flat. Places are counted in cells, so a triangle
/// that is well shaped among them is short where the face bends and long where it does not.
/// </summary>
internal sealed class FaceGrid
{
    // Of the tolerance. A cell's diagonal sags by what both directions and the twist do together.
    private const double Share = 0.4;
    private const int Probes = 4;

    private readonly Surface surface;
    private readonly List<double> us;
    private readonly List<double> vs;

    public FaceGrid(BrepFace face, Fineness fineness)
    {
        surface = face.UnderlyingSurface();
        var used = face.OuterLoop.Trims.Select(trim => Bounds.Of(trim.ToNurbsCurve()).Box).Aggregate(BoundingBox.Union);
        var (across, along) = (new Interval(used.Min.X, used.Max.X), new Interval(used.Min.Y, used.Max.Y));
        Func<double, Point3d>[] rows = [.. Spread(along).Select(v => (Func<double, Point3d>)(u => surface.PointAt(u, v)))];
        Func<double, Point3d>[] columns = [.. Spread(across).Select(u => (Func<double, Point3d>)(v => surface.PointAt(u, v)))];
        var (uBreaks, vBreaks, sag) = (Breaks(0, across), Breaks(1, along), Share * fineness.Tolerance);
        Division.RequireRoomFor(Division.Estimate(rows, uBreaks, sag) * Division.Estimate(columns, vBreaks, sag));
        us = Division.Parameters(rows, uBreaks, sag, fineness.MaxTurn);
        vs = Division.Parameters(columns, vBreaks, sag, fineness.MaxTurn);

        var parts = Math.Max(1, Math.Ceiling(Math.Sqrt(Twist() / (2 * sag))));
        Division.RequireRoomFor(parts * parts * us.Count * vs.Count);
        (us, vs) = (Finer(us, (int)parts), Finer(vs, (int)parts));
    }

    /// <summary>Where its lines cross, off its border.</summary>
    public IEnumerable<PlanPoint> Crossings =>
        Enumerable.Range(1, us.Count - 2).SelectMany(column => Enumerable.Range(1, vs.Count - 2).Select(row => new PlanPoint(column, row)));

    /// <param name="parameters">The surface's u and v, as X and Y.</param>
    public PlanPoint PlaceOf(Point3d parameters) => new(CellsTo(us, parameters.X), CellsTo(vs, parameters.Y));

    public Point3d PointAt(PlanPoint place) => surface.PointAt(ParameterAt(us, place.X), ParameterAt(vs, place.Y));

    /// <summary>How far a point near that place lies off the surface.</summary>
    public double Stray(Point3d point, PlanPoint place) =>
        Math.Abs((point - PointAt(place)) * surface.NormalAt(ParameterAt(us, place.X), ParameterAt(vs, place.Y)));

    private static IEnumerable<double> Spread(Interval range) =>
        Enumerable.Range(0, Probes + 1).Select(probe => range.ParameterAt((double)probe / Probes));

    private static List<double> Finer(List<double> lines, int parts) =>
        [.. Enumerable.Range(0, ((lines.Count - 1) * parts) + 1).Select(step => ParameterAt(lines, (double)step / parts))];

    private static double ParameterAt(List<double> lines, double cells)
    {
        var cell = Math.Clamp((int)cells, 0, lines.Count - 2);
        return lines[cell] + ((cells - cell) * (lines[cell + 1] - lines[cell]));
    }

    private static double CellsTo(List<double> lines, double parameter)
    {
        var found = lines.BinarySearch(parameter);
        var cell = Math.Clamp(found >= 0 ? found : ~found - 1, 0, lines.Count - 2);
        return cell + ((parameter - lines[cell]) / (lines[cell + 1] - lines[cell]));
    }

    private double[] Breaks(int direction, Interval range) =>
    [
        range.T0,
        .. surface.GetSpanVector(direction).Where(knot => range.NormalizedParameterAt(knot) is > 1e-4 and < 1 - 1e-4),
        range.T1,
    ];

    // A saddle is straight along both of its directions, and yet not flat.
    private double Twist()
    {
        static IEnumerable<double> Some(List<double> lines) => Spread(new(0, lines.Count - 2)).Select(Math.Floor).Distinct();
        return Some(us).SelectMany(column => Some(vs).Select(row => TwistOf(new(column, row)))).Max();
    }

    private double TwistOf(PlanPoint cell)
    {
        Point3d At(double across, double along) => PointAt(cell + new PlanPoint(across, along));
        var (rising, falling) = (At(1, 1) - At(0, 0), At(0, 1) - At(1, 0));
        var normal = Vector3d.CrossProduct(rising, falling);
        return normal.Unitize() ? Math.Abs((At(1, 0) - At(0, 0)) * normal) / 2 : 0;
    }
}
