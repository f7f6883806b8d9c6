namespace CadBridge.CivilGeometry;

/// <summary>Elevations along a line: tangents between PVIs, and the vertical curves that round them.</summary>
public sealed class GradeLine
{
    private const double Slack = 1e-6;

    // Files round their stations, so that curves which touch can overlap by this much.
    private const double MaxOverlap = 0.01;

    private readonly double[] starts;

    /// <summary>Throws when stations fall, or curves overlap or reach past the ends.</summary>
    public GradeLine(ImmutableArray<Pvi> pvis)
    {
        GeometryException.Unless(
            pvis.All(pvi => double.IsFinite(pvi.Station + pvi.Elevation)), $"Each PVI needs a station and an elevation.");
        Pvis = pvis;
        Pieces = [.. Lay(pvis)];
        starts = [.. Pieces.Select(piece => piece.Start)];
    }

    public ImmutableArray<Pvi> Pvis { get; }

    /// <summary>In station order. Gaps and vertical steps have none.</summary>
    public ImmutableArray<GradePiece> Pieces { get; }

    /// <summary>The ends of every piece and every high or low point, among which are the extremes.</summary>
    public IEnumerable<double> KeyElevations => Pieces.SelectMany(piece =>
        new[] { piece.Start, piece.End, piece.LevelStation ?? piece.Start }.Select(piece.ElevationAt));

    /// <summary>Null beyond the ends and in a gap. At a joint, the piece ahead.</summary>
    public GradePiece? PieceAt(double station)
    {
        var found = Array.BinarySearch(starts, station);
        var index = found >= 0 ? found : Math.Max(0, ~found - 1);
        return Pieces.Skip(index).Take(2).FirstOrDefault(piece => station >= piece.Start - Slack && station <= piece.End + Slack);
    }

    public double? ElevationAt(double station) => PieceAt(station)?.ElevationAt(station);

    /// <summary>The grade from one PVI to the next.</summary>
    public static double Grade(Pvi from, Pvi to) => (to.Elevation - from.Elevation) / (to.Station - from.Station);

    private static IEnumerable<GradePiece> Lay(ImmutableArray<Pvi> pvis)
    {
        GradePiece? behind = null;
        for (var index = 1; index < pvis.Length; index++)
        {
            var (from, to) = (pvis[index - 1], pvis[index]);
            GeometryException.Unless(to.Station >= from.Station, $"Stations must rise, but {to.Station} follows {from.Station}.");
            var ahead = CurveAt(pvis, index);
            var (start, end) = (behind?.End ?? from.Station, ahead?.Start ?? to.Station);
            GeometryException.Unless(
                start <= end + MaxOverlap, $"The curves between stations {from.Station} and {to.Station} overlap by {start - end:0.###}.");
            if (end - start > 1e-9 && !from.GapAfter)
            {
                var grade = Grade(from, to);
                yield return new(start, end, from.Elevation + (grade * (start - from.Station)), grade, grade);
            }

            if ((behind = ahead) is not null)
            {
                yield return behind;
            }
        }
    }

    private static GradePiece? CurveAt(ImmutableArray<Pvi> pvis, int index)
    {
        var pvi = pvis[index];
        if (pvi.Curve == VerticalCurveKind.None || index == pvis.Length - 1)
        {
            return null;
        }

        var (gradeIn, gradeOut) = (Grade(pvis[index - 1], pvi), Grade(pvi, pvis[index + 1]));
        GeometryException.Unless(double.IsFinite(gradeIn + gradeOut), $"The curve at station {pvi.Station} has no tangent on one side.");
        return GradePiece.Around(pvi, gradeIn, gradeOut) is { Length: > 0 } curve ? curve : null;
    }
}
