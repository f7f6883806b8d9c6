using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Offsets that have an exact form: of arcs, and of polylines whose every side survives.</summary>
internal static class Offsets
{
    public static Curve Of(Curve curve, Vector3d normal, double distance, CornerStyle corners, double tolerance)
    {
        if (!curve.IsInPlane(new(curve.PointAtStart, normal), tolerance))
        {
            throw Kernel.NeedsLive("Offsetting a curve that does not lie in the offset plane");
        }

        if (curve.TryGetPolyline(out var polyline))
        {
            return OfPolyline(polyline, normal, distance, corners, tolerance);
        }

        if (!curve.TryGetArc(out var arc, 1e-10))
        {
            throw Kernel.NeedsLive("Offsetting anything but a line, polyline, arc or circle");
        }

        arc.Radius += Math.Sign(arc.Plane.Normal * normal) * distance;
        return arc.Radius > tolerance
            ? new ArcCurve(arc)
            : throw new CadException(
                Codes.GeometryFailed, "The offset reaches the centre of the arc. Use a smaller distance or the other side.");
    }

    private static Curve OfPolyline(Polyline polyline, Vector3d normal, double distance, CornerStyle corners, double tolerance)
    {
        Line[] sides = [.. polyline.GetSegments().Where(side => side.Length > 0)];
        if (sides.Length > 1 && corners is not (CornerStyle.Sharp or CornerStyle.Round))
        {
            throw Kernel.NeedsLive("An offset with corners other than sharp (1) or round (2)");
        }

        Vector3d Right(int index) => Vector3d.CrossProduct(sides[index].UnitTangent, normal);

        // Where a side's offset ends at the corner that it shares with a neighbour.
        Point3d End(int index, int neighbour, Point3d corner)
        {
            var wrapped = (neighbour + sides.Length) % sides.Length;
            var opens = distance * (neighbour - index) * (Vector3d.CrossProduct(Right(index), Right(wrapped)) * normal) > tolerance;
            return (wrapped != neighbour && !polyline.IsClosed) || (opens && corners == CornerStyle.Round)
                ? corner + (distance * Right(index))
                : corner + (distance / (1 + (Right(index) * Right(wrapped))) * (Right(index) + Right(wrapped)));
        }

        Line[] moved = [.. sides.Select((side, index) => new Line(End(index, index - 1, side.From), End(index, index + 1, side.To)))];
        if (moved.Zip(sides).Any(pair => !(pair.First.Direction * pair.Second.UnitTangent > tolerance)))
        {
            throw Kernel.NeedsLive("An offset so large that a side vanishes");
        }

        var result = Chain(moved, polyline.IsClosed);
        return PlanarLoops.Cross([polyline.ToPolylineCurve(), result], 0.99 * Math.Abs(distance), tolerance)
            ? throw Kernel.NeedsLive("An offset that must be trimmed where it meets itself")
            : result;
    }

    private static Curve Chain(Line[] sides, bool closed)
    {
        var chain = new PolyCurve();
        for (var index = 0; index < sides.Length; index++)
        {
            var (side, next) = (sides[index], sides[(index + 1) % sides.Length]);
            chain.Append(side);
            if (side.To != next.From && (closed || index < sides.Length - 1))
            {
                chain.Append(new Arc(side.To, side.Direction, next.From));
            }
        }

        return sides is [var only] ? new LineCurve(only) : chain.TryGetPolyline(out var polyline) ? polyline.ToPolylineCurve() : chain;
    }
}
