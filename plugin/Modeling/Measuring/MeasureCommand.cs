using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class MeasureCommand
{
    private const int MaxPairs = 100_000;

    [McpCommand("measure_objects", Access.Read)]
    private static object MeasureObjects(Arguments arguments, IModel model, CommandContext context)
    {
        var objects = model.GetAll(arguments.ObjectIds, atLeast: 2);
        return objects is [var first, var second] ? Compare(first, second, new(model.Tolerance)) : CompareAll(objects, model, context);
    }

    private static object CompareAll(List<ModelObject> objects, IModel model, CommandContext context)
    {
        var near = BoxPairs.Near([.. objects.Select(item => item.BoundingBox)], model.Tolerance).Take(MaxPairs + 1).Order().ToList();
        if (near.Count > MaxPairs)
        {
            throw CadException.Invalid(
                "More than 100,000 pairs of these objects are close enough to test. Give fewer objects in one call.");
        }

        var clashes = new Clashes(model.Tolerance);
        List<Pair> contacts = [];
        foreach (var (one, other) in near)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            contacts.Add(Compare(objects[one], objects[other], clashes));
        }

        var page = context.Spool.FirstPage([.. contacts
            .Where(pair => pair.Clash || pair.Touching)
            .OrderBy(pair => pair.Touching)
            .Select(context.Json.Serialize)]);
        return new
        {
            ObjectCount = objects.Count,
            ClashCount = contacts.Count(pair => pair.Clash),
            Pairs = page.Items,
            Count = page.Total,
            page.Cursor,
        };
    }

    private static Pair Compare(ModelObject first, ModelObject second, Clashes clashes)
    {
        try
        {
            var (contact, intersections, distance) = clashes.Between(first, second);
            var gap = Bounds.Gap(first.BoundingBox, second.BoundingBox);
            return new(
                first.Id,
                second.Id,
                contact == Contact.Overlapping,
                contact == Contact.Touching,
                intersections,
                gap,
                distance,
                Clashes.Method(first, second));
        }
        catch (CadException failure)
        {
            throw failure.At($"{first} and {second}");
        }
    }

    private sealed record Arguments(Guid[] ObjectIds);

    private sealed record Pair(
        Guid ObjectA, Guid ObjectB, bool Clash, bool Touching, int IntersectionCount, double BboxGap, double? Distance, string Method);
}
