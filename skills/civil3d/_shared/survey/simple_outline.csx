// include: polygon
// include: sides
// A ring may touch itself, as one that reaches round a hole does. It may not cross at a corner, or go round twice.
bool CrossesItself(List<Point2d> ring)
{
    var sides = LinesRound(ring);
    var byWest = sides.Select((side, index) => (side, index, west: Math.Min(side.Start.X, side.End.X)))
        .OrderBy(item => item.west).ToList();
    var touching = new HashSet<int>();
    for (var place = 0; place < byWest.Count; place++)
    {
        var (side, index, _) = byWest[place];
        var east = Math.Max(side.Start.X, side.End.X) + 1e-6;
        for (var next = place + 1; next < byWest.Count && byWest[next].west <= east; next++)
        {
            var (other, otherIndex, _) = byWest[next];
            if (Before(index) == otherIndex || Before(otherIndex) == index) continue;
            if (Straddles(side, other) && Straddles(other, side)) return true;
            if (IsOn(side, other.Start) || IsOn(other, side.Start))
                touching.UnionWith(new[] { index, Before(index), otherIndex, Before(otherIndex) });
        }
    }

    // Beside a mere touch, the ring goes round every place once in its own sense, or not at all.
    var sense = Math.Sign(SignedArea(sides));
    return touching.SelectMany(index => Flanks(sides[index])).Select(WindingRound).Any(turns => turns != 0 && turns != sense);

    int Before(int index) => (index + sides.Count - 1) % sides.Count;

    int HandOf(PlanSide side, Point2d point)
    {
        var toTheLeft = Cross(side.End - side.Start, point - side.Start);
        return Math.Abs(toTheLeft) <= 1e-6 * side.Chord ? 0 : Math.Sign(toTheLeft);
    }

    bool Straddles(PlanSide side, PlanSide other) => HandOf(side, other.Start) * HandOf(side, other.End) < 0;

    bool IsOn(PlanSide side, Point2d point) =>
        HandOf(side, point) == 0 && (point - side.Start).DotProduct(point - side.End) <= 1e-6 * side.Chord;

    Point2d[] Flanks(PlanSide side)
    {
        var step = new Vector2d(Math.Cos(side.Azimuth), -Math.Sin(side.Azimuth)) * 1e-5;
        return new[] { side.Middle + step, side.Middle - step };
    }

    // Counts the sides that pass to the east of the point: northwards as one turn, southwards as minus one.
    int WindingRound(Point2d point) => sides.Where(side => (side.Start.Y > point.Y) != (side.End.Y > point.Y)).Sum(side =>
    {
        var northwards = Math.Sign(side.End.Y - side.Start.Y);
        return Math.Sign(Cross(side.End - side.Start, point - side.Start)) == northwards ? northwards : 0;
    });
}

List<PlanSide> LinesRound(List<Point2d> ring) =>
    ring.Select((start, index) => new PlanSide(start, ring[(index + 1) % ring.Count], 0)).ToList();

// The corners of an outline, with chords for its arcs.
List<Point2d> RingOf(IEnumerable<PlanSide> sides, double tolerance) =>
    Flatten(sides.Select(side => (side.Start.X, side.Start.Y, side.Bulge)).ToList(), tolerance)
        .SkipLast(1).Select(point => new Point2d(point.x, point.y)).ToList();

// The loops of an outline that crosses itself cancel, so that its area is wrong.
bool IsSimple(List<PlanSide> sides) => !CrossesItself(RingOf(sides, sides.Sum(side => side.Length) / 1e5));

void RequireSimple(List<PlanSide> sides) =>
    Require(IsSimple(sides), $"The outline crosses itself, so it has no area. Check the order of its sides.");
