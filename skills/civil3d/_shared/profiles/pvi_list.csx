// include: require
// A PVI with its curve: the lengths before and after it, and the radius of a circular one.
record ProfilePoint(double Station, double Elevation, double LengthIn = 0, double LengthOut = 0, double Radius = 0)
{
    public double CurveLength => LengthIn + LengthOut;

    public double GradeTo(ProfilePoint next) => (next.Elevation - Elevation) / (next.Station - Station);
}

List<ProfilePoint> PvisOf(Profile profile) => profile.PVIs.Select(pvi =>
{
    var point = new ProfilePoint(pvi.Station, pvi.Elevation);
    if (pvi.PVIType is ProfileEntityType.None or ProfileEntityType.Tangent) return point;
    var curve = pvi.VerticalCurve;
    return point with
    {
        LengthIn = point.Station - curve.StartStation,
        LengthOut = curve.EndStation - point.Station,
        Radius = (curve as ProfileCircular)?.Radius ?? 0,
    };
}).OrderBy(point => point.Station).ToList();

// How far the curves of a PVI and the next reach into each other. Civil 3D allows none, but files from other programs have them.
double OverlapAfter(List<ProfilePoint> pvis, int index)
{
    if (index >= pvis.Count - 1) return 0;
    var (pvi, next) = (pvis[index], pvis[index + 1]);
    var overlap = pvi.LengthOut + next.LengthIn - (next.Station - pvi.Station);
    return overlap > 0.01 ? overlap : 0;
}

// In percent. An end has no grade on its outer side.
(double? gradeIn, double? gradeOut) GradesAt(List<ProfilePoint> pvis, int index) => (
    index > 0 ? 100 * pvis[index - 1].GradeTo(pvis[index]) : null,
    index < pvis.Count - 1 ? 100 * pvis[index].GradeTo(pvis[index + 1]) : null);

// In percent, and negative at a crest. It is 0 at an end, and on an even grade whose two sides differ only by rounding.
double GradeChangeAt(List<ProfilePoint> pvis, int index)
{
    var (gradeIn, gradeOut) = GradesAt(pvis, index);
    var change = gradeOut - gradeIn ?? 0;
    return Math.Abs(change) < 1e-9 ? 0 : change;
}
