namespace CadBridge.Canvas;

/// <summary>Names on a canvas match in any letter case, and an empty one counts as not given.</summary>
internal static class Text
{
    public static bool Is(this string? name, string? other) => string.Equals(name, other, StringComparison.OrdinalIgnoreCase);

    public static bool Mentions(this string text, string part) => text.Contains(part, StringComparison.OrdinalIgnoreCase);

    public static string? OrNull(this string? name) => string.IsNullOrEmpty(name) ? null : name;

    /// <summary>The first few of a list, for an error message.</summary>
    public static string Few(IEnumerable<string> names, int count = 12)
    {
        var all = names.ToList();
        return string.Join(", ", all.Take(count))
            + (all.Count > count ? FormattableString.Invariant($" and {all.Count - count} more") : "");
    }

    public static string Count(int count, string noun) => FormattableString.Invariant($"{count} {noun}{(count == 1 ? "" : "s")}");
}
