using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Rounds the corners of a polyline with arcs.</summary>
internal static class Corners
{
    public static Curve Fillet(Polyline polyline, double radius, double tolerance)
    {
        Line[] sides = [.. polyline.GetSegments().Where(side => side.Length > 0)];

        // How far an arc reaches back from the corner at which each side starts.
        double Setback(int index) => polyline.IsClosed || (index > 0 && index < sides.Length)
            ? radius * Math.Tan(Turn(sides[(index + sides.Length - 1) % sides.Length].Direction, sides[index % sides.Length].Direction) / 2)
            : 0;
        var rounded = new PolyCurve();
        for (var index = 0; index < sides.Length; index++)
        {
            var (side, following) = (sides[index], sides[(index + 1) % sides.Length]);
            var (lead, trail) = (Setback(index), Setback(index + 1));
            var straight = side.Length - lead - trail;
            if (straight < -tolerance / 1000)
            {
                throw CadException.Invalid(FormattableString.Invariant(
                    $"The radius does not fit on segment {index}, which takes at most {radius * side.Length / (lead + trail)}."));
            }

            var end = side.To - (trail * side.UnitTangent);
            if (straight > tolerance / 1000)
            {
                rounded.Append(new Line(side.From + (lead * side.UnitTangent), end));
            }

            if (trail > tolerance / 1000)
            {
                rounded.Append(new Arc(end, side.UnitTangent, following.From + (trail * following.UnitTangent)));
            }
        }

        return rounded;
    }

    // Unlike an arc cosine, this keeps its digits for slight turns.
    private static double Turn(Vector3d from, Vector3d to) => Math.Atan2(Vector3d.CrossProduct(from, to).Length, from * to);
}
