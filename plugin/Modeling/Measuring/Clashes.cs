using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Whether objects overlap, touch or stand apart.</summary>
internal static class Clashes
{
    private const int MaxPairs = 100_000;

    public static Clash Between(ModelObject first, ModelObject second, double tolerance)
    {
        var (one, other) = (first.StoredGeometry, second.StoredGeometry);
        var apart = Bounds.Gap(first.BoundingBox, second.BoundingBox) > tolerance;
        return Method(first, second) switch
        {
            "brep" when Polyhedron.Of(one) is { } flat && Polyhedron.Of(other) is { } otherFlat => flat.Meet(otherFlat, tolerance),
            _ when apart => new(Contact.Apart, 0),
            "brep" => Kernel.Clash(one, other, tolerance),
            "curve" => OfCurves(Kernel.Intersect((Curve)one, (Curve)other, tolerance)),
            _ => OfBoxes(first.BoundingBox, second.BoundingBox, tolerance),
        };
    }

    [McpCommand("measure_objects", Access.Read)]
    private static object MeasureObjects(Arguments arguments, IModel model, CommandContext context)
    {
        var objects = model.GetAll(arguments.ObjectIds, atLeast: 2);
        return objects is [var first, var second] ? Compare(first, second, model.Tolerance) : CompareAll(objects, model, context);
    }

    private static object CompareAll(List<ModelObject> objects, IModel model, CommandContext context)
    {
        var near = BoxPairs.Near([.. objects.Select(item => item.BoundingBox)], model.Tolerance).Take(MaxPairs + 1).Order().ToList();
        if (near.Count > MaxPairs)
        {
            throw CadException.Invalid("More than 100,000 pairs of these objects are close enough to test. Give fewer objects in one call.");
        }

        List<Pair> contacts = [];
        foreach (var (one, other) in near)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            contacts.Add(Compare(objects[one], objects[other], model.Tolerance));
        }

        var page = context.Spool.FirstPage([.. contacts.Where(pair => pair.Clash || pair.Touching).OrderBy(pair => pair.Touching).Select(context.Json.Serialize)]);
        return new { ObjectCount = objects.Count, ClashCount = contacts.Count(pair => pair.Clash), Pairs = page.Items, Count = page.Total, page.Cursor };
    }

    private static Pair Compare(ModelObject first, ModelObject second, double tolerance)
    {
        try
        {
            var (contact, intersections, distance) = Between(first, second, tolerance);
            var gap = Bounds.Gap(first.BoundingBox, second.BoundingBox);
            return new(first.Id, second.Id, contact == Contact.Overlapping, contact == Contact.Touching, intersections, gap, distance, Method(first, second));
        }
        catch (CadException failure)
        {
            throw failure.At($"{first} and {second}");
        }
    }

    private static string Method(ModelObject first, ModelObject second) => (first.StoredGeometry, second.StoredGeometry) switch
    {
        (Brep or Surface or Mesh, Brep or Surface or Mesh) => "brep",
        (Curve, Curve) => "curve",
        _ => "bbox",
    };

    private static Clash OfCurves(CurveMeeting meeting) =>
        meeting.Points.Count + meeting.Overlaps.Count is > 0 and var count ? new(Contact.Overlapping, count, 0) : new(Contact.Apart, 0);

    private static Clash OfBoxes(BoundingBox first, BoundingBox second, double tolerance)
    {
        bool Reaches(int axis) => Math.Min(first.Max[axis] - second.Min[axis], second.Max[axis] - first.Min[axis]) > tolerance;
        return new(Reaches(0) && Reaches(1) && Reaches(2) ? Contact.Overlapping : Contact.Touching, 0);
    }

    private sealed record Arguments(Guid[] ObjectIds);

    private sealed record Pair(Guid ObjectA, Guid ObjectB, bool Clash, bool Touching, int IntersectionCount, double BboxGap, double? Distance, string Method);
}
