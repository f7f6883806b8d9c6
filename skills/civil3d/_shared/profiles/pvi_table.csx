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
        var change = gradeOut - gradeIn;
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
            k = hasCurve && change != 0 ? pvi.CurveLength / Math.Abs(change.Value) : (double?)null,
            radius = pvi.Radius > 0 ? pvi.Radius : (double?)null,
            curveStart = hasCurve ? Place(pvi.Station - pvi.LengthIn) : null,
            curveEnd = hasCurve ? Place(pvi.Station + pvi.LengthOut) : null,
            highPoint = gradeIn > 0 && gradeOut < 0 ? Turning(pvi, gradeIn.Value) : null,
            lowPoint = gradeIn < 0 && gradeOut > 0 ? Turning(pvi, gradeIn.Value) : null,
        };
    });

    object Place(double station) => new { station, label = StationLabel(alignment, station), elevation = profile.ElevationAt(station) };

    object Turning(ProfilePoint pvi, double gradeIn) =>
        Place(LastWhere(station => profile.GradeAt(station) * gradeIn > 0, pvi.Station - pvi.LengthIn, pvi.Station + pvi.LengthOut));
}
