namespace CadBridge.CivilGeometry;

/// <summary>Lays lines on a surface.</summary>
internal static class Draping
{
    // On ground of 2 in 1, chords this close to a curve give its elevations within 0.001.
    private const double ChordTolerance = 5e-4;

    public static ImmutableArray<Pvi> Sample(Tin tin, Chain chain, CancellationToken cancellation)
    {
        List<Pvi> ground = [];
        var reached = double.NegativeInfinity;
        foreach (var (start, end) in Stretches(tin, chain, cancellation).Where(stretch => stretch.End.Station > reached))
        {
            if (start.Station > reached + Tin.Tolerance)
            {
                if (ground.Count > 0)
                {
                    ground[^1] = ground[^1] with { GapAfter = true };
                }

                ground.Add(start);
            }
            else if (start.Station > reached - Tin.Tolerance && Math.Abs(start.Elevation - ground[^1].Elevation) > ChordTolerance)
            {
                // A wall in the surface, or a jump in the chain.
                ground.Add(start with { Station = ground[^1].Station });
            }

            if (end.Station > ground[^1].Station + (Tin.Tolerance / 2))
            {
                ground.Add(end);
            }

            reached = end.Station;
        }

        return [.. ground];
    }

    /// <summary>The part of a line within each triangle, in order. Where it follows an edge, both triangles have it.</summary>
    public static IEnumerable<Passage> Passages(Tin tin, PlanPoint from, PlanPoint to) => tin.Index.Along(from, to)
        .Select(triangle => Through(tin, triangle, from, to))
        .OfType<Passage>()
        .OrderBy(passage => passage.Start.Station);

    private static IEnumerable<(Pvi Start, Pvi End)> Stretches(Tin tin, Chain chain, CancellationToken cancellation)
    {
        var points = chain.Flatten(ChordTolerance).ToList();
        points.ForEach(point => Coordinates.Check(point.Point.At(0)));
        foreach (var (from, to) in points.Zip(points.Skip(1)).Where(chord => chord.Second.Distance > chord.First.Distance))
        {
            cancellation.ThrowIfCancellationRequested();
            var length = from.Point.DistanceTo(to.Point);
            Pvi OnChain(Pvi onChord) => onChord with { Station = double.Lerp(from.Distance, to.Distance, onChord.Station / length) };
            foreach (var passage in Passages(tin, from.Point, to.Point))
            {
                yield return (OnChain(passage.Start), OnChain(passage.End));
            }
        }
    }

    private static Passage? Through(Tin tin, int index, PlanPoint from, PlanPoint to)
    {
        var (triangle, length) = (tin[index], from.DistanceTo(to));
        var direction = 1 / length * (to - from);

        // X runs along the line, and Y to its left.
        SpacePoint Local(SpacePoint corner)
        {
            var left = direction.Cross(corner.Plan - from);
            return new(direction.Dot(corner.Plan - from), Math.Abs(left) <= Tin.Tolerance ? 0 : left, corner.Z);
        }

        SpacePoint entry = new(double.PositiveInfinity, 0, 0), exit = new(double.NegativeInfinity, 0, 0);
        for (var side = 0; side < 3; side++)
        {
            var (first, second) = (Local(triangle[side]), Local(triangle[side + 1]));
            if (first.Y == 0 || first.Y * second.Y < 0)
            {
                var meeting = first.Y == 0 ? first : first.Towards(second, first.Y / (first.Y - second.Y));
                (entry, exit) = (meeting.X < entry.X ? meeting : entry, meeting.X > exit.X ? meeting : exit);
            }
        }

        Pvi At(double station) => new(station, entry.Towards(exit, Math.Clamp((station - entry.X) / (exit.X - entry.X), 0, 1)).Z);
        var (start, end) = (entry.X < Tin.Tolerance ? 0 : entry.X, exit.X > length - Tin.Tolerance ? length : exit.X);
        var isWithin = Math.Min(exit.X, length) - Math.Max(entry.X, 0) > Tin.Tolerance / 100 && end > start;
        return isWithin ? new(index, At(start), At(end)) : null;
    }

    /// <param name="Start">Its station is the distance along the line.</param>
    internal sealed record Passage(int Triangle, Pvi Start, Pvi End);
}
