// include: daylight
// include: require
// A closed flat curve and its side slopes down or up to the ground, as one mesh. Slopes are run over rise.
Mesh GradedPad(Curve pad, Ground ground, double cutSlope, double fillSlope)
{
    Require(pad.TryGetPlane(out var plane, Model.Tolerance) && pad.IsClosed, "A pad must be a closed flat curve.");
    Require(Math.Abs(plane.Normal.Z) > 0.5, "A pad must lie nearer to level than to upright.");
    double LevelAt(Point2d point) =>
        plane.OriginZ - ((point.X - plane.OriginX) * plane.Normal.X + (point.Y - plane.OriginY) * plane.Normal.Y) / plane.Normal.Z;

    // Every length follows the pad's size, so the result is the same in any unit.
    var spacing = Measure.Length(pad) / 200;
    var corners = WithoutRepeats(Terrain.Along(pad, spacing / 1000), spacing).ConvertAll(InPlan);
    Require(corners.Count <= 2000, "A pad has at most 2000 corners. Simplify its outline.");
    Require(!CrossesInPlan(corners), "A pad's outline must not cross itself.");
    if (ClosedThrough(corners).ClosedCurveOrientation(Vector3d.ZAxis) == CurveOrientation.Clockwise) corners.Reverse();

    var rays = SlopeRays(corners, LevelAt, point => ground.HeightAt(point.X, point.Y), cutSlope, fillSlope, spacing, unit: spacing);
    var slopes = SlopesOf(rays, spacing, CrossesInPlan, unit: spacing);
    Curve Ring(List<Point3d> points) => new PolylineCurve(points.Append(points[0]));
    var toe = Ring(slopes.Toe);
    var breaklines = new[] { Ring(slopes.Edge), toe }.Concat(slopes.Corners.Select(ray => new LineCurve(ray.Top, ray.End)));
    return Terrain.Through(slopes.Ridges, breaklines, toe, null, Math.Max(Model.Tolerance, spacing / 1000));
}

// Moved to the origin, so that survey coordinates lose no digits.
Curve ClosedThrough(List<Point2d> ring) =>
    new PolylineCurve(ring.Append(ring[0]).Select(point => new Point3d(point.X - ring[0].X, point.Y - ring[0].Y, 0)));

bool CrossesInPlan(List<Point2d> ring) => ring.Count < 3 || Outlines.Crosses(ClosedThrough(ring), Model.Tolerance);
