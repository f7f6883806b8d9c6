namespace CadBridge.CivilGeometry;

/// <summary>Parallel curves. Those of lines and arcs are exact.</summary>
public static class Offsets
{
    /// <summary>The parallel of a clothoid is no clothoid, so it is followed by clothoids that stay this close.</summary>
    public const double Tolerance = 1e-4;

    // Real files have kinks of a few seconds of arc, which are not corners.
    private const double NegligibleGap = 1e-3;

    /// <summary>A positive offset is to the right. At a corner the two sides are cut or extended until they meet.</summary>
    public static Chain Of(Chain chain, double offset)
    {
        GeometryException.Unless(double.IsFinite(offset), $"The offset must be a number.");
        List<Segment> parallel = [];
        PlanPoint? reached = null;
        foreach (var segment in chain.Segments.Where(segment => segment.Length > 0))
        {
            List<Segment> pieces = [.. Parallel(segment, offset)];

            // A gap that the chain has itself is no corner either.
            if (reached is { } end && parallel[^1].End.DistanceTo(pieces[0].Start) > end.DistanceTo(segment.Start) + NegligibleGap)
            {
                (parallel[^1], pieces[0]) = Meet(parallel[^1], pieces[0]);
            }

            parallel.AddRange(pieces);
            reached = segment.End;
        }

        return new(parallel);
    }

    private static IEnumerable<Segment> Parallel(Segment segment, double offset)
    {
        var scale = Math.Min(1 + (offset * segment.StartCurvature), 1 + (offset * segment.EndCurvature));
        GeometryException.Unless(
            scale > 1e-9, $"An offset of {Math.Abs(offset)} does not fit inside the curve of radius {1 / segment.MaxCurvature:0.###}.");
        var (start, end) = (segment.PointAt(0, offset), segment.PointAt(segment.Length, offset));
        if (segment.Kind != SegmentKind.Clothoid)
        {
            var curvature = segment.StartCurvature / scale;
            return [new(start, end, segment.Heading, segment.Length * scale, curvature, curvature)];
        }

        var fitted = Segments.Clothoid(start, segment.Heading, end, segment.EndHeading);
        var half = segment.Length / 2;
        return Math.Abs(segment.Sweep) < 1 && Follows(fitted, segment, offset)
            ? [fitted]
            : Parallel(segment.Between(0, half), offset).Concat(Parallel(segment.Between(half, segment.Length), offset));
    }

    private static bool Follows(Segment fitted, Segment original, double offset)
    {
        var line = new Chain([fitted]);
        return Enumerable.Range(1, 7).All(eighth =>
            line.Locate(original.PointAt(original.Length * eighth / 8, offset)) is { } place && Math.Abs(place.Offset) < Tolerance / 2);
    }

    // Newton's method, from the two ends that should touch.
    private static (Segment Before, Segment After) Meet(Segment before, Segment after)
    {
        var (end, start) = (before.Length, 0.0);
        bool IsNear() => end > 0 && start < after.Length && end - start < 100 * (before.Length + after.Length);
        for (var step = 0; step < 30 && IsNear(); step++)
        {
            var gap = after.PointAt(start) - before.PointAt(end);
            var (arriving, leaving) = (PlanPoint.Towards(before.HeadingAt(end)), PlanPoint.Towards(after.HeadingAt(start)));
            end += gap.Cross(leaving) / arriving.Cross(leaving);
            start += gap.Cross(arriving) / arriving.Cross(leaving);
        }

        GeometryException.Unless(
            IsNear() && before.PointAt(end).DistanceTo(after.PointAt(start)) < 1e-6,
            $"The offset cannot get round the corner or gap near {before.End}. Use a smaller offset, or a curve there.");
        return (before.Between(0, end), after.Between(start, after.Length));
    }
}
