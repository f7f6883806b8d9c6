namespace CadBridge.Core;

/// <summary>Ranks and quotes names for "did you mean" advice.</summary>
public static class Names
{
    private const int MaxLength = 120;

    /// <summary>The candidates closest to a name, those that contain it first.</summary>
    public static IReadOnlyList<string> Nearest(string name, IEnumerable<string> candidates, int count) =>
        [.. candidates.Distinct()
            .OrderByDescending(candidate => candidate.Contains(name, StringComparison.OrdinalIgnoreCase))
            .ThenBy(candidate => Distance(name, candidate))
            .Take(count)];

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
}
