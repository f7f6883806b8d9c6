// include: require
// A line or an arc in plan. The bulge is the tangent of a quarter of the sweep, and positive to the left.
record PlanSide(Point2d Start, Point2d End, double Bulge)
{
    public double Chord => Start.GetDistanceTo(End);
    public double Azimuth => Math.Atan2(End.X - Start.X, End.Y - Start.Y);
    public double Sweep => 4 * Math.Atan(Bulge);
    public double Radius => Chord / 2 / Math.Abs(Math.Sin(Sweep / 2));
    public double Length => Bulge == 0 ? Chord : Radius * Math.Abs(Sweep);
    public Point2d Middle => FromChord(-Bulge / 2);
    public Point2d Centre => FromChord((1 / Bulge - Bulge) / 4);
    public PlanSide Reversed() => new(End, Start, -Bulge);

    Point2d FromChord(double chordsToTheLeft) =>
        Start + (End - Start) / 2 + new Vector2d(Start.Y - End.Y, End.X - Start.X) * chordsToTheLeft;
}

double Cross(Vector2d first, Vector2d second) => first.X * second.Y - first.Y * second.X;

// The shorter arc about a centre.
PlanSide ArcAbout(Point2d centre, Point2d start, Point2d end) => new(start, end,
    Math.Tan(Math.Atan2(Cross(start - centre, end - centre), (start - centre).DotProduct(end - centre)) / 4));

// Read from points on the curve, which serves every kind of polyline, and mirrored ones too.
List<PlanSide> SidesOf(Autodesk.AutoCAD.DatabaseServices.Curve curve)
{
    Require(curve is Polyline or Polyline2d or Polyline3d or Line or Arc or Circle,
        $"A {curve.GetType().Name} is not made of lines and arcs. Give a polyline.");
    var (first, last) = (curve.StartParam, curve.EndParam);
    var count = curve is Line or Arc ? 1 : curve is Circle ? 2 : (int)Math.Round(last - first);
    return Enumerable.Range(0, count).Select(Side).Where(side => side.Chord > 1e-8).ToList();

    PlanSide Side(int index)
    {
        var points = new[] { At(index), At(index + 0.5), At(index + 1) };
        var (start, middle, end) = (Plan(points[0]), Plan(points[1]), Plan(points[2]));
        var chord = start.GetDistanceTo(end);
        var rise = Cross(middle - start, end - start) / chord;
        var isArc = Math.Abs(rise) > 1e-7;
        Require(!isArc || points.All(point => Math.Abs(point.Z - points[0].Z) < 1e-6), $"It has an arc that is not level. Flatten it.");
        return new PlanSide(start, end, isArc ? 2 * rise / chord : 0);
    }

    Point3d At(double sides) => curve.GetPointAtParameter(Math.Min(last, first + (last - first) * sides / count));

    Point2d Plan(Point3d point) => new(point.X, point.Y);
}

List<PlanSide> ClosedSidesOf(Autodesk.AutoCAD.DatabaseServices.Curve curve)
{
    var sides = SidesOf(curve);
    var gap = sides.Count == 0 ? 0 : sides[^1].End.GetDistanceTo(sides[0].Start);
    Require(gap < 1e-6, $"The outline is not closed: its ends are {gap:0.######} apart.");
    Require(sides.Count > 1 && Math.Abs(SignedArea(sides)) > 1e-9, $"The outline encloses no area.");
    return sides;
}

// Positive for a ring that runs anticlockwise.
double SignedArea(List<PlanSide> ring) => ring.Sum(side => Cross(side.Start - ring[0].Start, side.End - ring[0].Start)
    + (side.Bulge == 0 ? 0 : side.Radius * side.Radius * (side.Sweep - Math.Sin(side.Sweep)))) / 2;

Polyline PolylineOf(List<PlanSide> sides, bool closed)
{
    var line = new Polyline();
    foreach (var side in sides) line.AddVertexAt(line.NumberOfVertices, side.Start, side.Bulge, 0, 0);
    if (!closed) line.AddVertexAt(line.NumberOfVertices, sides[^1].End, 0, 0, 0);
    line.Closed = closed;
    return line;
}
