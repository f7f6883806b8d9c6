namespace CadBridge.CivilGeometry;

/// <summary>A stretch on which a curve reaches into another, or past a PVI, so that no one elevation holds there.</summary>
public readonly record struct CurveOverlap(double Start, double End);

/// <summary>The part of a piece that lies in no overlap.</summary>
public readonly record struct GradeStretch(double Start, double End, GradePiece Piece);

/// <summary>Elevations along a line: tangents between PVIs, and the vertical curves that round them.</summary>
public sealed class GradeLine
{
    private const double Slack = 1e-6;

    // Files round their stations, so that curves which touch can overlap by this much.
    private const double MaxRounding = 0.01;

    private static readonly Comparer<CurveOverlap> ByEnd =
        Comparer<CurveOverlap>.Create((first, second) => first.End.CompareTo(second.End));

    private readonly double[] starts;

    /// <summary>Throws when stations fall.</summary>
    public GradeLine(ImmutableArray<Pvi> pvis)
    {
        GeometryException.Unless(
            pvis.All(pvi => double.IsFinite(pvi.Station + pvi.Elevation)), $"Each PVI needs a station and an elevation.");
        List<CurveOverlap> overlaps = [];
        Pvis = pvis;
        Pieces = [.. Lay(pvis, overlaps)];
        Overlaps = Merged(overlaps);
        Stretches = [.. Pieces.SelectMany(OutsideOverlaps)];
        starts = [.. Stretches.Select(stretch => stretch.Start)];
    }

    public ImmutableArray<Pvi> Pvis { get; }

    /// <summary>Each tangent and curve, whole, in the order of the PVIs. Gaps and vertical steps have none.</summary>
    public ImmutableArray<GradePiece> Pieces { get; }

    /// <summary>In station order. Some programs let a design have them.</summary>
    public ImmutableArray<CurveOverlap> Overlaps { get; }

    /// <summary>Where there is an elevation, in station order.</summary>
    public ImmutableArray<GradeStretch> Stretches { get; }

    /// <summary>The ends of every piece and every high or low point, among which are the extremes.</summary>
    public IEnumerable<double> KeyElevations => Pieces.SelectMany(piece => KeyElevationsOf(new(piece.Start, piece.End, piece)));

    /// <summary>Null if it could lie in an overlap.</summary>
    public double? Lowest => IfCertain(KeyElevations.Min());

    public double? Highest => IfCertain(KeyElevations.Max());

    /// <summary>Null beyond the ends, in a gap and in an overlap. At a joint, the piece ahead.</summary>
    public GradePiece? PieceAt(double station)
    {
        var found = Array.BinarySearch(starts, station);
        var index = found >= 0 ? found : Math.Max(0, ~found - 1);
        return Stretches.Skip(index).Take(2).FirstOrDefault(each => station >= each.Start - Slack && station <= each.End + Slack).Piece;
    }

    public double? ElevationAt(double station) => PieceAt(station)?.ElevationAt(station);

    /// <summary>The line with other PVIs. It may keep or lessen an overlap, but gets no new one.</summary>
    public GradeLine With(ImmutableArray<Pvi> pvis)
    {
        var line = new GradeLine(pvis);
        foreach (var (start, end) in line.Overlaps)
        {
            GeometryException.Unless(
                Overlaps.Any(old => old.Start <= start + Slack && old.End >= end - Slack),
                $"The curves would overlap by {end - start:0.###}, from station {start:0.###} to {end:0.###}.");
        }

        return line;
    }

    /// <summary>The grade from one PVI to the next.</summary>
    public static double Grade(Pvi from, Pvi to) => (to.Elevation - from.Elevation) / (to.Station - from.Station);

    private static IEnumerable<GradePiece> Lay(ImmutableArray<Pvi> pvis, List<CurveOverlap> overlaps)
    {
        GradePiece? behind = null;
        for (var index = 1; index < pvis.Length; index++)
        {
            var (from, to) = (pvis[index - 1], pvis[index]);
            GeometryException.Unless(to.Station >= from.Station, $"Stations must rise, but {to.Station} follows {from.Station}.");
            var ahead = CurveAt(pvis, index);
            var (start, end) = (behind?.End ?? from.Station, ahead?.Start ?? to.Station);
            if (start > end + MaxRounding)
            {
                overlaps.Add(new(end, start));
            }
            else if (end - start > 1e-9 && !from.GapAfter)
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

    private static ImmutableArray<CurveOverlap> Merged(List<CurveOverlap> overlaps)
    {
        List<CurveOverlap> merged = [];
        foreach (var overlap in overlaps.OrderBy(overlap => overlap.Start))
        {
            if (merged.Count > 0 && overlap.Start <= merged[^1].End)
            {
                merged[^1] = merged[^1] with { End = Math.Max(merged[^1].End, overlap.End) };
            }
            else
            {
                merged.Add(overlap);
            }
        }

        return [.. merged];
    }

    private static IEnumerable<double> KeyElevationsOf(GradeStretch stretch) =>
        new[] { stretch.Start, stretch.End, Math.Clamp(stretch.Piece.LevelStation ?? stretch.Start, stretch.Start, stretch.End) }
            .Select(stretch.Piece.ElevationAt);

    private IEnumerable<GradeStretch> OutsideOverlaps(GradePiece piece)
    {
        var start = piece.Start;
        var found = Overlaps.BinarySearch(new(start, start), ByEnd);
        for (var index = found < 0 ? ~found : found + 1; index < Overlaps.Length && Overlaps[index].Start < piece.End; index++)
        {
            if (Overlaps[index].Start > start)
            {
                yield return new(start, Overlaps[index].Start, piece);
            }

            start = Overlaps[index].End;
        }

        if (piece.End > start)
        {
            yield return new(start, piece.End, piece);
        }
    }

    private double? IfCertain(double elevation) =>
        Overlaps.IsEmpty || Stretches.SelectMany(KeyElevationsOf).Contains(elevation) ? elevation : null;
}
