namespace CadBridge.CivilGeometry;

/// <summary>Side 3t + n leaves corner n of triangle t. Its twin is the same edge in the triangle across it.</summary>
internal static class Sides
{
    public static int Next(int side) => side % 3 == 2 ? side - 2 : side + 1;

    public static int Previous(int side) => side % 3 == 0 ? side + 2 : side - 1;

    /// <summary>The twin of each side, or -1.</summary>
    public static int[] Pair(ImmutableArray<int> corners)
    {
        var (edges, sides, twins) = (new long[corners.Length], new int[corners.Length], new int[corners.Length]);
        for (var side = 0; side < sides.Length; side++)
        {
            var (from, to) = (corners[side], corners[Next(side)]);
            (edges[side], sides[side], twins[side]) = (((long)Math.Min(from, to) << 32) + Math.Max(from, to), side, -1);
        }

        Array.Sort(edges, sides);
        for (var place = 1; place < sides.Length; place++)
        {
            var (first, second) = (sides[place - 1], sides[place]);
            if (edges[place - 1] == edges[place] && twins[first] < 0 && corners[first] != corners[second])
            {
                (twins[first], twins[second]) = (second, first);
            }
        }

        return twins;
    }

    /// <summary>The sides that have no twin, in order round each ring.</summary>
    public static IEnumerable<List<int>> Rings(int[] twins)
    {
        var isTaken = new bool[twins.Length];
        for (var first = 0; first < twins.Length; first++)
        {
            if (twins[first] >= 0 || isTaken[first])
            {
                continue;
            }

            List<int> ring = [];
            for (var side = first; !isTaken[side]; side = NextOnRim(twins, side))
            {
                isTaken[side] = true;
                ring.Add(side);
            }

            yield return ring;
        }
    }

    private static int NextOnRim(int[] twins, int side)
    {
        var next = Next(side);
        while (twins[next] >= 0)
        {
            next = Next(twins[next]);
        }

        return next;
    }
}
