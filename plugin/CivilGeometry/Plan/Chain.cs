namespace CadBridge.CivilGeometry;

/// <summary>Segments in order, measured from the start of the first. A gap between two adds no length.</summary>
public sealed class Chain
{
    private const int MaxChordsPerSegment = 100_000;

    private readonly double[] starts;

    // The segments that have a length. One between repeated vertices has no direction.
    private readonly int[] directed;
    private readonly double[] directedStarts;

    public Chain(IEnumerable<Segment> segments)
    {
        Segments = [.. segments];
        starts = new double[Segments.Length + 1];
        for (var index = 0; index < Segments.Length; index++)
        {
            starts[index + 1] = starts[index] + Segments[index].Length;
        }

        directed = [.. Enumerable.Range(0, Segments.Length).Where(index => Segments[index].Length > 0)];
        directedStarts = Array.ConvertAll(directed, StartOf);
    }

    public ImmutableArray<Segment> Segments { get; }

    public double Length => starts[^1];

    public double StartOf(int segment) => starts[segment];

    /// <summary>A positive offset is to the right.</summary>
    public PlanPoint PointAt(double distance, double offset = 0)
    {
        var index = IndexAt(distance);
        return Segments[index].PointAt(distance == Length ? Segments[index].Length : distance - starts[index], offset);
    }

    public double HeadingAt(double distance)
    {
        var index = IndexAt(distance);
        return Segments[index].HeadingAt(distance - starts[index]);
    }

    /// <summary>The segment that a distance lies on. At a joint, the one ahead.</summary>
    public int IndexAt(double distance)
    {
        GeometryException.Unless(Segments.Length > 0, $"The line has no geometry yet.");
        var found = Array.BinarySearch(directedStarts, distance);
        return directed.Length > 0 ? directed[Math.Max(0, found >= 0 ? found : ~found - 1)] : 0;
    }

    /// <summary>The nearest place that is square to the point, or the corner that it faces. Null when it lies beyond the ends.</summary>
    public (double Distance, double Offset)? Locate(PlanPoint point)
    {
        (double Distance, double Offset)? best = null;

        // No part of a segment is nearer than its start less its length, so most need no search.
        var byReach = directed.Select(index => (Index: index, Reach: point.DistanceTo(Segments[index].Start) - Segments[index].Length));
        foreach (var (index, reach) in byReach.OrderBy(candidate => candidate.Reach))
        {
            if (best is { } nearest && reach > Math.Abs(nearest.Offset))
            {
                break;
            }

            foreach (var place in PlacesOn(index, point))
            {
                best = best is { } other && Math.Abs(other.Offset) <= Math.Abs(place.Offset) ? other : place;
            }
        }

        return best;
    }

    public Chain Between(double from, double to) => new(
        Segments
            .Zip(starts, (segment, start) => (segment, From: Math.Max(0, from - start), To: Math.Min(segment.Length, to - start)))
            .Where(part => part.To - part.From > 1e-9)
            .Select(part => part.segment.Between(part.From, part.To)));

    /// <summary>Points along the chain, joints included, whose chords stay within a tolerance of it.</summary>
    public IEnumerable<(double Distance, PlanPoint Point)> Flatten(double tolerance)
    {
        GeometryException.Unless(tolerance > 0, $"The tolerance must be above 0.");
        for (var index = 0; index < Segments.Length; index++)
        {
            var segment = Segments[index];
            var needed = Math.Ceiling(segment.Length * Math.Sqrt(segment.MaxCurvature / (8 * tolerance)));
            var chords = (int)Math.Clamp(needed, 1, MaxChordsPerSegment);
            for (var chord = 0; chord < chords; chord++)
            {
                var distance = segment.Length * chord / chords;
                yield return (starts[index] + distance, segment.PointAt(distance));
            }

            if (index == Segments.Length - 1 || segment.End.DistanceTo(Segments[index + 1].Start) > Perpendiculars.Slack)
            {
                yield return (starts[index + 1], segment.End);
            }
        }
    }

    private IEnumerable<(double Distance, double Offset)> PlacesOn(int index, PlanPoint point)
    {
        var segment = Segments[index];
        foreach (var foot in Perpendiculars.Feet(segment, point))
        {
            var across = point - segment.Start - segment.Displacement(foot);
            yield return (starts[index] + foot, across.Dot(PlanPoint.Towards(segment.HeadingAt(foot)).Right));
        }

        var order = Array.BinarySearch(directed, index);
        if (order == 0)
        {
            yield break;
        }

        // Outside a corner, a wedge of points is square to neither side.
        var (before, fromCorner) = (Segments[directed[order - 1]], point - segment.Start);
        var (arriving, leaving) = (PlanPoint.Towards(before.EndHeading), PlanPoint.Towards(segment.Heading));
        if ((point - before.End).Dot(arriving) > 0 && fromCorner.Dot(leaving) < 0)
        {
            yield return (starts[index], Math.CopySign(fromCorner.Length, fromCorner.Dot((arriving + leaving).Right)));
        }
    }
}
