using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <param name="Tolerance">How far a triangle may lie from the shape.</param>
/// <param name="IsChecked">Each triangle is held against the shape. A picture does without.</param>
internal readonly record struct Fineness(double Tolerance, bool IsChecked)
{
    /// <summary>The most that one cell of a face turns from the last. In a picture, what is small may be coarse.</summary>
    public double MaxTurn => IsChecked ? Division.MaxTurn : 3 * Division.MaxTurn;
}

/// <summary>Divides a path into chords that stay near it.</summary>
internal static class Division
{
    /// <summary>The most that one chord turns from the last, which keeps a small hole round.</summary>
    public const double MaxTurn = Math.PI / 12;

    public const int MaxPoints = 2_000_000;
    private const int Probes = 6;
    private const int MaxHalvings = 10;

    /// <summary>Points along a curve, ends included.</summary>
    public static List<Point3d> Of(Curve curve, double tolerance, int atLeast = 1)
    {
        if (atLeast == 1 && curve.Degree == 1 && curve.TryGetPolyline(out var polyline))
        {
            return [.. polyline.Where((point, index) => index == 0 || point != polyline[index - 1])];
        }

        // The NURBS form has its joints at its knots, which an arc's own parameter does not.
        using var nurbs = curve.ToNurbsCurve();
        return Parameters([nurbs.PointAt], Segments.Breaks(nurbs), tolerance, MaxTurn, atLeast).ConvertAll(nurbs.PointAt);
    }

    /// <summary>Parameters that serve all the paths, the breaks among them.</summary>
    /// <param name="breaks">In order, with both ends. Each path is smooth between them.</param>
    public static List<double> Parameters(Func<double, Point3d>[] paths, double[] breaks, double tolerance, double maxTurn, int atLeast = 1)
    {
        List<double> parameters = [breaks[0]];
        void Reach(double to, int halvings)
        {
            var piece = new Interval(parameters[^1], to);
            if (halvings < MaxHalvings && paths.Any(path => Bulge(path, piece) > tolerance))
            {
                Reach(piece.Mid, halvings + 1);
                Reach(to, halvings + 1);
            }
            else
            {
                parameters.Add(to);
            }
        }

        foreach (var span in Spans(breaks))
        {
            Interruption.Check();
            var share = atLeast * span.Length / (breaks[^1] - breaks[0]);
            var needed = paths.Max(path => StepsFor(path, span, tolerance, maxTurn));
            var steps = Math.Max(1, Math.Ceiling(Math.Max(share, needed) - 1e-3));
            RequireRoomFor(parameters.Count + steps);
            for (var step = 1; step <= steps; step++)
            {
                Reach(span.ParameterAt(step / steps), halvings: 0);
            }
        }

        return parameters;
    }

    /// <summary>About how many <see cref="Parameters"/> there will be, at a cost that does not grow with their number.</summary>
    public static double Estimate(Func<double, Point3d>[] paths, double[] breaks, double tolerance) =>
        Spans(breaks).Sum(span => paths.Max(path => StepsFor(path, span, tolerance, MaxTurn)));

    public static void RequireRoomFor(double points)
    {
        if (!(points <= MaxPoints))
        {
            throw CadException.Invalid("Meshing it that finely would take over 2,000,000 points. Give a larger tolerance.");
        }
    }

    private static IEnumerable<Interval> Spans(double[] breaks) => breaks.Zip(breaks.Skip(1), (from, to) => new Interval(from, to));

    // A chord's distance from its path falls with the square of its length.
    private static double StepsFor(Func<double, Point3d> path, Interval span, double tolerance, double maxTurn)
    {
        var points = new Point3d[Probes + 1];
        for (var probe = 0; probe <= Probes; probe++)
        {
            points[probe] = path(span.ParameterAt((double)probe / Probes));
        }

        double bulge = 0, turn = 0;
        for (var probe = 1; probe < Probes; probe++)
        {
            var (before, after) = (points[probe] - points[probe - 1], points[probe + 1] - points[probe]);
            bulge = Math.Max(bulge, Segments.Distance(new(points[probe - 1], points[probe + 1]), points[probe]));
            turn += Math.Atan2(Vector3d.CrossProduct(before, after).Length, before * after);
        }

        // At a pole the path is one point, and its directions are noise.
        var isStill = bulge <= 100 * Bounds.Noise(new(points));
        return isStill ? 1 : Math.Max(Probes / 2.0 * Math.Sqrt(bulge / tolerance), 0.97 * turn * Probes / (Probes - 1) / maxTurn);
    }

    private static double Bulge(Func<double, Point3d> path, Interval piece)
    {
        var chord = new Line(path(piece.T0), path(piece.T1));
        double At(double share) => Segments.Distance(chord, path(piece.ParameterAt(share)));
        return Math.Max(At(0.5), Math.Max(At(0.25), At(0.75)));
    }
}
