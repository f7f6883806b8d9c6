using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Cubic interpolation with chord-length knots, so that both hosts draw the same curve.</summary>
internal static class Spline
{
    // The equations are diagonally dominant: each sweep at least halves the error.
    private const int Sweeps = 60;

    /// <param name="points">No two neighbours are equal, and a closed curve does not repeat its start.</param>
    public static NurbsCurve Through(IReadOnlyList<Point3d> points, bool closed)
    {
        var count = points.Count;
        int Wrap(int index) => ((index % count) + count) % count;
        Vector3d Chord(int index) =>
            closed || (index >= 0 && index < count - 1) ? points[Wrap(index + 1)] - points[Wrap(index)] : Vector3d.Zero;
        double Step(int index) => Chord(index).Length;
        Vector3d Slope(int index) => Chord(index) / Step(index);

        // Second derivatives at the points. Those at open ends stay zero.
        var bends = new Vector3d[count];
        for (var sweep = 0; sweep < Sweeps; sweep++)
        {
            for (var at = closed ? 0 : 1; at < (closed ? count : count - 1); at++)
            {
                var (before, after) = (Step(at - 1), Step(at));
                bends[at] =
                    ((6 * (Slope(at) - Slope(at - 1))) - (before * bends[Wrap(at - 1)]) - (after * bends[Wrap(at + 1)]))
                        / (2 * (before + after));
            }
        }

        Point3d Control(int index)
        {
            var at = closed ? Wrap(index) : Math.Clamp(index, 0, count - 1);
            var (before, after) = (Step(index - 1), Step(index));
            var tangent = closed || at < count - 1
                ? Slope(at) - (Step(at) * ((2 * bends[at]) + bends[Wrap(at + 1)]) / 6)
                : Slope(at - 1) + (Step(at - 1) * bends[at - 1] / 6);
            return points[at] + ((after - before) / 3 * tangent) - (before * after / 6 * bends[at]);
        }

        var curve = new NurbsCurve(3, closed ? count + 3 : count + 2);
        for (var index = 0; index < curve.Points.Count; index++)
        {
            curve.Points.SetPoint(index, Control(index - 1));
        }

        var knot = -Step(-2) - Step(-1);
        for (var index = 0; index < curve.Knots.Count; knot += Step(index - 2), index++)
        {
            curve.Knots[index] = knot;
        }

        return curve;
    }
}
