namespace CadBridge.CivilGeometry;

/// <summary>An arc or a clothoid of a corner, before it has a place. The curvatures have no sign.</summary>
/// <param name="Length">Null for the one arc that takes up the rest of the turn.</param>
public readonly record struct CornerPiece(double? Length, double StartCurvature, double EndCurvature);

/// <summary>Two tangents cut to the curve between them, which is made of arcs and clothoids that all turn one way.</summary>
public sealed record Corner(Segment Before, ImmutableArray<Segment> Curve, Segment After)
{
    /// <summary>With an arc that may have a clothoid at either end.</summary>
    public static Corner Round(Segment before, Segment after, double radius, double spiralIn = 0, double spiralOut = 0)
    {
        GeometryException.Unless(radius > 0 && spiralIn >= 0 && spiralOut >= 0, $"The radius must be above 0, and no spiral negative.");
        var curvature = 1 / radius;
        return Fit(before, after, [new(spiralIn, 0, curvature), new(null, curvature, curvature), new(spiralOut, curvature, 0)], 1e-6);
    }

    /// <param name="slack">By how much the curve may overrun a tangent or the turn, as it does when its sizes were rounded.</param>
    public static Corner Fit(Segment before, Segment after, IReadOnlyList<CornerPiece> pieces, double slack)
    {
        var deflection = Angles.Turn(before.Heading, after.Heading);
        GeometryException.Unless(Math.Abs(Math.Sin(deflection)) > 1e-9, $"The tangents are parallel, so no curve fits between them.");
        var givenTurn = pieces.Sum(piece => piece.Length * (piece.StartCurvature + piece.EndCurvature) / 2) ?? 0;
        var arcLength = (Math.Abs(deflection) - givenTurn) / pieces.Single(piece => piece.Length is null).StartCurvature;
        var (given, room) = (double.RadiansToDegrees(givenTurn), double.RadiansToDegrees(Math.Abs(deflection)));
        GeometryException.Unless(
            arcLength > -slack, $"The spirals leave no arc: they turn {given:0.###} degrees, and the tangents only {room:0.###}.");

        // The curve's shape is known, so it only has to slide along the first tangent until it ends on the second.
        var span = LayFrom(default)[^1].End;
        var (arriving, leaving) = (PlanPoint.Towards(before.Heading), PlanPoint.Towards(after.Heading));
        var remainder = after.Start - before.Start - span;
        var curveStart = remainder.Cross(leaving) / arriving.Cross(leaving);
        var curveEnd = remainder.Cross(arriving) / arriving.Cross(leaving);
        GeometryException.Unless(curveStart > -slack, $"The curve needs {-curveStart:0.###} more of the tangent before it.");
        GeometryException.Unless(
            curveEnd < after.Length + slack, $"The curve needs {curveEnd - after.Length:0.###} more of the tangent after it.");

        var shortened = before.Between(0, Math.Max(0, curveStart));
        return new(shortened, LayFrom(shortened.End), after.Between(Math.Min(curveEnd, after.Length), after.Length));

        ImmutableArray<Segment> LayFrom(PlanPoint start)
        {
            var (heading, sense) = (before.Heading, Math.Sign(deflection));
            List<Segment> laid = [];
            foreach (var (length, from, to) in pieces.Where(piece => (piece.Length ?? arcLength) > 1e-9))
            {
                laid.Add(Segments.From(start, heading, length ?? arcLength, sense * from, sense * to));
                (start, heading) = (laid[^1].End, laid[^1].EndHeading);
            }

            GeometryException.Unless(laid.Count > 0, $"The curve would have no length.");
            return [.. laid];
        }
    }
}
