namespace Autodesk.Civil.DatabaseServices;

public enum AlignmentSubEntityType
{
    Line = 0,
    Arc = 1,
    Spiral = 2,
}

public enum SpiralDirectionType
{
    DirectionRight = 0,
    DirectionLeft = 1,
}

/// <summary>Directions are radians clockwise from north.</summary>
public abstract class AlignmentSubEntity : DisposableWrapper
{
    private readonly double? station;

    private protected AlignmentSubEntity(Segment segment, double? station) => (Segment, this.station) = (segment, station);

    public abstract AlignmentSubEntityType SubEntityType { get; }

    public Point2d StartPoint => Segment.Start.ToApi();

    public Point2d EndPoint => Segment.End.ToApi();

    public double Length => Segment.Length;

    public double StartStation => station ?? throw new InvalidOperationException("An entity that is not connected has no stations.");

    public double EndStation => StartStation + Length;

    private protected Segment Segment { get; }
}

public class AlignmentSubEntityLine : AlignmentSubEntity
{
    internal AlignmentSubEntityLine(Segment segment, double? station)
        : base(segment, station)
    {
    }

    public override AlignmentSubEntityType SubEntityType => AlignmentSubEntityType.Line;

    public double Direction => Angles.Azimuth(Segment.Heading);
}

public sealed class AlignmentSubEntityArc : AlignmentSubEntity
{
    internal AlignmentSubEntityArc(Segment segment, double? station)
        : base(segment, station)
    {
    }

    public override AlignmentSubEntityType SubEntityType => AlignmentSubEntityType.Arc;

    public double Radius => 1 / Segment.MaxCurvature;

    public bool Clockwise => Segment.Sweep < 0;

    public Point2d CenterPoint => Segment.Centre.ToApi();

    public Point2d PIPoint => Segment.TangentIntersection.ToApi();

    public double Delta => Math.Abs(Segment.Sweep);

    public double StartDirection => Angles.Azimuth(Segment.Heading);

    public double EndDirection => Angles.Azimuth(Segment.EndHeading);

    public double ChordLength => Segment.Start.DistanceTo(Segment.End);

    public double ExternalTangent => Radius * Math.Abs(Math.Tan(Delta / 2));

    public double MidOrdinate => Radius * (1 - Math.Cos(Delta / 2));
}

public sealed class AlignmentSubEntitySpiral : AlignmentSubEntity
{
    internal AlignmentSubEntitySpiral(Segment segment, double? station)
        : base(segment, station)
    {
    }

    public override AlignmentSubEntityType SubEntityType => AlignmentSubEntityType.Spiral;

    public SpiralType SpiralDefinition => SpiralType.Clothoid;

    public SpiralDirectionType Direction => Segment.Sweep < 0 ? SpiralDirectionType.DirectionRight : SpiralDirectionType.DirectionLeft;

    public double A => Math.Sqrt(Length / Math.Abs(Segment.EndCurvature - Segment.StartCurvature));

    public double RadiusIn => RadiusOf(Segment.StartCurvature);

    public double RadiusOut => RadiusOf(Segment.EndCurvature);

    public Point2d SPIPoint => Segment.TangentIntersection.ToApi();

    public double Delta => Math.Abs(Segment.Sweep);

    public double StartDirection => Angles.Azimuth(Segment.Heading);

    public double EndDirection => Angles.Azimuth(Segment.EndHeading);

    // A spiral fitted to three points ends straight only to within their rounding.
    private double RadiusOf(double curvature) =>
        Math.Abs(curvature) * Length * Length < 1e-6 ? double.PositiveInfinity : 1 / Math.Abs(curvature);
}
