namespace CadBridge.Modeling;

/// <summary>Hands out names that a table does not have yet, in any letter case.</summary>
internal sealed class FreeNames(IEnumerable<string?> taken)
{
    private readonly HashSet<string?> known = new(taken, StringComparer.OrdinalIgnoreCase);
    private readonly Dictionary<string, int> lastNumbers = [];

    /// <summary>The name itself if it is free, else the first free one of "name 01", "name 02" and so on.</summary>
    public string Take(string name)
    {
        var free = name;
        while (!known.Add(free))
        {
            var number = lastNumbers[name] = lastNumbers.GetValueOrDefault(name) + 1;
            free = FormattableString.Invariant($"{name} {number:00}");
        }

        return free;
    }
}
