// include: pipes
// include: sides
// A straight piece of a pipe's axis. Its sizes are outer ones, unless the wall is not known.
record PipeRun(ObjectId NetworkId, string Network, ObjectId PipeId, string Pipe,
    Point3d Start, Point3d End, double Width, double Height, bool HasWall)
{
    public Point2d From => new(Start.X, Start.Y);
    public Vector2d Plan => new(End.X - Start.X, End.Y - Start.Y);

    public Point3d At(double share) => Start + (End - Start) * share;

    public double ShareNearest(Point3d point) =>
        Plan.Length < 1e-9 ? 0 : Math.Clamp((new Point2d(point.X, point.Y) - From).DotProduct(Plan) / Plan.DotProduct(Plan), 0, 1);
}

double PlanDistance(Point3d first, Point3d second) => double.Hypot(first.X - second.X, first.Y - second.Y);

List<PipeRun> RunsOf(Pipe pipe)
{
    Require(double.IsFinite(pipe.StartPoint.Z + pipe.EndPoint.Z), $"It has no invert levels.");
    var wall = Try(() => pipe.WallThickness) as double?;
    var count = pipe.SubEntityType == PipeSubEntityType.Straight ? 1 : 32;
    var axis = count == 1 ? new[] { pipe.StartPoint, pipe.EndPoint }
        : Enumerable.Range(0, count + 1).Select(step => pipe.GetPointAtParam((double)step / count)).ToArray();
    Require(axis[^1].DistanceTo(pipe.EndPoint) < 0.001, $"Its curve cannot be followed.");
    return axis.Zip(axis.Skip(1), (start, end) => new PipeRun(pipe.NetworkId, pipe.NetworkName, pipe.ObjectId, pipe.Name, start, end,
        pipe.InnerDiameterOrWidth + 2 * (wall ?? 0), 2 * (HalfHeight(pipe) + (wall ?? 0)), wall != null)).ToList();
}

// The points on two axes that cross in plan, or else that are nearest in plan.
(Point3d first, Point3d second, bool cross) NearestPoints(PipeRun first, PipeRun second)
{
    var (skew, apart) = (Cross(first.Plan, second.Plan), second.From - first.From);
    var (share, otherShare) = (Cross(apart, second.Plan) / skew, Cross(apart, first.Plan) / skew);
    if (share is >= 0 and <= 1 && otherShare is >= 0 and <= 1) return (first.At(share), second.At(otherShare), true);

    // Of pipes side by side, the place with the least height between them.
    var pairs = new[] { first.Start, first.End }.Select(end => (end, second.At(second.ShareNearest(end))))
        .Concat(new[] { second.Start, second.End }.Select(end => (first.At(first.ShareNearest(end)), end)));
    var nearest = pairs.MinBy(pair => (Math.Round(PlanDistance(pair.Item1, pair.Item2), 6), Math.Abs(pair.Item1.Z - pair.Item2.Z)));
    return (nearest.Item1, nearest.Item2, false);
}

// The pairs from different networks whose boxes in plan come within a distance. Two networks can have one name.
IEnumerable<(PipeRun first, PipeRun second)> NearPairs(IEnumerable<PipeRun> runs, double distance)
{
    var boxes = runs.Select(run =>
    {
        var margin = (run.Width + distance) / 2;
        return (run, west: Math.Min(run.Start.X, run.End.X) - margin, east: Math.Max(run.Start.X, run.End.X) + margin,
            south: Math.Min(run.Start.Y, run.End.Y) - margin, north: Math.Max(run.Start.Y, run.End.Y) + margin);
    }).OrderBy(box => box.west).ToList();
    return boxes.SelectMany((box, index) => boxes.Skip(index + 1).TakeWhile(other => other.west <= box.east)
        .Where(other => other.run.NetworkId != box.run.NetworkId && other.south <= box.north && box.south <= other.north)
        .Select(other => ComesFirst(box.run, other.run) ? (box.run, other.run) : (other.run, box.run)));

    bool ComesFirst(PipeRun run, PipeRun other) => run.Network == other.Network
        ? run.NetworkId.Handle.Value < other.NetworkId.Handle.Value
        : string.CompareOrdinal(run.Network, other.Network) < 0;
}
