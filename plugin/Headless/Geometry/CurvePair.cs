using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Intersects two curves: stretches that they share first, then single points by subdivision and Newton's method.</summary>
internal sealed class CurvePair(Curve firstCurve, Curve secondCurve, double tolerance)
{
    // Off centre, so that a symmetric pair of curves does not meet at a sample by chance.
    private static readonly double[] Samples = [0.382, 0.854, 0.146, 0.618, 0, 1];

    private readonly CurveLocator first = new(firstCurve.ToNurbsCurve());
    private readonly CurveLocator second = new(secondCurve.ToNurbsCurve());

    public CurveMeeting Meet()
    {
        var near = BoxPairs.Near(first.Hulls, second.Hulls, tolerance).ToList();
        var shared = near.Count == 0 ? [] : SharedStretches();
        bool IsShared(double t) => shared.Any(stretch => stretch.IncludesParameter(t)
            || AreOnePlace(first.Nurbs.PointAt(t), first.Nurbs.PointAt(stretch.T0))
            || AreOnePlace(first.Nurbs.PointAt(t), first.Nurbs.PointAt(stretch.T1)));
        var hits = near.Where(pair => !shared.Any(stretch => stretch.IncludesInterval(first.Pieces[pair.First].Domain)))
            .SelectMany(pair => Candidates(first.Pieces[pair.First], second.Pieces[pair.Second]))
            .Select(Sharpen)
            .Where(hit => hit.Gap <= tolerance && !IsShared(hit.Parameter))
            .OrderBy(hit => hit.Parameter);
        Curve[] overlaps = [.. shared.Select(stretch => stretch == first.Nurbs.Domain ? firstCurve.DuplicateCurve() : Stretch(stretch))];
        return new(Merged(hits), overlaps.Length > 1 ? Curve.JoinCurves(overlaps, tolerance) : overlaps);
    }

    private Curve Stretch(Interval range)
    {
        firstCurve.GetCurveParameterFromNurbsFormParameter(range.T0, out var from);
        firstCurve.GetCurveParameterFromNurbsFormParameter(range.T1, out var to);
        return firstCurve.Trim(from, to);
    }

    // Two smooth spans that share a stretch share it up to the end of one of them.
    private List<Interval> SharedStretches()
    {
        double[] marks = [.. Segments.Breaks(second.Nurbs).Select(t => first.Closest(second.Nurbs.PointAt(t)))
            .Where(foot => foot.Distance <= tolerance).Select(foot => foot.Parameter)
            .Concat(Segments.Breaks(first.Nurbs)).Distinct().Order()];
        List<Interval> shared = [];
        foreach (var range in marks.Zip(marks.Skip(1), (from, to) => new Interval(from, to)))
        {
            if (!Samples.All(share => second.Closest(first.Nurbs.PointAt(range.ParameterAt(share))).Distance <= tolerance))
            {
                continue;
            }

            if (shared.Count > 0 && shared[^1].T1 == range.T0)
            {
                shared[^1] = new(shared[^1].T0, range.T1);
            }
            else
            {
                shared.Add(range);
            }
        }

        return shared.FindAll(range => first.Nurbs.PointAt(range.T0).DistanceTo(first.Nurbs.PointAt(range.Mid)) > tolerance);
    }

    private IEnumerable<(double First, double Second)> Candidates(BezierSpan one, BezierSpan other)
    {
        var (s, t, distance) = Segments.Closest(new Line(one.Start, one.End), new Line(other.Start, other.End));
        var (bulge, otherBulge) = (one.Bulge(), other.Bulge());
        if (distance > tolerance + bulge + otherBulge)
        {
            return [];
        }

        if (bulge + otherBulge <= (tolerance / 4) + (10 * Bounds.Noise(one.Hull())))
        {
            return [(one.Domain.ParameterAt(s), other.Domain.ParameterAt(t))];
        }

        var (left, right) = (bulge > otherBulge ? one : other).Halves();
        return bulge > otherBulge
            ? Candidates(left, other).Concat(Candidates(right, other))
            : Candidates(one, left).Concat(Candidates(one, right));
    }

    private (double Parameter, double Gap) Sharpen((double First, double Second) guess)
    {
        var (s, t) = guess;
        double Gap(double one, double other) => first.Nurbs.PointAt(one).DistanceTo(second.Nurbs.PointAt(other));
        for (var step = 0; step < 60; step++)
        {
            var (here, there) = (first.Nurbs.DerivativeAt(s, 1), second.Nurbs.DerivativeAt(t, 1));
            var (normal, offset) = (Vector3d.CrossProduct(here[1], there[1]), there[0] - here[0]);
            var nextS = Math.Clamp(
                s + (Vector3d.CrossProduct(offset, there[1]) * normal / normal.SquareLength), first.Nurbs.Domain.T0, first.Nurbs.Domain.T1);
            var nextT = Math.Clamp(
                t + (Vector3d.CrossProduct(offset, here[1]) * normal / normal.SquareLength),
                second.Nurbs.Domain.T0,
                second.Nurbs.Domain.T1);
            if (normal.IsZero || Gap(nextS, nextT) >= Gap(s, t))
            {
                break;
            }

            (s, t) = (nextS, nextT);
        }

        var gap = Gap(s, t);
        return (s, gap <= tolerance ? gap : second.Closest(first.Nurbs.PointAt(s)).Distance);
    }

    // Curves that graze stay within tolerance for a while. That is one intersection, placed where they are closest.
    private List<Point3d> Merged(IEnumerable<(double Parameter, double Gap)> hits)
    {
        List<(Point3d Point, double Gap)> places = [];
        foreach (var (parameter, gap) in hits)
        {
            var point = first.Nurbs.PointAt(parameter);
            var known = places.Count == 0 ? -1
                : AreOnePlace(places[^1].Point, point) ? places.Count - 1 : AreOnePlace(places[0].Point, point) ? 0 : -1;
            if (known < 0)
            {
                places.Add((point, gap));
            }
            else if (gap < places[known].Gap)
            {
                places[known] = (point, gap);
            }
        }

        return places.ConvertAll(place => place.Point);
    }

    private bool AreOnePlace(Point3d one, Point3d other) => one.DistanceTo(other) <= tolerance || Samples.All(share =>
        one + (share * (other - one)) is var between
            && first.Closest(between).Distance <= 2 * tolerance
            && second.Closest(between).Distance <= 2 * tolerance);
}
