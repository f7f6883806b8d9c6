namespace CadBridge.Modeling;

/// <summary>Groups of the numbers below a count. A group is known by its lowest member.</summary>
internal sealed class DisjointSets(int count)
{
    private readonly int[] parents = [.. Enumerable.Range(0, count)];

    public int Find(int member)
    {
        while (parents[member] != member)
        {
            member = parents[member] = parents[parents[member]];
        }

        return member;
    }

    public void Unite(int first, int second)
    {
        var (one, other) = (Find(first), Find(second));
        parents[Math.Max(one, other)] = Math.Min(one, other);
    }
}
