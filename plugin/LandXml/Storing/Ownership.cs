namespace CadBridge.LandXml.Storing;

internal static class Ownership
{
    // Sections lie deepest: under a sample line, its group and their alignment.
    private const int MaxDepth = 3;

    public static List<Item> OwnersFirst(IReadOnlyCollection<Item> items)
    {
        var owners = items.ToDictionary(item => item.Handle, item => item.Owner);
        return [.. items.OrderBy(item => Depth(item.Owner, 0)).ThenBy(item => item.Handle)];

        int Depth(long owner, int below) => below < MaxDepth && owners.TryGetValue(owner, out var next) ? Depth(next, below + 1) : below;
    }
}
