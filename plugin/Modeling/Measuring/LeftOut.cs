using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>An object that a total, a test or a picture does not wholly cover.</summary>
/// <param name="Partly">Whether some of it is covered.</param>
public sealed record LeftOut(Guid Id, string Reason, bool Partly = false)
{
    private const int MaxListed = 20;

    internal static LeftOut Of(ModelPart part, string reason) =>
        new(part.Owner.Id, part.Parent is null ? reason : $"{part.Source} in its block: {reason}", Partly: part.Parent is not null);

    /// <summary>For a reply: each object once, with its first reason. Null when nothing is left out.</summary>
    internal static object? Listed(IEnumerable<LeftOut> entries, CommandContext context)
    {
        var page = context.PageOf(entries.DistinctBy(entry => entry.Id), MaxListed);
        return page.Total == 0 ? null : new { page.Items, Count = page.Total, page.Cursor };
    }
}
