namespace Autodesk.AutoCAD.Geometry;

// Autodesk's collections have no generic interface, so LINQ needs Cast. These keep to that, or a script could run here and not there.

public class Point2dCollection(Point2d[] values) : IEnumerable
{
    private readonly List<Point2d> points = [.. values];

    public Point2dCollection()
        : this([])
    {
    }

    public int Count => points.Count;

    public Point2d this[int index] => points[index];

    public int Add(Point2d value)
    {
        points.Add(value);
        return points.Count - 1;
    }

    public Point2d[] ToArray() => [.. points];

    IEnumerator IEnumerable.GetEnumerator() => points.GetEnumerator();
}

public sealed class Point3dCollection(Point3d[] values) : DisposableWrapper, IEnumerable
{
    private readonly List<Point3d> points = [.. values];

    public Point3dCollection()
        : this([])
    {
    }

    public int Count => points.Count;

    public Point3d this[int index] => points[index];

    public int Add(Point3d value)
    {
        points.Add(value);
        return points.Count - 1;
    }

    public IEnumerator GetEnumerator() => points.GetEnumerator();
}
