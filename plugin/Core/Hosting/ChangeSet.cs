namespace CadBridge.Core;

/// <summary>The part of a receipt that says what a write added, changed and erased.</summary>
public sealed record ChangeSet(ChangeGroup Added, ChangeGroup Modified, ChangeGroup Erased)
{
    /// <summary>How many tables, dictionaries and the like changed, counted apart from objects.</summary>
    public int? Containers { get; init; }

    public bool Complete { get; init; } = true;

    public string? Note { get; init; }

    public bool RolledBack { get; init; }
}

public sealed record ChangeGroup(int Count, IReadOnlyDictionary<string, int> ByType, IReadOnlyList<ChangeItem> Items, int More)
{
    /// <summary>Counts every change by type, and describes only those that are listed.</summary>
    public static ChangeGroup Of<T>(IReadOnlyCollection<T> changes, int maxItems, Func<T, string> typeOf, Func<T, ChangeItem> describe) =>
        new(
            changes.Count,
            changes.GroupBy(typeOf).ToDictionary(group => group.Key, group => group.Count()),
            [.. changes.Take(maxItems).Select(describe)],
            Math.Max(0, changes.Count - maxItems));
}

/// <param name="Handle">The host's own name for the object: a handle or an id.</param>
public sealed record ChangeItem(string Type, string Handle, string? Name, string? Layer);
