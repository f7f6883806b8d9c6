namespace CadBridge.CivilGeometry;

/// <summary>A tangent or a vertical curve of a grade line. Grades are ratios.</summary>
/// <param name="Pvi">The PVI that a curve rounds. Null for a tangent.</param>
public sealed record GradePiece(double Start, double End, double StartElevation, double GradeIn, double GradeOut, Pvi? Pvi = null)
{
    public VerticalCurveKind Curve => Pvi?.Curve ?? VerticalCurveKind.None;

    public double Length => End - Start;

    public bool IsCrest => GradeOut < GradeIn;

    /// <summary>Length for each percent of change in grade.</summary>
    public double K => Length / Math.Abs(100 * (GradeOut - GradeIn));

    /// <summary>Where the curve is level, if it is anywhere.</summary>
    public double? LevelStation => Curve switch
    {
        _ when GradeIn * GradeOut > 0 || GradeIn == GradeOut => null,
        VerticalCurveKind.Circular => CentreStation,
        _ when GradeIn * GradeAtPvi <= 0 && GradeIn != GradeAtPvi => Start + (Pvi!.LengthIn * GradeIn / (GradeIn - GradeAtPvi)),
        _ => Pvi!.Station + (Pvi.LengthOut * GradeAtPvi / (GradeAtPvi - GradeOut)),
    };

    // Positive in a sag, where the centre is above.
    private double SignedRadius => IsCrest ? -Pvi!.Radius : Pvi!.Radius;

    private double CentreStation => Start - (SignedRadius * Math.Sin(Math.Atan(GradeIn)));

    // The two halves of a parabola share this tangent.
    private double GradeAtPvi => ((GradeIn * Pvi!.LengthIn) + (GradeOut * Pvi.LengthOut)) / Length;

    public static GradePiece Around(Pvi pvi, double gradeIn, double gradeOut)
    {
        var (back, ahead) = (pvi.LengthIn, pvi.LengthOut);
        if (pvi.Curve == VerticalCurveKind.Circular)
        {
            var (angleIn, angleOut) = (Math.Atan(gradeIn), Math.Atan(gradeOut));
            var tangent = pvi.Radius * Math.Tan(Math.Abs(angleOut - angleIn) / 2);
            (back, ahead) = (tangent * Math.Cos(angleIn), tangent * Math.Cos(angleOut));
        }

        GeometryException.Unless(
            back >= 0 && ahead >= 0 && (back > 0) == (ahead > 0), $"The curve at station {pvi.Station} needs a length on both sides.");
        return new(pvi.Station - back, pvi.Station + ahead, pvi.Elevation - (gradeIn * back), gradeIn, gradeOut, pvi);
    }

    public double GradeAt(double station) => Curve switch
    {
        VerticalCurveKind.None => GradeIn,
        VerticalCurveKind.Circular => Math.Tan(Math.Asin((station - CentreStation) / SignedRadius)),
        _ when station <= Pvi!.Station => GradeIn + ((GradeAtPvi - GradeIn) * (station - Start) / Pvi.LengthIn),
        _ => GradeOut + ((GradeAtPvi - GradeOut) * (End - station) / Pvi.LengthOut),
    };

    // A chord of a parabola has the mean of its end grades, and a chord of a circle the mean of its end angles.
    public double ElevationAt(double station) => Curve switch
    {
        VerticalCurveKind.Circular =>
            StartElevation + ((station - Start) * Math.Tan((Math.Atan(GradeIn) + Math.Atan(GradeAt(station))) / 2)),
        not VerticalCurveKind.None when station > Pvi!.Station =>
            ElevationAt(Pvi.Station) + ((station - Pvi.Station) * (GradeAtPvi + GradeAt(station)) / 2),
        _ => StartElevation + ((station - Start) * (GradeIn + GradeAt(station)) / 2),
    };
}
