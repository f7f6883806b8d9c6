using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Curves whose order matters. Ids keep the order that they were given in, and a selector's go by where they lie.</summary>
internal static class OrderedChoosing
{
    private const int MaxOrdered = 2000;

    public static List<ModelObject> LoftSections(this IModel model, Guid[]? ids, Where? where, bool closed)
    {
        var sections = model.Choose(ids, where, atLeast: closed ? 3 : 2, ("curve_ids", "where"));
        var doubt = closed
            ? "their centres do not go round in one ring"
            : "they are not plainly one stack of parallel planes or one row, or two share a place";
        return ids is { Length: > 0 }
            ? sections
            : Ordered(sections, curves => SectionOrder.OfLoft(curves, closed, model.Tolerance), doubt, "curve_ids");
    }

    public static List<ModelObject> SweepSections(this IModel model, Guid[]? ids, Where? where, Guid railId)
    {
        var rail = model.GetCurve(railId);
        var sections = model.Choose(ids, where, arguments: ("profile_ids", "profile_where"), besides: railId);
        return ids is { Length: > 0 }
            ? sections
            : Ordered(
                sections, curves => SectionOrder.OfSweep(curves, rail, model.Tolerance), "two share a place on the rail", "profile_ids");
    }

    private static List<ModelObject> Ordered(List<ModelObject> sections, Func<List<Curve>, int[]?> order, string doubt, string idsArgument)
    {
        CadException Refusal(string cause) => CadException.Invalid(
            $"The order of the {sections.Count} curves that the selector matches cannot be told: {cause}. "
            + $"Narrow it, or give {idsArgument} in the order that you mean.");
        return sections.Count > MaxOrdered ? throw Refusal("they are more than 2,000")
            : order(sections.ConvertAll(Inputs.AsCurve)) is { } indexes ? [.. indexes.Select(index => sections[index])]
            : throw Refusal(doubt);
    }
}
