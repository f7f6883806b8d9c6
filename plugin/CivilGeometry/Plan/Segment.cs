namespace CadBridge.CivilGeometry;

public enum SegmentKind
{
    Line,
    Arc,
    Clothoid,
}

/// <summary>A curve whose curvature changes evenly along it: a line, an arc or a clothoid. <see cref="Segments"/> makes them.</summary>
/// <param name="Heading">At the start, in radians anticlockwise from east.</param>
/// <param name="StartCurvature">One over the radius. Positive turns left.</param>
public sealed record Segment(PlanPoint Start, PlanPoint End, double Heading, double Length, double StartCurvature, double EndCurvature)
{
    public SegmentKind Kind => StartCurvature != EndCurvature ? SegmentKind.Clothoid
        : StartCurvature == 0 ? SegmentKind.Line
        : SegmentKind.Arc;

    /// <summary>How far the heading turns from start to end. Left is positive.</summary>
    public double Sweep => Length * (StartCurvature + EndCurvature) / 2;

    public double EndHeading => Heading + Sweep;

    public double MaxCurvature => Math.Max(Math.Abs(StartCurvature), Math.Abs(EndCurvature));

    /// <summary>The centre of an arc.</summary>
    public PlanPoint Centre => Start - (1 / StartCurvature * PlanPoint.Towards(Heading).Right);

    /// <summary>Where the tangents at the two ends of a curve meet.</summary>
    public PlanPoint TangentIntersection
    {
        get
        {
            var (first, second) = (PlanPoint.Towards(Heading), PlanPoint.Towards(EndHeading));
            return Start + ((End - Start).Cross(second) / first.Cross(second) * first);
        }
    }

    public Segment Reversed() => new(End, Start, EndHeading + Math.PI, Length, -EndCurvature, -StartCurvature);

    public double CurvatureAt(double distance) =>
        Kind == SegmentKind.Clothoid ? StartCurvature + ((EndCurvature - StartCurvature) * distance / Length) : StartCurvature;

    public double HeadingAt(double distance) => Heading + (distance * (StartCurvature + CurvatureAt(distance)) / 2);

    /// <summary>Beyond either end the curve goes on by its own law. A positive offset is to the right.</summary>
    public PlanPoint PointAt(double distance, double offset = 0)
    {
        var point = distance == Length ? End : Start + Displacement(distance);
        return offset == 0 ? point : point + (offset * RightAt(distance));
    }

    /// <summary>The part between two distances, which may lie beyond the ends.</summary>
    public Segment Between(double from, double to) =>
        new(PointAt(from), PointAt(to), HeadingAt(from), to - from, CurvatureAt(from), CurvatureAt(to));

    /// <summary>From the start to a distance. It loses no digits to large coordinates.</summary>
    internal PlanPoint Displacement(double distance)
    {
        switch (Kind)
        {
            case SegmentKind.Line:
                return distance * LineDirection;
            case SegmentKind.Arc:
                var halfTurn = distance * StartCurvature / 2;
                return 2 * Math.Sin(halfTurn) / StartCurvature * PlanPoint.Towards(Heading + halfTurn);
            default:
                var sharpest = Math.Max(Math.Abs(StartCurvature), Math.Abs(CurvatureAt(distance)));
                return Quadrature.Samples(distance, distance * sharpest)
                    .Aggregate(default(PlanPoint), (sum, sample) => sum + (sample.Weight * PlanPoint.Towards(HeadingAt(sample.Place))));
        }
    }

    // From the ends, so that a line due north keeps its easting exactly.
    private PlanPoint LineDirection =>
        Length > 1 ? new((End.X - Start.X) / Length, (End.Y - Start.Y) / Length) : PlanPoint.Towards(Heading);

    private PlanPoint RightAt(double distance) => (Kind == SegmentKind.Line ? LineDirection : PlanPoint.Towards(HeadingAt(distance))).Right;
}
