using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>Names of groups, blocks, materials and styles, which Rhino compares in any letter case.</summary>
internal static class TableNames
{
    public static bool Same(string? first, string? second) => string.Equals(first, second, StringComparison.OrdinalIgnoreCase);

    public static T Get<T>(IEnumerable<T> entries, Func<T, string?> nameOf, string kind, string name) =>
        entries.Where(entry => Same(nameOf(entry), name)).Take(2).ToList() switch
        {
            [var only] => only,
            [] => throw CadException.NotFound(kind, name, entries.Select(nameOf).OfType<string>().Where(known => known.Length > 0)),
            _ => throw CadException.Invalid(
                $"More than one {kind} is called \"{Names.Shorten(name)}\". Rename one in Rhino, or use its index."),
        };

    public static void RequireFree(IEnumerable<string?> taken, string kind, string name)
    {
        ObjectRules.RequireName($"a {kind}", name);
        if (taken.Any(known => Same(known, name)))
        {
            throw CadException.Invalid($"A {kind} called \"{Names.Shorten(name)}\" already exists. Use it, or choose another name.");
        }
    }
}
