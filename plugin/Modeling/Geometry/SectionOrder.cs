using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// The order of a loft's or a sweep's sections when a selector chose them. It follows from where they lie, and never from when
/// they were drawn. Each method gives indexes into its curves, or null where their places leave the order open.
/// </summary>
internal static class SectionOrder
{
    // Square turns count as turning back, whatever the rounding.
    private const double LeastCosine = 1e-6;

    // Sections in a ring show where an open loft starts only by a gap this much wider than any other.
    private const double ClearGap = 1.5;

    /// <summary>Through parallel planes, or from each centre to the nearest. Where both give an order, they must agree.</summary>
    public static int[]? OfLoft(IReadOnlyList<Curve> curves, bool closed, double tolerance)
    {
        Point3d[] centres = [.. curves.Select(curve => CentreOf(curve, tolerance))];
        if (curves.Count == (closed ? 3 : 2))
        {
            return LowEndFirst([.. Enumerable.Range(0, curves.Count)], centres);
        }

        var stack = closed ? null : LowEndFirst(Stack(curves, centres, tolerance), centres);
        var chain = Chain(centres, tolerance) is { } links && Leads(Array.ConvertAll(links, index => centres[index]), closed)
            ? LowEndFirst(links, centres)
            : null;
        return stack is not null && chain is not null && !stack.SequenceEqual(chain) ? null : stack ?? chain;
    }

    /// <summary>From the rail's start, each section by its centre or its point nearest to the rail, whichever is nearer.</summary>
    public static int[]? OfSweep(IReadOnlyList<Curve> curves, Curve rail, double tolerance)
    {
        var locator = new CurveLocator(rail);
        double StationOf(Curve curve)
        {
            var (t, _) = PlanarLoops.Outline(curve, tolerance).Prepend(CentreOf(curve, tolerance))
                .Select(locator.Closest).MinBy(foot => foot.Distance);
            return rail.IsClosed && rail.PointAt(t).DistanceTo(rail.PointAtStart) <= tolerance ? rail.Domain.T0 : t;
        }

        double[] stations = [.. curves.Select(StationOf)];
        int[] order = [.. Enumerable.Range(0, curves.Count).OrderBy(index => stations[index])];
        var places = Array.ConvertAll(order, index => rail.PointAt(stations[index]));
        return places.Zip(places.Skip(1)).All(pair => pair.First.DistanceTo(pair.Second) > tolerance) ? order : null;
    }

    private static Point3d CentreOf(Curve curve, double tolerance)
    {
        var origin = curve.PointAtStart;
        var sides = PlanarLoops.Lines(PlanarLoops.Outline(curve, tolerance));
        return Moments.Sum(sides.Select(side => Moments.At(side.PointAt(0.5) - origin, side.Length))).About(origin).Centroid;
    }

    // A line lies in many planes, so it takes one bent curve to say which they are.
    private static int[]? Stack(IReadOnlyList<Curve> curves, Point3d[] centres, double tolerance)
    {
        if (curves.Where(curve => !curve.IsLinear(tolerance)).MaxBy(curve => curve.GetBoundingBox(false).Diagonal.Length) is not { } bent
            || !bent.TryGetPlane(out var plane, tolerance)
            || curves.Where((curve, index) => !curve.IsInPlane(new(centres[index], plane.Normal), tolerance)).Any())
        {
            return null;
        }

        var heights = Array.ConvertAll(centres, plane.DistanceTo);
        int[] order = [.. Enumerable.Range(0, curves.Count).OrderBy(index => heights[index])];
        return order.Zip(order.Skip(1)).All(pair => heights[pair.Second] - heights[pair.First] > tolerance) ? order : null;
    }

    /// <summary>The shortest links that join all the points (Prim's method), unless they branch or two points coincide.</summary>
    private static int[]? Chain(Point3d[] points, double tolerance)
    {
        LinkedList<int> chain = new([0]);
        var waiting = Enumerable.Range(1, points.Length - 1).ToDictionary(index => index, index => points[index].DistanceTo(points[0]));
        while (waiting.Count > 0)
        {
            Interruption.Check();
            var (next, distance) = waiting.MinBy(entry => entry.Value);
            var toFirst = points[next].DistanceTo(points[chain.First!.Value]);
            var toLast = points[next].DistanceTo(points[chain.Last!.Value]);
            if (distance <= tolerance || Math.Min(toFirst, toLast) > distance)
            {
                return null;
            }

            _ = toFirst < toLast ? chain.AddFirst(next) : chain.AddLast(next);
            waiting.Remove(next);
            foreach (var (index, nearest) in waiting)
            {
                waiting[index] = Math.Min(nearest, points[index].DistanceTo(points[next]));
            }
        }

        return [.. chain];
    }

    /// <summary>Whether a path never turns back and, if open, has plain ends. A closed one may turn square, as four sections do.</summary>
    private static bool Leads(Point3d[] path, bool closed)
    {
        Vector3d[] steps = [.. path.Select((point, index) => path[(index + 1) % path.Length] - point)];
        double[] cosines = [.. steps.Select((step, index) => Math.Cos(Vector3d.VectorAngle(step, steps[(index + 1) % steps.Length])))];
        var isRing = cosines.All(cosine => cosine > -LeastCosine);
        return closed
            ? isRing
            : cosines[..^2].All(cosine => cosine > LeastCosine)
                && (!isRing || steps[^1].Length >= ClearGap * steps[..^1].Max(step => step.Length));
    }

    // Along the world axis on which the two ends differ most.
    private static int[]? LowEndFirst(int[]? order, Point3d[] centres)
    {
        if (order is null)
        {
            return null;
        }

        var span = centres[order[^1]] - centres[order[0]];
        return new[] { span.Z, span.Y, span.X }.MaxBy(Math.Abs) < 0 ? [.. Enumerable.Reverse(order)] : order;
    }
}
