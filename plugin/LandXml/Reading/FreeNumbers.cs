namespace CadBridge.LandXml.Reading;

/// <summary>Hands out the numbers from 1 that are not taken.</summary>
internal sealed class FreeNumbers(Func<uint, bool> isTaken)
{
    private uint last;

    public uint Next()
    {
        do
        {
            last++;
        }
        while (isTaken(last));
        return last;
    }

    /// <summary>Each its own number, unless it has none or an earlier one has it.</summary>
    public static List<(uint Number, bool IsOwn)> Assign(IReadOnlyList<uint?> wanted)
    {
        var (taken, given) = (wanted.OfType<uint>().ToHashSet(), new HashSet<uint>());
        var free = new FreeNumbers(taken.Contains);
        return [.. wanted.Select(own => own is { } number && given.Add(number) ? (number, true) : (free.Next(), false))];
    }
}
