namespace CadBridge.CivilGeometry;

/// <summary>Two tangents cut to the curve between them: an arc, with or without a clothoid at either end.</summary>
public sealed record Corner(Segment Before, ImmutableArray<Segment> Curve, Segment After)
{
    private const double Slack = 1e-6;

    public static Corner Round(Segment before, Segment after, double radius, double spiralIn = 0, double spiralOut = 0)
    {
        GeometryException.Unless(radius > 0 && spiralIn >= 0 && spiralOut >= 0, $"The radius must be above 0, and no spiral negative.");
        var deflection = Angles.Turn(before.Heading, after.Heading);
        GeometryException.Unless(Math.Abs(Math.Sin(deflection)) > 1e-9, $"The tangents are parallel, so no curve fits between them.");
        var arcLength = (Math.Abs(deflection) * radius) - ((spiralIn + spiralOut) / 2);
        GeometryException.Unless(
            arcLength > -Slack, $"The spirals leave no arc. Together they must be under {2 * radius * Math.Abs(deflection):0.###}.");

        var curvature = Math.Sign(deflection) / radius;
        (double Length, double From, double To)[] pieces =
            [(spiralIn, 0, curvature), (arcLength, curvature, curvature), (spiralOut, curvature, 0)];

        // The curve's shape is known, so it only has to slide along the first tangent until it ends on the second.
        var span = Lay(pieces, default, before.Heading)[^1].End;
        var (arriving, leaving) = (PlanPoint.Towards(before.Heading), PlanPoint.Towards(after.Heading));
        var remainder = after.Start - before.Start - span;
        var curveStart = remainder.Cross(leaving) / arriving.Cross(leaving);
        var curveEnd = remainder.Cross(arriving) / arriving.Cross(leaving);
        GeometryException.Unless(curveStart > -Slack, $"The curve needs {-curveStart:0.###} more of the tangent before it.");
        GeometryException.Unless(
            curveEnd < after.Length + Slack, $"The curve needs {curveEnd - after.Length:0.###} more of the tangent after it.");

        var shortened = before.Between(0, Math.Max(0, curveStart));
        return new(shortened, Lay(pieces, shortened.End, before.Heading), after.Between(Math.Min(curveEnd, after.Length), after.Length));
    }

    private static ImmutableArray<Segment> Lay((double Length, double From, double To)[] pieces, PlanPoint start, double heading)
    {
        List<Segment> laid = [];
        foreach (var (length, from, to) in pieces.Where(piece => piece.Length > 1e-9))
        {
            laid.Add(Segments.From(start, heading, length, from, to));
            (start, heading) = (laid[^1].End, laid[^1].EndHeading);
        }

        GeometryException.Unless(laid.Count > 0, $"The curve would have no length.");
        return [.. laid];
    }
}
