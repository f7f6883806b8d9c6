namespace Autodesk.AutoCAD.DatabaseServices;

public class Line(Point3d pointer1, Point3d pointer2)
    : Curve(new CurveItem(CurveKind.Line, new([new(pointer1.ToSpace()), new(pointer2.ToSpace())])))
{
    public Line()
        : this(Point3d.Origin, Point3d.Origin)
    {
    }

    public new Point3d StartPoint
    {
        get => base.StartPoint;
        set => Move(0, value);
    }

    public new Point3d EndPoint
    {
        get => base.EndPoint;
        set => Move(1, value);
    }

    public override double EndParam => Length;

    public double Length => Path.Length3D;

    public double Angle => Angles.Normalised(Path.Side(0).Heading);

    private void Move(int end, Point3d to) =>
        Change<CurveItem>(item => item with { Line = new(item.Line.Vertices.SetItem(end, new(to.ToSpace()))) });
}

public class Arc : Curve
{
    public Arc(Point3d center, double radius, double startAngle, double endAngle)
        : base(About(center.ToSpace(), Faults.Positive(radius), startAngle, endAngle))
    {
    }

    internal Arc()
    {
    }

    public Point3d Center => Path.Side(0).Centre.At(Path.Vertices[0].Point.Z).ToApi();

    public double Radius => 1 / Path.Side(0).MaxCurvature;

    public double StartAngle => Angles.Normalised(Path.Side(0).Heading - (Math.PI / 2));

    public double EndAngle => Angles.Normalised(EndParam);

    public double TotalAngle => Path.Side(0).Sweep;

    public double Length => Path.Length3D;

    public override double StartParam => StartAngle;

    public override double EndParam => StartAngle + TotalAngle;

    private static CurveItem About(SpacePoint centre, double radius, double startAngle, double endAngle)
    {
        SpacePoint At(double angle) => (centre.Plan + (radius * PlanPoint.Towards(angle))).At(centre.Z);
        var sweep = Faults.Positive(Angles.Normalised(endAngle - startAngle));
        return new(CurveKind.Arc, new([new(At(startAngle), Math.Tan(sweep / 4)), new(At(endAngle))]));
    }
}

public class Circle : Curve
{
    public Circle(Point3d center, Vector3d normal, double radius)
        : base(new CircleItem(center.ToSpace(), Faults.Positive(radius)))
    {
        if (!normal.IsParallelTo(Vector3d.ZAxis) || normal.Z < 0)
        {
            throw Faults.NeedsLive("A circle that is not level");
        }
    }

    internal Circle()
    {
    }

    public Point3d Center
    {
        get => Read<CircleItem>().Centre.ToApi();
        set => Change<CircleItem>(item => item with { Centre = value.ToSpace() });
    }

    public double Radius
    {
        get => Read<CircleItem>().Radius;
        set => Change<CircleItem>(item => item with { Radius = Faults.Positive(value) });
    }

    public double Circumference => Math.Tau * Radius;

    public override double EndParam => Math.Tau;
}
