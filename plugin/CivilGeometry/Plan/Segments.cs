namespace CadBridge.CivilGeometry;

/// <summary>The ways in which drawings and files define a segment.</summary>
public static class Segments
{
    // Integration costs time in proportion to the turn, and no road winds further.
    private const double MaxClothoidTurn = 4 * Math.Tau;

    public static Segment Line(PlanPoint start, PlanPoint end) => new(start, end, (end - start).Heading, start.DistanceTo(end), 0, 0);

    /// <summary>A line, arc or clothoid whose end is computed.</summary>
    public static Segment From(PlanPoint start, double heading, double length, double startCurvature, double endCurvature)
    {
        var open = new Segment(start, start, heading, length, startCurvature, endCurvature);
        GeometryException.Unless(length > 0 && double.IsFinite(length + heading), $"A curve needs a direction and a length above 0.");
        GeometryException.Unless(open.MaxCurvature * length <= 2 * MaxClothoidTurn, $"The radius is too small for a length of {length}.");

        // A line takes its direction from its ends, so it cannot find its own.
        var span = open.Kind == SegmentKind.Line ? length * PlanPoint.Towards(heading) : open.Displacement(length);
        return open with { End = start + span };
    }

    /// <summary>An arc by its ends and the angle that it turns, left being positive. With no turn it is a line.</summary>
    public static Segment Arc(PlanPoint start, PlanPoint end, double sweep)
    {
        var chord = end - start;
        if (Math.Abs(sweep) < 1e-12 || chord.Length == 0)
        {
            return Line(start, end);
        }

        var curvature = 2 * Math.Sin(sweep / 2) / chord.Length;
        return new(start, end, chord.Heading - (sweep / 2), sweep / curvature, curvature, curvature);
    }

    /// <summary>An arc about a centre, with the radius of its start. Ends that coincide make a full circle.</summary>
    public static Segment ArcAbout(PlanPoint centre, PlanPoint start, PlanPoint end, bool clockwise)
    {
        var (from, to) = (start - centre, end - centre);
        GeometryException.Unless(from.Length > 0, $"The arc has no radius.");
        var sense = clockwise ? -1 : 1;
        var turn = Angles.Normalised(sense * Math.Atan2(from.Cross(to), from.Dot(to)));
        var curvature = sense / from.Length;
        return new(start, end, from.Heading + (sense * Math.PI / 2), (start == end ? Math.Tau : turn) * from.Length, curvature, curvature);
    }

    public static Segment ArcThrough(PlanPoint start, PlanPoint middle, PlanPoint end)
    {
        var (first, second) = (middle - start, end - middle);
        var isBent = Math.Abs(first.Cross(second)) > 1e-12 * first.Length * second.Length;
        GeometryException.Unless(isBent, $"The three points of an arc cannot lie on one line.");
        return Arc(start, end, 2 * Math.Atan2(first.Cross(second), first.Dot(second)));
    }

    /// <summary>The one clothoid, of less than a turn, that has these ends and headings.</summary>
    public static Segment Clothoid(PlanPoint start, double startHeading, PlanPoint end, double endHeading)
    {
        var chord = end - start;
        var (lean, endLean) = (Angles.Turn(chord.Heading, startHeading), Angles.Turn(chord.Heading, endHeading));
        var sweep = endLean - lean;

        // At a share t of the way, the heading from the chord is lean + (sweep - bend) t + bend t².
        // Newton's method finds the bend that brings the curve back to the chord.
        var bend = 3 * (lean + endLean);
        double along = 0, across = 0;
        for (var step = 0; step < 20; step++)
        {
            double slope = 0;
            (along, across) = (0, 0);
            foreach (var (t, weight) in Quadrature.Samples(1, Math.Abs(sweep) + Math.Min(Math.Abs(bend), MaxClothoidTurn)))
            {
                var (sin, cos) = Math.SinCos(lean + ((sweep - bend) * t) + (bend * t * t));
                (along, across, slope) = (along + (weight * cos), across + (weight * sin), slope + (weight * cos * t * (t - 1)));
            }

            bend -= across / slope;
        }

        GeometryException.Unless(chord.Length > 0 && along > 0 && Math.Abs(across) < 1e-12, $"No clothoid joins these ends and tangents.");
        var length = chord.Length / along;
        return new(start, end, startHeading, length, (sweep - bend) / length, (sweep + bend) / length);
    }
}
