namespace Autodesk.AutoCAD.DatabaseServices;

public class Polyline : Curve
{
    // Its vertices carry the elevation. This is for the first of them.
    private double elevationWhileEmpty;

    public Polyline()
        : this(new VertexLine([]))
    {
    }

    public Polyline(int vertices)
        : this()
    {
    }

    internal Polyline(VertexLine line)
        : base(new CurveItem(CurveKind.Polyline, line))
    {
    }

    public new bool Closed
    {
        get => base.Closed;
        set => Change<CurveItem>(item => item with { Line = item.Line with { IsClosed = value } });
    }

    public double Elevation
    {
        get => Path.Vertices.IsEmpty ? elevationWhileEmpty : Path.Vertices[0].Point.Z;
        set
        {
            Edit(vertices => [.. vertices.Select(vertex => vertex with { Point = vertex.Point with { Z = Faults.Finite(value) } })]);
            elevationWhileEmpty = value;
        }
    }

    public Vector3d Normal => Vector3d.ZAxis;

    public double Length => Path.Length3D;

    public int NumberOfVertices => Path.Vertices.Count;

    public void AddVertexAt(int index, Point2d pt, double bulge, double startWidth, double endWidth)
    {
        Faults.Unless(index >= 0 && index <= NumberOfVertices, ErrorStatus.InvalidIndex);
        if (startWidth > 0 || endWidth > 0)
        {
            throw Faults.NeedsLive("A polyline with a width");
        }

        Edit(vertices => vertices.Insert(index, new(pt.ToPlan().At(Elevation), Faults.Finite(bulge))));
    }

    public void RemoveVertexAt(int index)
    {
        Faults.Unless(index >= 0 && index < NumberOfVertices, ErrorStatus.InvalidIndex);
        Edit(vertices => vertices.RemoveAt(index));
    }

    public Point2d GetPoint2dAt(int index) => VertexAt(index).Point.Plan.ToApi();

    public Point3d GetPoint3dAt(int value) => VertexAt(value).Point.ToApi();

    public double GetBulgeAt(int index) => VertexAt(index).Bulge;

    public void SetPointAt(int index, Point2d pt) =>
        Edit(vertices => vertices.SetItem(index, VertexAt(index) with { Point = pt.ToPlan().At(Elevation) }));

    public void SetBulgeAt(int index, double bulge) =>
        Edit(vertices => vertices.SetItem(index, VertexAt(index) with { Bulge = Faults.Finite(bulge) }));

    private LineVertex VertexAt(int index) =>
        index >= 0 && index < NumberOfVertices ? Path.Vertices[index] : throw Faults.Status(ErrorStatus.InvalidIndex);

    private void Edit(Func<ImmutableList<LineVertex>, ImmutableList<LineVertex>> edit) =>
        Change<CurveItem>(item => item with { Line = item.Line with { Vertices = edit(item.Line.Vertices) } });
}

public enum Poly3dType
{
    SimplePoly = 0,
}

public class Polyline3d : Curve
{
    public Polyline3d(Poly3dType type, Point3dCollection vertices, bool closed)
        : base(new CurveItem(CurveKind.Polyline3d, new([.. vertices.ToSpace().Select(point => new LineVertex(point))], closed)))
    {
    }

    internal Polyline3d()
    {
    }

    public new bool Closed
    {
        get => base.Closed;
        set => Change<CurveItem>(item => item with { Line = item.Line with { IsClosed = value } });
    }

    public double Length => Path.Length3D;
}
