namespace CadBridge.LandXml;

/// <param name="Before">Null for an item that was added.</param>
/// <param name="After">Null for one that was erased.</param>
public sealed record ItemChange(long Handle, Item? Before, Item? After);

/// <summary>The items of an open site, with their indexes and a record of changes that can be taken back.</summary>
public sealed class ItemStore
{
    private readonly Dictionary<long, Item> items = [];
    private readonly Dictionary<Type, SortedSet<long>> byType = [];
    private readonly Dictionary<long, SortedSet<long>> referrers = [];
    private readonly Dictionary<uint, long> pointsByNumber = [];
    private readonly SortedSet<uint> pointNumbers = [];
    private readonly Dictionary<string, long> layersByName = new(StringComparer.OrdinalIgnoreCase);
    private readonly List<ItemChange> journal = [];

    public ItemStore(IEnumerable<Item> initial)
    {
        foreach (var item in initial)
        {
            Replace(item.Handle, item);
        }
    }

    public IEnumerable<Item> Items => items.Values;

    /// <summary>A place in the record of changes, to roll back to.</summary>
    public int Mark => journal.Count;

    /// <summary>0 when there are no points.</summary>
    public uint HighestPointNumber => pointNumbers.Max;

    public Item? Find(long handle) => items.GetValueOrDefault(handle);

    public T Get<T>(long handle)
        where T : Item => (T)items[handle];

    public PointItem? Point(uint number) => pointsByNumber.TryGetValue(number, out var handle) ? Get<PointItem>(handle) : null;

    public LayerItem? Layer(string name) => layersByName.TryGetValue(name, out var handle) ? Get<LayerItem>(handle) : null;

    /// <summary>The items of a type or of its subtypes. Those of one type are in handle order.</summary>
    public List<T> All<T>()
        where T : Item => [.. byType.Where(kind => kind.Key.IsAssignableTo(typeof(T))).SelectMany(kind => kind.Value).Select(Get<T>)];

    public int Count<T>()
        where T : Item => byType.GetValueOrDefault(typeof(T))?.Count ?? 0;

    /// <summary>The items that belong to, join or follow another, in handle order.</summary>
    public List<T> Referring<T>(long handle)
        where T : Item => [.. (referrers.GetValueOrDefault(handle) ?? []).Select(Find).OfType<T>()];

    /// <summary>Adds or replaces an item, or erases it when given null.</summary>
    public void Put(long handle, Item? item)
    {
        journal.Add(new(handle, Find(handle), item));
        Replace(handle, item);
    }

    public void RollBackTo(int mark)
    {
        for (var index = journal.Count - 1; index >= mark; index--)
        {
            Replace(journal[index].Handle, journal[index].Before);
        }

        journal.RemoveRange(mark, journal.Count - mark);
    }

    /// <summary>The net effect of the recorded changes.</summary>
    public List<ItemChange> Changes() =>
    [
        .. journal.DistinctBy(change => change.Handle)
            .Select(first => first with { After = Find(first.Handle) })
            .Where(change => !Equals(change.Before, change.After)),
    ];

    /// <summary>Keeps the changes for good. An item that ended as it began is its first instance again, and so untouched.</summary>
    public void Keep()
    {
        foreach (var first in journal.DistinctBy(change => change.Handle).Where(first => Equals(first.Before, Find(first.Handle))))
        {
            Replace(first.Handle, first.Before);
        }

        journal.Clear();
    }

    private static IEnumerable<long> ReferencesOf(Item item)
    {
        IEnumerable<long> others = item switch
        {
            VolumeSurfaceItem volume => [volume.Base, volume.Comparison],
            AlignmentItem alignment => [alignment.Site, alignment.Offset?.Parent ?? 0],
            ProfileItem profile => [profile.Surface],
            SampleGroupItem group => group.Sources.Select(source => source.Surface),
            SectionItem section => [section.Surface],
            NetworkItem network => [network.ReferenceSurface],
            PipeItem pipe => [pipe.StartStructure, pipe.EndStructure, pipe.ReferenceSurface],
            StructureItem structure => [structure.ReferenceSurface],
            FeatureLineItem line => [line.Site],
            _ => [],
        };
        return others.Append(item.Owner).Where(handle => handle != 0);
    }

    private static SortedSet<long> SetAt<TKey>(Dictionary<TKey, SortedSet<long>> index, TKey key)
        where TKey : notnull => index.TryGetValue(key, out var handles) ? handles : index[key] = [];

    private void Replace(long handle, Item? item)
    {
        if (items.Remove(handle, out var old))
        {
            Unindex(old);
        }

        if (item is not null)
        {
            items[handle] = item;
            Index(item);
        }
    }

    private void Index(Item item)
    {
        SetAt(byType, item.GetType()).Add(item.Handle);
        foreach (var other in ReferencesOf(item))
        {
            SetAt(referrers, other).Add(item.Handle);
        }

        if (item is PointItem point)
        {
            pointsByNumber[point.Number] = item.Handle;
            pointNumbers.Add(point.Number);
        }
        else if (item is LayerItem)
        {
            layersByName[item.Name] = item.Handle;
        }
    }

    // A replayed swap gives two items one number or name for a moment, so an entry is removed only by the item that holds it.
    private void Unindex(Item item)
    {
        byType[item.GetType()].Remove(item.Handle);
        foreach (var other in ReferencesOf(item))
        {
            referrers[other].Remove(item.Handle);
        }

        if (item is PointItem point && pointsByNumber.GetValueOrDefault(point.Number) == item.Handle)
        {
            pointsByNumber.Remove(point.Number);
            pointNumbers.Remove(point.Number);
        }
        else if (item is LayerItem && layersByName.GetValueOrDefault(item.Name) == item.Handle)
        {
            layersByName.Remove(item.Name);
        }
    }
}
