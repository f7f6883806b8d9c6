using NetTopologySuite.Geometries;
using NetTopologySuite.Operation.Linemerge;

namespace CadBridge.CivilGeometry;

/// <param name="IsClosed">The last point leads back to the first, which is not repeated.</param>
public sealed record Contour(double Elevation, ImmutableArray<PlanPoint> Points, bool IsClosed);

/// <summary>
/// Where a surface meets levels. An edge that lies on a level is drawn once, so a flat area is outlined, and a peak that only
/// touches a level gives nothing. Lines end where more than two meet.
/// </summary>
public static class Contouring
{
    public const int MaxLevels = 10_000;

    /// <summary>Of all levels together. A piece is the part of a contour within one triangle.</summary>
    public const int MaxPieces = 5_000_000;

    // Three times 0.1 is not quite 0.3.
    private const double OnLevel = 1e-9;

    internal static double[] Levels(Tin tin, double interval)
    {
        GeometryException.Unless(interval > 0 && double.IsFinite(interval), $"The contour interval must be above 0.");
        var first = Math.Ceiling((tin.Statistics.Min.Z - OnLevel) / interval);
        var count = Math.Floor((tin.Statistics.Max.Z + OnLevel) / interval) - first + 1;
        GeometryException.Unless(
            count <= MaxLevels, $"An interval of {interval} gives {count} levels, and the limit is {MaxLevels}. Use a larger interval.");
        return [.. Enumerable.Range(0, (int)count).Select(step => Math.Round((first + step) * interval, 10) + 0.0)];
    }

    internal static ImmutableArray<Contour> At(Tin tin, double[] levels, CancellationToken cancellation)
    {
        GeometryException.Unless(levels.All(double.IsFinite), $"A contour needs an elevation.");
        return [.. levels.Zip(TrianglesAt(tin, levels), (level, met) => Trace(tin, level, met, cancellation)).SelectMany(lines => lines)];
    }

    private static List<int>[] TrianglesAt(Tin tin, double[] levels)
    {
        var (met, pieces) = (Array.ConvertAll(levels, _ => new List<int>()), 0);
        for (var index = 0; index < tin.TriangleCount; index++)
        {
            var triangle = tin[index];
            var found = Array.BinarySearch(levels, triangle.Lowest - OnLevel);
            for (var level = found < 0 ? ~found : found; level < levels.Length && levels[level] <= triangle.Highest + OnLevel; level++)
            {
                met[level].Add(index);
                pieces++;
            }

            if (pieces > MaxPieces)
            {
                throw new GeometryException($"The contours would have over {MaxPieces} pieces, which is the limit. Use a larger interval.");
            }
        }

        return met;
    }

    private static IEnumerable<Contour> Trace(Tin tin, double level, List<int> triangles, CancellationToken cancellation)
    {
        var merger = new LineMerger();
        HashSet<(PlanPoint, PlanPoint)> drawn = [];
        foreach (var triangle in triangles)
        {
            cancellation.ThrowIfCancellationRequested();
            if (Meetings(tin[triangle], level) is [var from, var to] && !drawn.Contains((to, from)) && drawn.Add((from, to)))
            {
                merger.Add(GeometryFactory.Default.CreateLineString([new(from.X, from.Y), new Coordinate(to.X, to.Y)]));
            }
        }

        return merger.GetMergedLineStrings().Cast<LineString>().Select(line =>
            new Contour(level, [.. line.Coordinates.Skip(line.IsClosed ? 1 : 0).Select(Coordinates.Plan)], line.IsClosed));
    }

    private static List<PlanPoint> Meetings(Triangle triangle, double level)
    {
        List<PlanPoint> meetings = new(3);
        for (var side = 0; side < 3; side++)
        {
            // From the lower end, so that both triangles of an edge find the very same point.
            var (from, to) = (triangle[side], triangle[side + 1]);
            var (low, high) = from.Z < to.Z ? (from, to) : (to, from);
            if (Math.Abs(from.Z - level) <= OnLevel)
            {
                meetings.Add(from.Plan);
            }
            else if (level - low.Z > OnLevel && high.Z - level > OnLevel)
            {
                meetings.Add(low.Towards(high, (level - low.Z) / (high.Z - low.Z)).Plan);
            }
        }

        return meetings;
    }
}
