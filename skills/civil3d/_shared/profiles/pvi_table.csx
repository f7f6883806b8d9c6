// include: paging
// include: pvi_list
// include: roots
// include: stations
object PviTable(Alignment alignment, Profile profile, int skip, int limit)
{
    var pvis = PvisOf(profile);
    return Page(Enumerable.Range(0, pvis.Count), skip, limit, index => pvis[index].Station, index =>
    {
        var pvi = pvis[index];
        var (gradeIn, gradeOut) = GradesAt(pvis, index);
        var change = GradeChangeAt(pvis, index);
        var hasCurve = pvi.CurveLength > 0;
        return new
        {
            pvi.Station,
            label = StationLabel(alignment, pvi.Station),
            pvi.Elevation,
            gradeInPercent = gradeIn,
            gradeOutPercent = gradeOut,
            type = change < 0 ? "crest" : change > 0 ? "sag" : null,
            pvi.CurveLength,
            k = hasCurve && change != 0 ? pvi.CurveLength / Math.Abs(change) : (double?)null,
            radius = pvi.Radius > 0 ? pvi.Radius : (double?)null,
            curveStart = hasCurve ? Place(pvi.Station - pvi.LengthIn) : null,
            curveEnd = hasCurve ? Place(pvi.Station + pvi.LengthOut) : null,
            highPoint = gradeIn > 0 && gradeOut < 0 ? Turning(index, gradeIn.Value) : null,
            lowPoint = gradeIn < 0 && gradeOut > 0 ? Turning(index, gradeIn.Value) : null,
            overlapsNextBy = OverlapAfter(pvis, index) is > 0 and var overlap ? overlap : (double?)null,
        };
    });

    object Place(double station) =>
        new { station, label = StationLabel(alignment, station), elevation = Try(() => profile.ElevationAt(station)) };

    object Turning(int index, double gradeIn) => Try(() =>
    {
        var (pvi, behind, ahead) = (pvis[index], OverlapAfter(pvis, index - 1), OverlapAfter(pvis, index));
        var (from, to) = (pvi.Station - pvi.LengthIn + behind, pvi.Station + pvi.LengthOut - ahead);
        bool IsBefore(double station) => profile.GradeAt(station) * gradeIn > 0;
        Require(behind + ahead == 0 || (from < to && IsBefore(from) && !IsBefore(to)), $"It lies where vertical curves overlap.");
        return Place(LastWhere(IsBefore, from, to));
    });
}
