namespace CadBridge.SitePictures;

internal sealed record Profile(string Name, GradeLine Line, bool IsGround, SKColor Colour);

/// <summary>Draws one profile. A design gets its grades, its PVIs and the lengths of its curves.</summary>
internal sealed class GradeDrawing(Sheet sheet, Site site, AlignmentItem alignment, View view)
{
    private const int ChordsPerCurve = 48;

    private static readonly float[] Gaps = [1.2f, 3.5f];
    private static readonly int[] Shifts = [0, -1, 1];

    public void Draw(Profile profile)
    {
        var pieces = Runs(profile.Line).SelectMany(view.Pieces).ToList();
        sheet.Stroke(pieces, profile.Colour, profile.IsGround ? 1.5f : 2.2f, profile.IsGround);
        if (profile.IsGround)
        {
            return;
        }

        sheet.Labels.ReserveLine(pieces);
        var pvis = profile.Line.Pvis;
        var curves = profile.Line.Pieces.Where(piece => piece.Pvi is not null).ToLookup(piece => piece.Pvi);
        for (var index = 0; index < pvis.Length; index++)
        {
            var (before, pvi, after) = (pvis[Math.Max(0, index - 1)], pvis[index], pvis[Math.Min(pvis.Length - 1, index + 1)]);
            var isSag = (Place(pvi) - Place(before)).Cross(Place(after) - Place(pvi)) > 0;
            DrawPvi(pvi, curves[pvi].FirstOrDefault(), isSag, profile.Colour);
            if (after.Station > pvi.Station && !pvi.GapAfter)
            {
                AddGrade(pvi, after, profile.Colour);
            }
        }
    }

    private static PlanPoint Place(Pvi pvi) => new(pvi.Station, pvi.Elevation);

    private static PlanPoint Place(GradePiece piece, double station) => new(station, piece.ElevationAt(station));

    // A gap or an overlap ends a run.
    private static List<List<PlanPoint>> Runs(GradeLine line)
    {
        List<List<PlanPoint>> runs = [];
        foreach (var (start, end, piece) in line.Stretches)
        {
            if (runs.Count == 0 || start > runs[^1][^1].X + Tin.Tolerance)
            {
                runs.Add([]);
            }

            var chords = piece.Pvi is null ? 1 : ChordsPerCurve;
            runs[^1].AddRange(Enumerable.Range(0, chords + 1).Select(chord => Place(piece, start + ((end - start) * chord / chords))));
        }

        return runs;
    }

    private void DrawPvi(Pvi pvi, GradePiece? curve, bool isSag, SKColor colour)
    {
        var station = Stationing.Text(Stationing.Displayed(pvi.Station, alignment.Equations), site.Units.IsMetric);
        var text = Invariant($"PVI {station}\nElev {pvi.Elevation:0.00}");
        if (curve is not null)
        {
            PlanPoint[] ends = [Place(curve, curve.Start), Place(curve, curve.End)];
            sheet.Stroke(view.Pieces([ends[0], Place(pvi), ends[1]]), colour.Tint(0.6), 0.8f);
            ends.Where(view.Window.Contains).ToList().ForEach(end => sheet.Ring(view.At(end), sheet.Em / 3.5f, colour));
            text += Invariant($"\nL {curve.Length:0.00} {site.Unit}") + (double.IsFinite(curve.K) ? Invariant($", K {curve.K:0.0}") : "");
        }

        if (view.Window.Contains(Place(pvi)))
        {
            // On the outside of the bend, where the line is not.
            var (at, outwards) = (view.At(Place(pvi)), isSag ? 1 : -1);
            sheet.Dot(at, sheet.Em / 4.5f, colour);
            var poses =
                from gap in Gaps
                from up in new[] { outwards, -outwards }
                from across in Shifts
                select new Pose(at, new(across, up), gap * sheet.Em);
            sheet.Labels.Add(new(LabelKind.Pvi, text, colour, poses, 0.8f) { HasLeader = true });
        }
    }

    private void AddGrade(Pvi first, Pvi second, SKColor colour)
    {
        foreach (var (start, end) in view.Pieces([Place(first), Place(second)]))
        {
            var poses = from gap in new[] { 4, sheet.Em } from side in Shifts[1..] select Pose.Along(start, end, side, gap);
            var text = Invariant($"{100 * GradeLine.Grade(first, second):+0.00;-0.00;0.00}%");
            sheet.Labels.Add(new(LabelKind.Grade, text, colour, poses) { MaxWidth = 1.5f * SKPoint.Distance(start, end) });
        }
    }
}
