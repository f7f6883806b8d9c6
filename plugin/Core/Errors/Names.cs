namespace CadBridge.Core;

/// <summary>Ranks and quotes names for "did you mean" advice.</summary>
public static class Names
{
    private const int MaxLength = 120;
    private const int ChoicesShown = 8;

    /// <summary>The candidates that a name may be a slip for, those that contain it first. src/base/names.ts has the same rule.</summary>
    public static IReadOnlyList<string> Nearest(string name, IEnumerable<string> candidates, int count) =>
        [.. candidates.Distinct()
            .Where(candidate => IsClose(name, candidate) || IsClose(LastOf(name), LastOf(candidate)))
            .OrderByDescending(candidate => candidate.Contains(name, StringComparison.OrdinalIgnoreCase))
            .ThenBy(candidate => Distance(name, candidate))
            .Take(count)];

    /// <summary>A sentence with the close names, or if none is close, with the first of all.</summary>
    /// <param name="which">As in " in use".</param>
    public static string Advice(string name, IEnumerable<string> candidates, string which = "")
    {
        var all = candidates.Distinct().ToList();
        return Nearest(name, all, ChoicesShown) is { Count: > 0 } close ? $"Closest{which}: {Quote(close)}."
            : all.Count == 0 ? $"There are none{which} to choose from."
            : FormattableString.Invariant(
                $"Choose from {all.Count}{which}: {Quote(all.Take(ChoicesShown))}{(all.Count > ChoicesShown ? ", ..." : ".")}");
    }

    public static string Quote(IEnumerable<string> names) =>
        string.Join(", ", names.Select(name => $"\"{Shorten(name)}\""));

    public static string Shorten(string text, int length = MaxLength) =>
        text.Length <= length ? text : $"{ResultReader.StartOf(text, length)}...";

    /// <summary>Case-blind edit distance over the first characters of each name.</summary>
    public static int Distance(string first, string second)
    {
        var (from, to) = (Shorten(first).ToUpperInvariant(), Shorten(second).ToUpperInvariant());
        Span<int> row = stackalloc int[to.Length + 1];
        for (var column = 0; column < row.Length; column++)
        {
            row[column] = column;
        }

        foreach (var letter in from)
        {
            var diagonal = row[0]++;
            for (var column = 1; column < row.Length; column++)
            {
                var replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
                diagonal = row[column];
                row[column] = Math.Min(replaced, Math.Min(row[column], row[column - 1]) + 1);
            }
        }

        return row[^1];
    }

    private static bool IsClose(string name, string candidate)
    {
        var edits = Distance(name, candidate);
        var isOneSlip = edits <= 1 || (edits == 2 && name.ToUpperInvariant().Order().SequenceEqual(candidate.ToUpperInvariant().Order()));
        return (isOneSlip && candidate.Length > 1)
            || IsPartOf(name, candidate)
            || IsPartOf(candidate, name)
            || edits <= Math.Min(Math.Max(name.Length, candidate.Length), MaxLength) / 3;
    }

    private static bool IsPartOf(string part, string whole) => part.Length > 2 && whole.Contains(part, StringComparison.OrdinalIgnoreCase);

    // A layer's own name, without those of its parents.
    private static string LastOf(string path) => path[(path.LastIndexOf(':') + 1)..];
}
