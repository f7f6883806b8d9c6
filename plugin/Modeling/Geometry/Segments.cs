using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Straight segments, and curves taken apart into simpler pieces.</summary>
internal static class Segments
{
    /// <summary>Where a segment, which may have no length, comes closest to a point: from 0 to 1.</summary>
    public static double Closest(Line segment, Point3d point) => segment.Direction.SquareLength > 0
        ? Math.Clamp((point - segment.From) * segment.Direction / segment.Direction.SquareLength, 0, 1)
        : 0;

    public static double Distance(Line segment, Point3d point) => point.DistanceTo(segment.PointAt(Closest(segment, point)));

    /// <summary>Where two segments come closest to each other.</summary>
    public static (double First, double Second, double Distance) Closest(Line first, Line second)
    {
        var normal = Vector3d.CrossProduct(first.Direction, second.Direction);
        var crossing = normal.SquareLength > 0
            ? Math.Clamp(Vector3d.CrossProduct(second.From - first.From, second.Direction) * normal / normal.SquareLength, 0, 1)
            : 0;
        var onSecond = Closest(second, first.PointAt(crossing));
        var onFirst = Closest(first, second.PointAt(onSecond));
        return (onFirst, onSecond, first.PointAt(onFirst).DistanceTo(second.PointAt(onSecond)));
    }

    /// <summary>Whether a curve stays within a tolerance of an endless line.</summary>
    public static bool RunsAlong(Curve curve, Line line, double tolerance) =>
        curve.ToNurbsCurve().Points.All(control => line.DistanceTo(control.Location, false) <= tolerance);

    /// <summary>Points along a curve, ends included, whose polyline stays within a tolerance of it.</summary>
    public static List<Point3d> Flatten(Curve curve, double tolerance) => curve.Degree == 1 && curve.TryGetPolyline(out var polyline)
        ? [.. polyline]
        : [curve.PointAtStart, .. BezierSpan.Of(curve).SelectMany(span => span.Flattened(tolerance)).Select(span => span.End)];

    /// <summary>The parameters that bound a curve's spans, ends included.</summary>
    public static double[] Breaks(Curve curve) => curve is PolyCurve chain
        ? [chain.Domain.T0, .. Enumerable.Range(0, chain.SegmentCount).SelectMany(index =>
            Breaks(chain.SegmentCurve(index)).Skip(1).Select(t =>
                chain.SegmentDomain(index).ParameterAt(chain.SegmentCurve(index).Domain.NormalizedParameterAt(t))))]
        : curve is PolylineCurve polyline
        ? [.. Enumerable.Range(0, polyline.PointCount).Select(polyline.Parameter)]
        : [.. (curve is NurbsCurve nurbs ? nurbs.Knots : curve.ToNurbsCurve().Knots)
            .Where(knot => curve.Domain.IncludesParameter(knot, true)).Prepend(curve.Domain.T0).Append(curve.Domain.T1).Distinct()];

    /// <summary>A curve cut at parameters, but not so near its ends or each other that a piece would be shorter than a tolerance.</summary>
    public static List<Curve> CutAt(Curve curve, IEnumerable<double> parameters, double tolerance)
    {
        List<double> cuts = [curve.Domain.T0];
        foreach (var t in parameters.Where(t => IsBetweenEnds(curve, t, tolerance)).Order())
        {
            cuts.AddRange(AreApart(curve, cuts[^1], t, tolerance) ? [t] : []);
        }

        return cuts.Count == 1
            ? [curve.DuplicateCurve()]
            : [.. cuts.Zip([.. cuts.Skip(1), curve.Domain.T1], (from, to) => curve.Trim(from, to))];
    }

    public static bool IsBetweenEnds(Curve curve, double t, double tolerance) =>
        AreApart(curve, curve.Domain.T0, t, tolerance) && AreApart(curve, t, curve.Domain.T1, tolerance);

    /// <summary>A curve cut at its joints and corners.</summary>
    public static List<Curve> Smooth(Curve curve)
    {
        if (curve is PolyCurve chain)
        {
            return [.. chain.Explode().SelectMany(Smooth)];
        }

        if (curve.Degree == 1 && curve.TryGetPolyline(out var polyline))
        {
            return [.. polyline.GetSegments().Where(line => line.Length > 0).Select(line => new LineCurve(line))];
        }

        List<Curve> pieces = [];
        var from = curve.Domain.T0;
        while (curve.GetNextDiscontinuity(Continuity.G1_continuous, from, curve.Domain.T1, out var corner))
        {
            pieces.Add(curve.Trim(from, corner));
            from = corner;
        }

        return [.. pieces, pieces.Count == 0 ? curve.DuplicateCurve() : curve.Trim(from, curve.Domain.T1)];
    }

    private static bool AreApart(Curve curve, double from, double to, double tolerance) =>
        new BoundingBox([curve.PointAt(from), curve.PointAt((from + to) / 2), curve.PointAt(to)]).Diagonal.Length > tolerance;
}
