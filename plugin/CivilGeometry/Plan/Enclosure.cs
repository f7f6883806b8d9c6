namespace CadBridge.CivilGeometry;

/// <summary>The area within a ring of segments, and its centroid.</summary>
public readonly record struct Enclosure(double Area, PlanPoint Centroid)
{
    /// <summary>The ring may run either way. A gap in it is closed by a straight line.</summary>
    public static Enclosure Of(IReadOnlyList<Segment> ring)
    {
        GeometryException.Unless(ring.Count > 0, $"An outline needs at least one segment.");

        // Green's theorem, about the first point so that survey coordinates lose no digits.
        var origin = ring[0].Start;
        var (area, moment) = (0.0, default(PlanPoint));
        var sides = ring.Select(ThroughItsEnds).ToList();
        var closures = sides.Select((side, index) =>
            Segments.Line(side.Start + side.Displacement(side.Length), sides[(index + 1) % sides.Count].Start));
        foreach (var segment in sides.Concat(closures))
        {
            foreach (var (place, weight) in Quadrature.Samples(segment.Length, segment.MaxCurvature * segment.Length))
            {
                var point = segment.Start - origin + segment.Displacement(place);
                var swept = weight * point.Cross(PlanPoint.Towards(segment.HeadingAt(place))) / 2;
                (area, moment) = (area + swept, moment + (swept * 2 / 3 * point));
            }
        }

        return new(Math.Abs(area), area == 0 ? origin : origin + (1 / area * moment));
    }

    public Enclosure Without(Enclosure hole) =>
        new(Area - hole.Area, Centroid - (hole.Area / (Area - hole.Area) * (hole.Centroid - Centroid)));

    // A rounded centre makes an arc miss its end, and the corners are what was surveyed. Near a full circle they fix no radius.
    private static Segment ThroughItsEnds(Segment side) =>
        side.Kind == SegmentKind.Arc && Math.Abs(side.Sweep) < 1.5 * Math.PI ? Segments.Arc(side.Start, side.End, side.Sweep) : side;
}
