// include: roots
// include: sides
// A line down or up a pad's slope. One that meets another part of the slope before the ground does not daylight.
record SlopeRay(Point3d Top, Point3d End, bool Daylights, bool IsAtCorner);

// Rays all round an anticlockwise ring of corners. Slopes are run over rise.
List<SlopeRay> SlopeRays(List<Point2d> ring, Func<Point2d, double> level, Func<Point2d, double?> ground,
    double cutSlope, double fillSlope, double spacing)
{
    const double FanStep = 5 * Math.PI / 180;
    Vector2d SideOf(int index) => ring[(index + 1) % ring.Count] - ring[index % ring.Count];
    double TurnAt(int index) => Math.IEEERemainder(SideOf(index).Angle - SideOf(index + ring.Count - 1).Angle, 2 * Math.PI);
    var isConvex = Enumerable.Range(0, ring.Count).All(index => TurnAt(index) > -1e-9);
    var rays = new List<SlopeRay>();
    for (var index = 0; index < ring.Count; index++)
    {
        var (corner, side, turn) = (ring[index], SideOf(index), TurnAt(index));
        var outwards = side.Angle - Math.PI / 2;

        // An outer corner has a cone, and an inner one a valley along its bisector.
        var fan = (int)Math.Ceiling(turn / FanStep - 1e-9);
        if (fan <= 1) rays.Add(Ray(corner, outwards - turn / 2, turn < 0 ? Math.Cos(turn / 2) : 1, true));
        else rays.AddRange(Enumerable.Range(0, fan + 1).Select(step => Ray(corner, outwards - turn * (fan - step) / fan, 1, true)));

        var count = (int)Math.Ceiling(side.Length / spacing - 1e-9);
        var changes = RootsOf(share => Depth(corner + side * share), 0, 1, 1.0 / count).FindAll(share => Math.Min(share, 1 - share) * side.Length > 0.001);
        var shares = Enumerable.Range(1, count - 1).Select(step => (double)step / count)
            .Where(share => changes.All(change => Math.Abs(change - share) * side.Length > 0.001));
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
        bool IsOpen(double reach) => Gap(reach) > 0 && (isConvex || DistanceToRing(ring, At(reach)) > gain * reach - 1e-6);
        if (Math.Abs(depth) < 1e-4) return new SlopeRay(OnSlope(0), OnSlope(0), true, isAtCorner);

        var (open, stride) = (0.0, spacing / 4);
        while (IsOpen(open + stride)) open += stride;
        var end = LastWhere(IsOpen, open, open + stride);
        if (Gap(end) < 1e-5) return new SlopeRay(OnSlope(0), OnSlope(end), true, isAtCorner);
        if (Gap(end + 1e-4) == null) throw OffGround("slope", At(end));

        // Stopped just short, so that rays from the two sides of a ridge never cross.
        return new SlopeRay(OnSlope(0), OnSlope(Math.Max(0, end - 0.001)), false, isAtCorner);
    }

    InvalidOperationException OffGround(string part, Point2d point) => new(FormattableString.Invariant(
        $"The {part} runs off the ground surface at easting {point.X:0.###}, northing {point.Y:0.###}. Move the pad, steepen the slope or extend the surface."));
}

double DistanceToRing(List<Point2d> ring, Point2d point)
{
    var nearest = double.PositiveInfinity;
    for (var index = 0; index < ring.Count; index++)
    {
        var (side, towards) = (ring[(index + 1) % ring.Count] - ring[index], point - ring[index]);
        nearest = Math.Min(nearest, (towards - side * Math.Clamp(towards.DotProduct(side) / side.DotProduct(side), 0, 1)).Length);
    }

    return nearest;
}

bool Encloses(List<Point2d> ring, Point2d point) => ring.Zip(ring.Skip(1).Append(ring[0]))
    .Count(side => (side.First.Y > point.Y) != (side.Second.Y > point.Y)
        && (Cross(side.Second - side.First, point - side.First) > 0) == (side.Second.Y > side.First.Y)) % 2 == 1;
