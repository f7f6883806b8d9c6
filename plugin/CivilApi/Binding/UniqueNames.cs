namespace CadBridge.CivilApi;

/// <summary>Among which objects a name must be unique.</summary>
internal static class UniqueNames
{
    /// <summary>The name, if the item may have it.</summary>
    public static string Free(ItemStore store, Item item, string name)
    {
        Faults.UnlessValid(item is FeatureLineItem || !string.IsNullOrWhiteSpace(name), $"The name cannot be empty.");
        Faults.UnlessValid(name.Length == 0 || !IsTaken(store, item, name), $"The name \"{name}\" is already in use.");
        return name;
    }

    /// <summary>A free name of the form "Pipe - (1)".</summary>
    public static string Numbered(ItemStore store, Item item, string stem)
    {
        var taken = Rivals(store, item).Select(rival => rival.Name).ToHashSet(StringComparer.OrdinalIgnoreCase);
        return Enumerable.Range(taken.Count + 1, taken.Count + 1)
            .Select(number => FormattableString.Invariant($"{stem} - ({number})"))
            .First(name => !taken.Contains(name));
    }

    public static bool IsTaken(ItemStore store, Item item, string name) =>
        Rivals(store, item).Any(rival => rival.Handle != item.Handle && rival.Name.Equals(name, StringComparison.OrdinalIgnoreCase));

    // Civil 3D refuses a sample line's or group's name that another alignment's has.
    private static IEnumerable<Item> Rivals(ItemStore store, Item item)
    {
        IEnumerable<Item> readable = item switch
        {
            SurfaceItem or VolumeSurfaceItem => [.. store.All<SurfaceItem>(), .. store.All<VolumeSurfaceItem>()],
            SampleLineItem => store.All<SampleLineItem>(),
            SampleGroupItem => store.All<SampleGroupItem>(),
            AlignmentItem => store.All<AlignmentItem>(),
            FeatureLineItem => store.All<FeatureLineItem>(),
            NetworkItem => store.All<NetworkItem>(),
            PointGroupItem => store.All<PointGroupItem>(),
            SiteItem => store.All<SiteItem>(),
            StyleItem style => store.All<StyleItem>().Where(other => other.Kind == style.Kind),
            _ => store.Referring<Item>(item.Owner).Where(other => other.GetType() == item.GetType()),
        };
        return readable.Concat(store.All<UnreadItem>().Where(unread => unread.ItemType == item.GetType() && unread.Owner == item.Owner));
    }
}
