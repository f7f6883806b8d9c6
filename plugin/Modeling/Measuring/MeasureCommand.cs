using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class MeasureCommand
{
    private const int MaxPairs = 100_000;

    [McpCommand("measure_objects", Access.Read)]
    private static object MeasureObjects(Arguments arguments, IModel model, CommandContext context)
    {
        var objects = model.Choose(arguments.ObjectIds, arguments.Where, atLeast: 2);
        var clashes = new Clashes(model.Tolerance);
        if (objects is not [var first, var second])
        {
            return CompareAll(objects, clashes, model.Tolerance, context);
        }

        try
        {
            return Describe(first, second, clashes.Between(first, second), clashes);
        }
        catch (CadException failure)
        {
            throw failure.At($"{first} and {second}");
        }
    }

    private static object CompareAll(List<ModelObject> objects, Clashes clashes, double tolerance, CommandContext context)
    {
        var boxed = objects.FindAll(item => item.BoundingBox.IsValid);
        var near = BoxPairs.Near([.. boxed.Select(item => item.BoundingBox)], tolerance).Take(MaxPairs + 1).Order().ToList();
        if (near.Count > MaxPairs)
        {
            throw CadException.Invalid(
                "More than 100,000 pairs of these objects are close enough to test. Give fewer objects in one call.");
        }

        var contacts = near
            .Select(pair => (A: boxed[pair.First], B: boxed[pair.Second]))
            .Select(pair => (pair.A, pair.B, Found: clashes.AsFarAsKnown(pair.A, pair.B)))
            .ToLookup(pair => pair.Found.Contact, pair => Describe(pair.A, pair.B, pair.Found, clashes));
        var page = context.PageOf([.. contacts[Contact.Overlapping], .. contacts[Contact.Undecided], .. contacts[Contact.Touching]]);
        return new
        {
            ObjectCount = objects.Count,
            ClashCount = contacts[Contact.Overlapping].Count(),
            UndecidedCount = contacts.Contains(Contact.Undecided) ? contacts[Contact.Undecided].Count() : (int?)null,
            Pairs = page.Items,
            Count = page.Total,
            page.Cursor,
            Unmeasured = LeftOut.Listed(objects.Select(clashes.Unbounded).OfType<LeftOut>(), context),
        };
    }

    private static object Describe(ModelObject first, ModelObject second, Clash found, Clashes clashes)
    {
        object IfDecided(object value) => found.Contact == Contact.Undecided ? RawJson.Null : value;
        var hasBoxes = clashes.Unbounded(first) is null && clashes.Unbounded(second) is null;
        return new
        {
            ObjectA = first.Id,
            ObjectB = second.Id,
            Clash = IfDecided(found.Contact == Contact.Overlapping),
            Touching = IfDecided(found.Contact == Contact.Touching),
            IntersectionCount = IfDecided(found.Intersections),
            BboxGap = hasBoxes ? Bounds.Gap(first.BoundingBox, second.BoundingBox) : (object)RawJson.Null,
            found.Distance,
            Method = clashes.Method(first, second),
            found.Reason,
        };
    }

    private sealed record Arguments(Guid[]? ObjectIds = null, Where? Where = null);
}
