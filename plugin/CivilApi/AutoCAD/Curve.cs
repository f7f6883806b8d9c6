namespace Autodesk.AutoCAD.DatabaseServices;

/// <summary>The parameter runs evenly over the sides: from 0 to their number, unless a subclass gives another range.</summary>
public abstract class Curve : Entity
{
    private protected const double BoundsTolerance = 1e-6;

    private const double Slack = 1e-9;

    private protected Curve(DrawnItem? unattached = null)
        : base(unattached)
    {
    }

    public virtual double StartParam => 0;

    public virtual double EndParam => Path.SideCount;

    public virtual Point3d StartPoint => GetPointAtParameter(StartParam);

    public virtual Point3d EndPoint => GetPointAtParameter(EndParam);

    public virtual bool Closed => Path.IsClosed;

    public virtual double Area => Enclosure.Of(Path.Plan.Segments).Area;

    private protected virtual VertexLine Path => Outlines.Of(Read<Item>());

    private protected override IEnumerable<SpacePoint> Extremes => Path.Flatten(BoundsTolerance);

    public Point3d GetPointAtParameter(double value)
    {
        var (path, side, share) = PlaceOf(value);
        return path.PointOn(side, share).ToApi();
    }

    public double GetDistanceAtParameter(double value)
    {
        var (path, side, share) = PlaceOf(value);
        return Enumerable.Range(0, side).Sum(path.SideLength3D) + (share * path.SideLength3D(side));
    }

    public double GetParameterAtDistance(double dist)
    {
        var (path, side) = (Path, 0);
        Faults.Unless(dist >= -Slack && dist <= path.Length3D + Slack && path.SideCount > 0, ErrorStatus.InvalidInput);
        for (; side < path.SideCount - 1 && dist > path.SideLength3D(side); side++)
        {
            dist -= path.SideLength3D(side);
        }

        var share = dist <= 0 ? 0 : Math.Min(1, dist / path.SideLength3D(side));
        return StartParam + ((EndParam - StartParam) * (side + share) / path.SideCount);
    }

    public Point3d GetPointAtDist(double value) => GetPointAtParameter(GetParameterAtDistance(value));

    private (VertexLine Path, int Side, double Share) PlaceOf(double parameter)
    {
        var (path, range) = (Path, EndParam - StartParam);
        Faults.Unless(path.SideCount > 0, ErrorStatus.DegenerateGeometry);
        Faults.Unless(parameter >= StartParam - Slack && parameter <= EndParam + Slack, ErrorStatus.InvalidInput);
        var place = range == 0 ? 0 : Math.Clamp((parameter - StartParam) * (path.SideCount / range), 0, path.SideCount);
        var side = Math.Min((int)place, path.SideCount - 1);
        return (path, side, place - side);
    }
}
