namespace CadBridge.CivilGeometry;

/// <summary>Finds where a point lies square to a segment.</summary>
internal static class Perpendiculars
{
    /// <summary>How far beyond an end a point still counts as square to it.</summary>
    public const double Slack = 1e-6;

    private const double MaxTurnPerSearch = 0.02;

    /// <summary>The distances along the segment at which it comes closest to the point.</summary>
    public static IEnumerable<double> Feet(Segment segment, PlanPoint point)
    {
        var fromStart = point - segment.Start;
        var tangent = PlanPoint.Towards(segment.Heading);
        IEnumerable<double> feet = segment.Kind switch
        {
            SegmentKind.Line => [fromStart.Dot(tangent)],
            SegmentKind.Arc => OnCircle(segment.StartCurvature, fromStart.Dot(tangent), tangent.Cross(fromStart)),
            _ => OnClothoid(segment, fromStart),
        };
        return feet.Where(foot => foot >= -Slack && foot <= segment.Length + Slack).Select(foot => Math.Clamp(foot, 0, segment.Length));
    }

    private static double[] OnCircle(double curvature, double ahead, double left)
    {
        var foot = Math.Atan2(ahead * curvature, 1 - (left * curvature)) / curvature;
        return [foot, foot + (Math.Tau / Math.Abs(curvature))];
    }

    private static IEnumerable<double> OnClothoid(Segment segment, PlanPoint fromStart)
    {
        double Ahead(double distance) => (fromStart - segment.Displacement(distance)).Dot(PlanPoint.Towards(segment.HeadingAt(distance)));

        var pieces = 1 + (int)(segment.MaxCurvature * segment.Length / MaxTurnPerSearch);
        var (from, aheadOfFrom) = (-Slack, Ahead(-Slack));
        for (var piece = 1; piece <= pieces; piece++)
        {
            var to = (segment.Length + Slack) * piece / pieces;
            var aheadOfTo = Ahead(to);
            if (aheadOfFrom >= 0 && aheadOfTo <= 0)
            {
                yield return Root(Ahead, (from, aheadOfFrom), (to, aheadOfTo));
            }

            (from, aheadOfFrom) = (to, aheadOfTo);
        }
    }

    // False position: the function is close to linear on so short a piece.
    public static double Root(Func<double, double> function, (double Place, double Value) above, (double Place, double Value) below)
    {
        var place = above.Place;
        for (var step = 0; step < 100 && above.Value != below.Value; step++)
        {
            place = above.Place + ((below.Place - above.Place) * above.Value / (above.Value - below.Value));
            var value = function(place);
            if (Math.Abs(value) < 1e-11)
            {
                break;
            }

            (above, below) = value > 0 ? ((place, value), below) : (above, (place, value));
        }

        return place;
    }
}
