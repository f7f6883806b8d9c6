using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Whether objects overlap, touch or stand apart. Each object is prepared once, however many pairs it is in.</summary>
internal sealed class Clashes(double tolerance)
{
    private readonly Dictionary<Guid, Polyhedron?> polyhedra = [];

    public static string Method(ModelObject first, ModelObject second) => (first.StoredGeometry, second.StoredGeometry) switch
    {
        (Brep or Surface or Mesh, Brep or Surface or Mesh) => "brep",
        (Curve, Curve) => "curve",
        _ => "bbox",
    };

    public Clash Between(ModelObject first, ModelObject second)
    {
        var apart = Bounds.Gap(first.BoundingBox, second.BoundingBox) > tolerance;
        var boxes = apart ? Contact.Apart : OfBoxes(first.BoundingBox, second.BoundingBox);
        return Method(first, second) switch
        {
            "brep" when Flat(first) is { } one && Flat(second) is { } other =>
                boxes == Contact.Touching && one.FillsItsBox && other.FillsItsBox ? new(boxes, 1, 0) : one.Meet(other, tolerance),
            "brep" when !apart => Kernel.Clash(first.StoredGeometry, second.StoredGeometry, tolerance),
            "curve" when !apart => OfCurves(first.AsCurve(), second.AsCurve()),
            _ => new(boxes, 0),
        };
    }

    private Polyhedron? Flat(ModelObject item) =>
        polyhedra.TryGetValue(item.Id, out var known) ? known : polyhedra[item.Id] = Polyhedron.Of(item.StoredGeometry);

    private Clash OfCurves(Curve first, Curve second)
    {
        var (points, overlaps) = Kernel.Intersect(first, second, tolerance);
        bool IsEnd(Curve curve, Point3d point) =>
            !curve.IsClosed && Math.Min(point.DistanceTo(curve.PointAtStart), point.DistanceTo(curve.PointAtEnd)) <= 2 * tolerance;
        var crossing = overlaps.Count > 0 || points.Any(point => !IsEnd(first, point) && !IsEnd(second, point));
        return points.Count + overlaps.Count is > 0 and var count
            ? new(crossing ? Contact.Overlapping : Contact.Touching, count, 0)
            : new(Contact.Apart, 0);
    }

    private Contact OfBoxes(BoundingBox first, BoundingBox second)
    {
        bool Reaches(int axis) => Math.Min(first.Max[axis] - second.Min[axis], second.Max[axis] - first.Min[axis]) > tolerance;
        return Reaches(0) && Reaches(1) && Reaches(2) ? Contact.Overlapping : Contact.Touching;
    }
}
