// include: require
// include: roots
// Both hosts have a Point2d, a Vector2d and a Point3d of their own. This uses only what theirs have in common.

// A line down or up a pad's slope. One that meets another part of the slope before the ground does not daylight.
record SlopeRay(Point3d Top, Point3d End, bool Daylights, bool IsAtCorner);

// What a pad's surface is built through. Ridges are where slopes meet above or below the ground, and corners are breaklines.
record PadSlopes(List<Point3d> Edge, List<Point3d> Toe, List<Point3d> Ridges, List<SlopeRay> Corners);

// Rays all round an anticlockwise ring of corners. Slopes are run over rise. Tolerances are shares of `unit`, a metre or so.
List<SlopeRay> SlopeRays(List<Point2d> ring, Func<Point2d, double> level, Func<Point2d, double?> ground,
    double cutSlope, double fillSlope, double spacing, double unit = 1)
{
    const double FanStep = 5 * Math.PI / 180;
    Vector2d SideOf(int index) => ring[(index + 1) % ring.Count] - ring[index % ring.Count];
    double AngleOf(int index) => Math.Atan2(SideOf(index).Y, SideOf(index).X);
    double TurnAt(int index) => Math.IEEERemainder(AngleOf(index) - AngleOf(index + ring.Count - 1), 2 * Math.PI);
    var isConvex = Enumerable.Range(0, ring.Count).All(index => TurnAt(index) > -1e-9);
    var rays = new List<SlopeRay>();
    for (var index = 0; index < ring.Count; index++)
    {
        var (corner, side, turn) = (ring[index], SideOf(index), TurnAt(index));
        var outwards = AngleOf(index) - Math.PI / 2;

        // An outer corner has a cone, and an inner one a valley along its bisector.
        var fan = (int)Math.Ceiling(turn / FanStep - 1e-9);
        if (fan <= 1) rays.Add(Ray(corner, outwards - turn / 2, turn < 0 ? Math.Cos(turn / 2) : 1, true));
        else rays.AddRange(Enumerable.Range(0, fan + 1).Select(step => Ray(corner, outwards - turn * (fan - step) / fan, 1, true)));

        var count = (int)Math.Ceiling(side.Length / spacing - 1e-9);
        var changes = RootsOf(share => Depth(corner + side * share) / unit, 0, 1, 1.0 / count)
            .FindAll(share => Math.Min(share, 1 - share) * side.Length > 0.001 * unit);
        var shares = Enumerable.Range(1, count - 1).Select(step => (double)step / count)
            .Where(share => changes.All(change => Math.Abs(change - share) * side.Length > 0.001 * unit));
        rays.AddRange(shares.Concat(changes).Order().Select(share => Ray(corner + side * share, outwards, 1, false)));
    }

    return rays;

    double Depth(Point2d point) => (ground(point) ?? throw OffGround("pad", point)) - level(point);

    // `gain` is the distance from the pad for each unit along the ray.
    SlopeRay Ray(Point2d start, double angle, double gain, bool isAtCorner)
    {
        var (top, depth, heading) = (level(start), Depth(start), new Vector2d(Math.Cos(angle), Math.Sin(angle)));
        var rise = gain / (depth > 0 ? cutSlope : -fillSlope);
        Point2d At(double reach) => start + heading * reach;
        Point3d OnSlope(double reach) => new(At(reach).X, At(reach).Y, top + rise * reach);
        double? Gap(double reach) => Math.Sign(depth) * (ground(At(reach)) - OnSlope(reach).Z);
        bool IsOpen(double reach) => Gap(reach) > 0 && (isConvex || DistanceToRing(ring, At(reach)) > gain * reach - 1e-6 * unit);
        if (Math.Abs(depth) < 1e-4 * unit) return new SlopeRay(OnSlope(0), OnSlope(0), true, isAtCorner);

        var (open, stride) = (0.0, spacing / 4);
        while (IsOpen(open + stride)) open += stride;
        var end = LastWhere(IsOpen, open, open + stride);
        if (Gap(end) < 1e-5 * unit) return new SlopeRay(OnSlope(0), OnSlope(end), true, isAtCorner);
        if (Gap(end + 1e-4 * unit) == null) throw OffGround("slope", At(end));

        // Stopped just short, so that rays from the two sides of a ridge never cross.
        return new SlopeRay(OnSlope(0), OnSlope(Math.Max(0, end - 0.001 * unit)), false, isAtCorner);
    }

    InvalidOperationException OffGround(string part, Point2d point) => new(FormattableString.Invariant(
        $"The {part} runs off the ground surface at easting {point.X:0.###}, northing {point.Y:0.###}.")
        + " Move the pad, steepen the slope or extend the surface.");
}

PadSlopes SlopesOf(List<SlopeRay> rays, double spacing, Func<List<Point2d>, bool> crossesItself, double unit = 1)
{
    var toe = WithoutRepeats(rays.Where(ray => ray.Daylights).Select(ray => ray.End), unit);
    var toePlan = toe.ConvertAll(InPlan);
    var ridges = rays.Where(ray => !ray.Daylights).Select(ray => ray.End).ToLookup(point => Encloses(toePlan, InPlan(point)));
    var ridgesAreInside = ridges[false].All(point => DistanceToRing(toePlan, InPlan(point)) < spacing);
    Require(toe.Count > 2 && !crossesItself(toePlan) && ridgesAreInside,
        "The slopes meet and leave an island of ground between them. Grade the parts of the pad one by one, and put them together.");
    var corners = rays.FindAll(ray => ray.IsAtCorner && ray.Top.DistanceTo(ray.End) > 0.001 * unit);
    return new PadSlopes(WithoutRepeats(rays.Select(ray => ray.Top), unit), toe, ridges[true].ToList(), corners);
}

Point2d InPlan(Point3d point) => new(point.X, point.Y);

// Of a ring, whose last point is followed by its first.
List<Point3d> WithoutRepeats(IEnumerable<Point3d> points, double unit)
{
    var all = points.ToList();
    return all.Where((point, index) => point.DistanceTo(all[(index + 1) % all.Count]) > 1e-4 * unit).ToList();
}

double DistanceToRing(List<Point2d> ring, Point2d point)
{
    var nearest = double.PositiveInfinity;
    for (var index = 0; index < ring.Count; index++)
    {
        var (side, towards) = (ring[(index + 1) % ring.Count] - ring[index], point - ring[index]);
        var share = (towards.X * side.X + towards.Y * side.Y) / (side.X * side.X + side.Y * side.Y);
        nearest = Math.Min(nearest, (towards - side * Math.Clamp(share, 0, 1)).Length);
    }

    return nearest;
}

bool Encloses(List<Point2d> ring, Point2d point) => ring.Zip(ring.Skip(1).Append(ring[0]))
    .Select(side => (From: side.First - point, To: side.Second - point))
    .Count(side => (side.From.Y > 0) != (side.To.Y > 0) && (side.From.X * side.To.Y > side.From.Y * side.To.X) == (side.To.Y > 0)) % 2 == 1;
