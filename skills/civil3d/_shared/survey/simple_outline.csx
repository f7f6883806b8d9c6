// include: polygon
// include: sides
bool CrossesItself(List<Point2d> ring)
{
    var sides = ring.Zip(ring.Skip(1).Append(ring[0]), (start, end) => (start, end)).ToList();
    bool Straddles((Point2d start, Point2d end) one, (Point2d start, Point2d end) other) =>
        Cross(one.end - one.start, other.start - one.start) * Cross(one.end - one.start, other.end - one.start) < -1e-12;
    return sides.Select((one, index) => sides.Skip(index + 2).Any(other => Straddles(one, other) && Straddles(other, one))).Any(crosses => crosses);
}

// The corners of an outline, with chords for its arcs.
List<Point2d> RingOf(IEnumerable<PlanSide> sides, double tolerance) =>
    Flatten(sides.Select(side => (side.Start.X, side.Start.Y, side.Bulge)).ToList(), tolerance).SkipLast(1).Select(point => new Point2d(point.x, point.y)).ToList();

// The loops of an outline that crosses itself cancel, so that its area is wrong.
void RequireSimple(List<PlanSide> sides) =>
    Require(!CrossesItself(RingOf(sides, sides.Sum(side => side.Length) / 1e5)), $"The outline crosses itself, so it has no area. Check the order of its sides.");
