namespace CadBridge.CivilGeometry;

public static class Crossings
{
    private const double Slack = 1e-6;
    private const double ChordTolerance = 0.01;

    /// <summary>The distances along a chain at which it crosses or touches the straight line between two points.</summary>
    public static IEnumerable<double> Of(Chain chain, PlanPoint from, PlanPoint to)
    {
        var (direction, length) = (PlanPoint.Towards((to - from).Heading), from.DistanceTo(to));
        double Side(PlanPoint point) => direction.Cross(point - from);
        bool IsBetweenEnds(double distance) => direction.Dot(chain.PointAt(distance) - from) is var along
            && along >= -Slack && along <= length + Slack;

        var near = Enumerable.Range(0, chain.Segments.Length)
            .Where(index => chain.Segments[index].Start.DistanceTo(from) <= chain.Segments[index].Length + length + Slack);
        return near
            .SelectMany(index => Roots(chain.Segments[index], Side).Select(distance => chain.StartOf(index) + distance))
            .Where(IsBetweenEnds)
            .DistinctBy(distance => Math.Round(distance, 5));
    }

    private static IEnumerable<double> Roots(Segment segment, Func<PlanPoint, double> side)
    {
        var samples = new Chain([segment]).Flatten(ChordTolerance).Select(sample => (sample.Distance, Side: side(sample.Point))).ToList();
        foreach (var (before, after) in samples.Zip(samples.Skip(1)).Where(pair => pair.First.Side * pair.Second.Side < 0))
        {
            var (above, below) = before.Side > 0 ? (before, after) : (after, before);
            yield return Perpendiculars.Root(distance => side(segment.PointAt(distance)), above, below);
        }

        foreach (var touching in samples.Where(sample => Math.Abs(sample.Side) <= Slack))
        {
            yield return touching.Distance;
        }
    }
}
