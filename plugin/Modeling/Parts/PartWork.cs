using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Work on the parts of many objects that accounts for every one of them.</summary>
public static class PartWork
{
    /// <summary>Does the work for each part that it applies to, and lists the objects that are not wholly done.</summary>
    /// <param name="lack">What an object with no such part has not, as in "centre line".</param>
    public static List<LeftOut> ForEachPart(
        this IEnumerable<ModelObject> objects, Func<ModelPart, bool> applies, string lack, Action<ModelPart> work)
    {
        List<LeftOut> leftOut = [];
        foreach (var item in objects)
        {
            // Nobody knows what a linked block holds, so the work may well apply to it.
            var parts = item.Parts().Where(part => part.Unreachable is not null || applies(part));
            var outcomes = parts.Select(part => Try(part, work)).ToList();
            if (outcomes.Count == 0)
            {
                leftOut.Add(new(item.Id, $"This {item.Kind} has no {lack}."));
            }
            else if (Merge([.. outcomes.OfType<LeftOut>()], partly: outcomes.Contains(null)) is { } entry)
            {
                leftOut.Add(entry);
            }
        }

        return leftOut;
    }

    public static bool IsCurve(this ModelPart part) => part.Source.StoredGeometry is Curve;

    /// <summary>Whether it has faces: a surface, solid, mesh or SubD.</summary>
    public static bool IsBody(this ModelPart part) =>
        part.Source.StoredGeometry is Brep or Mesh or SubD or (Surface and not ClippingPlaneSurface);

    /// <summary>Null when the work succeeds.</summary>
    internal static LeftOut? Try(ModelPart part, Action<ModelPart> work)
    {
        if (part.Defect is { } defect)
        {
            return LeftOut.Of(part, defect);
        }

        try
        {
            work(part);
            return null;
        }
        catch (Exception error) when (error is InvalidOperationException or ArgumentException or CadException { Code: not Codes.Cancelled })
        {
            return LeftOut.Of(part, error.Message);
        }
    }

    /// <summary>One entry for all the parts of an object that were left out.</summary>
    internal static LeftOut? Merge(List<LeftOut> entries, bool partly) => entries switch
    {
        [] => null,
        [var only] => only with { Partly = partly },
        [var first, ..] => new(first.Id, $"{first.Reason} {entries.Count - 1} more part(s) are left out.", partly),
    };
}
