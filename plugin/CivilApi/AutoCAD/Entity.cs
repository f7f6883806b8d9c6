using Autodesk.AutoCAD.Colors;

namespace Autodesk.AutoCAD.DatabaseServices;

public abstract class Entity : DBObject
{
    private protected Entity(DrawnItem? unattached = null)
        : base(unattached)
    {
    }

    public string Layer
    {
        get => Read<DrawnItem>().Layer;
        set => LayerId = Database.Active.LayerId(value);
    }

    public ObjectId LayerId
    {
        get => Database.Active.LayerId(Layer);
        set => Change<DrawnItem>(item => item with { Layer = value.Require<LayerItem>().Name });
    }

    public Color Color
    {
        get => new(ColorIndex);
        set => Change<DrawnItem>(item => item with { Colour = value.ColorIndex });
    }

    public int ColorIndex
    {
        get => Read<DrawnItem>().Colour;
        set => Color = new(value);
    }

    /// <summary>Null for text, whose size depends on its font, and for objects with no place in plan.</summary>
    public override Extents3d? Bounds => Extents3d.Around(Extremes);

    public Extents3d GeometricExtents => Bounds ?? throw Faults.Status(ErrorStatus.InvalidExtents);

    private protected virtual IEnumerable<SpacePoint> Extremes => [];

    private protected override long OwnerHandle => Template.ModelSpace;

    /// <summary>A new entity has them already.</summary>
    public void SetDatabaseDefaults()
    {
    }
}

public class DBPoint(Point3d position) : Entity(new MarkItem(position.ToSpace()))
{
    public DBPoint()
        : this(Point3d.Origin)
    {
    }

    public Point3d Position
    {
        get => Read<MarkItem>().Position.ToApi();
        set => Change<MarkItem>(item => item with { Position = value.ToSpace() });
    }

    private protected override IEnumerable<SpacePoint> Extremes => [Read<MarkItem>().Position];
}

public readonly struct Extents2d(Point2d minimum, Point2d maximum)
{
    public Point2d MinPoint { get; } = minimum;

    public Point2d MaxPoint { get; } = maximum;
}

public readonly struct Extents3d(Point3d min, Point3d max)
{
    public Point3d MinPoint { get; } = min;

    public Point3d MaxPoint { get; } = max;

    internal static Extents3d? Around(IEnumerable<SpacePoint> points) => points.Aggregate((Extents3d?)null, (box, point) =>
        box is { MinPoint: var low, MaxPoint: var high }
            ? new(
                new(Math.Min(low.X, point.X), Math.Min(low.Y, point.Y), Math.Min(low.Z, point.Z)),
                new(Math.Max(high.X, point.X), Math.Max(high.Y, point.Y), Math.Max(high.Z, point.Z)))
            : new(point.ToApi(), point.ToApi()));
}
