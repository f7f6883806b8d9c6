using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// The one way through nested blocks. An instance that cannot be entered is yielded itself, with the reason, so that
/// nothing drops out of a total unnoticed.
/// </summary>
internal sealed class PartWalk(IModel model)
{
    public const int MaxDepth = 64;
    private const int MaxParts = 1_000_000;

    private readonly Dictionary<Guid, double> partCounts = [];

    public IEnumerable<ModelPart> Through(ModelObject item) => CountParts(item, depth: 0) > MaxParts
        ? [new(item, null) { Unreachable = "Its blocks hold more than 1,000,000 parts in all." }]
        : Walk(new(item, null), depth: 0);

    private static bool IsInside(ModelPart? part, Guid blockId) => part is not null
        && (((InstanceReferenceGeometry)part.Source.StoredGeometry).ParentIdefId == blockId || IsInside(part.Parent, blockId));

    private static string? Obstacle(ModelBlock? block, ModelPart instance, int depth) => block switch
    {
        null => "Its block definition is missing.",
        { Members.Count: 0 } =>
            $"The block \"{Names.Shorten(block.Name)}\" has no objects in this file, as when it is linked to another. Embed it in Rhino.",
        _ when IsInside(instance.Parent, block.Id) => $"The block \"{Names.Shorten(block.Name)}\" contains itself.",
        _ when depth >= MaxDepth => $"Its blocks nest more than {MaxDepth} deep.",
        _ => null,
    };

    private IEnumerable<ModelPart> Walk(ModelPart part, int depth)
    {
        Interruption.Check();
        if (part.Source.StoredGeometry is not InstanceReferenceGeometry instance)
        {
            return [part];
        }

        var block = model.FindBlock(instance.ParentIdefId);
        return Obstacle(block, part, depth) is { } reason
            ? [new(part.Source, part.Parent) { Unreachable = reason }]
            : block!.Members.SelectMany(member => Walk(new(member, part), depth + 1));
    }

    // Each block is counted once, since thirty blocks that each hold the next one twice already make a billion parts.
    private double CountParts(ModelObject item, int depth)
    {
        if (depth >= MaxDepth || item.StoredGeometry is not InstanceReferenceGeometry { ParentIdefId: var id })
        {
            return 1;
        }

        if (partCounts.TryAdd(id, 1))
        {
            partCounts[id] = Math.Max(1, model.FindBlock(id)?.Members.Sum(member => CountParts(member, depth + 1)) ?? 0);
        }

        return partCounts[id];
    }
}
