namespace CadBridge.SitePictures;

/// <summary>In the order in which they get room.</summary>
internal enum LabelKind
{
    Axis,
    Name,
    Equation,
    Pvi,
    Grade,
    Text,
    Structure,
    Station,
    Parcel,
    Pipe,
    Contour,
    Point,
}

/// <summary>Where a label may go: from an anchor, a gap away in a direction, or centred on it if there is no direction.</summary>
/// <param name="Angle">Radians clockwise on the sheet. The direction turns with it.</param>
internal readonly record struct Pose(SKPoint Anchor, SKPoint Direction = default, float Gap = 0, float Angle = 0)
{
    private static readonly SKPoint[] Compass =
        [new(1, 0), new(-1, 0), new(0, -1), new(0, 1), new(1, -1), new(1, 1), new(-1, -1), new(-1, 1)];

    public static IEnumerable<Pose> Around(SKPoint anchor, float gap) => Compass.Select(direction => new Pose(anchor, direction, gap));

    /// <summary>Along a line and never upside down: above it if the side is -1, on it if 0, and below it if 1.</summary>
    public static Pose Along(SKPoint from, SKPoint to, int side = 0, float gap = 0) => new(
        new((from.X + to.X) / 2, (from.Y + to.Y) / 2),
        new(0, side),
        gap,
        (float)Math.IEEERemainder(Math.Atan2(to.Y - from.Y, to.X - from.X), Math.PI));

    /// <summary>From a label's own pixels, which count from its centre, to the sheet's.</summary>
    public SKMatrix Placing(SKSize size) => SKMatrix
        .CreateTranslation(Direction.X * ((size.Width / 2) + Gap), Direction.Y * ((size.Height / 2) + Gap))
        .PostConcat(SKMatrix.CreateRotation(Angle))
        .PostConcat(SKMatrix.CreateTranslation(Anchor.X, Anchor.Y));
}

/// <param name="Poses">The first that has room is taken.</param>
/// <param name="Scale">Of the sheet's size of text.</param>
internal sealed record Label(LabelKind Kind, string Text, SKColor Colour, IEnumerable<Pose> Poses, float Scale = 0.9f)
{
    /// <summary>Wider than this, in pixels, it would be taken for a neighbour's.</summary>
    public float MaxWidth { get; init; } = float.MaxValue;

    /// <summary>A thin line crosses the gap to its anchor.</summary>
    public bool HasLeader { get; init; }
}

internal sealed record PlacedLabel(Label Label, SKSize Size, SKMatrix Placing);
