using System.Text.Json;
using CadBridge.LandXml.Reading;

namespace CadBridge.LandXml.Storing;

/// <summary>Lays stored entries over the standard elements, as far as another program's changes have left them true.</summary>
internal sealed class Merge
{
    /// <summary>The properties that stay true of an object whose geometry has changed.</summary>
    private static readonly HashSet<string> Lasting = ["Layer", "Style", "Colour", "PointStyle", "LabelStyle", "CutFactor", "FillFactor"];

    private static readonly HashSet<string> Naming = ["Name", "Number", "Owner"];

    // Each is by the item's place in a reading.
    private readonly Dictionary<int, (Entry Entry, Fate Fate)> matches = [];
    private readonly Dictionary<int, Dictionary<string, object?>> values;

    private readonly HashSet<long> lost = [];
    private readonly JsonSerializerOptions json;
    private readonly int line;

    /// <param name="first">A reading with any handles.</param>
    /// <param name="line">That of the Feature.</param>
    public Merge(SiteReader first, List<Entry> entries, int line)
    {
        (this.line, json) = (line, LostHandles.Json(lost));
        Match(new(first), [.. entries.Where(entry => entry.Of is not null)]);
        var whole = WholeItems([.. entries.Where(entry => entry.Of is null)]);
        values = matches.ToDictionary(match => match.Key, match => ValuesThatHold(match.Value, first.Found[match.Key].Item));

        var named = ItemValues.Handles(values.Values.SelectMany(each => each.Values).Concat(whole));
        var handles = Handles(first.Found.Count, [.. named, .. entries.Select(entry => entry.Handle)]);
        Standard = new(first.Root, (place, _) => handles[place]);

        var items = Standard.Found.Select((found, place) => Restored(found.Item, place)).ToList();
        RenumberClashes(items);
        Items = [.. WithoutAbsent(items), .. whole];
    }

    private enum Fate
    {
        Unchanged,
        Renamed,
        Edited,
    }

    public SiteReader Standard { get; }

    public List<Item> Items { get; }

    public List<Unread> SetAside { get; } = [];

    public long NextHandle { get; private set; }

    private void Match(Identities identities, List<Entry> waiting)
    {
        waiting.RemoveAll(entry => Take(entry, identities.Unchanged(entry.Of!), Fate.Unchanged));
        waiting.RemoveAll(entry => Take(entry, identities.Renamed(entry.Of!), Fate.Renamed));
        waiting.RemoveAll(entry => Take(entry, identities.Edited(entry.Of!), Fate.Edited));
        foreach (var entry in waiting)
        {
            lost.Add(entry.Handle);
            if (entry.Set is not null)
            {
                Drop($"{entry.Of!.Kind} \"{entry.Of.Path.TrimStart('/')}\"", entry.Set.Keys, "removed or changed it");
            }
        }

        bool Take(Entry entry, int? place, Fate fate) => place is { } found && matches.TryAdd(found, (entry, fate));
    }

    /// <summary>The items that have no element, owners first, without those whose owner has gone.</summary>
    private List<Item> WholeItems(List<Entry> entries)
    {
        var stored = entries.ToDictionary(entry => entry.Handle, entry => entry.Item ?? throw new JsonException("An entry is empty."));
        var items = Ownership.OwnersFirst([.. stored.Values.Select(item => item.Deserialize<Item>(ItemJson.Options)!)]);
        foreach (var orphan in items.Where(item => lost.Contains(item.Owner)))
        {
            lost.Add(orphan.Handle);
            Drop(ItemValues.Title(orphan), ["the whole object"], "removed or changed its owner");
        }

        var remaining = items.Where(item => !lost.Contains(item.Handle));
        return lost.Count == 0 ? items : [.. remaining.Select(item => stored[item.Handle].Deserialize<Item>(json)!)];
    }

    private Dictionary<string, object?> ValuesThatHold((Entry Entry, Fate Fate) match, Item standard)
    {
        var byHolding = (match.Entry.Set ?? []).ToLookup(pair => match.Fate switch
        {
            Fate.Unchanged => true,
            Fate.Renamed => !Naming.Contains(pair.Key),
            _ => Lasting.Contains(pair.Key) && !(pair.Key == "Layer" && standard is DrawnItem { Layer: not "0" }),
        });
        if (byHolding.Contains(false))
        {
            Drop(ItemValues.Title(standard), byHolding[false].Select(pair => pair.Key), "changed it");
        }

        return byHolding[true].ToDictionary(
            pair => pair.Key, pair => pair.Value.Deserialize(ItemValues.Property(standard, pair.Key).PropertyType, json));
    }

    private long[] Handles(int count, HashSet<long> reserved)
    {
        NextHandle = Math.Max(Item.FirstFreeHandle, reserved.DefaultIfEmpty().Max() + 1);
        var handles = new long[count];
        var previous = Item.FirstFreeHandle - 1;
        for (var place = 0; place < count; place++)
        {
            var following = Entries.HandleAfter(previous);
            previous = matches.TryGetValue(place, out var match) ? match.Entry.Handle
                : reserved.Contains(following) ? NextHandle
                : following;
            reserved.Add(handles[place] = previous);
            NextHandle = Math.Max(NextHandle, previous + 1);
        }

        return handles;
    }

    private Item Restored(Item standard, int place)
    {
        var item = standard with { };
        foreach (var (name, value) in values.GetValueOrDefault(place) ?? [])
        {
            ItemValues.Property(item, name).Set!(item, value);
        }

        return item;
    }

    /// <summary>A stored point number gives way to a point that another program has given that number.</summary>
    private void RenumberClashes(List<Item> items)
    {
        var byStoring = Enumerable.Range(0, items.Count).Where(place => items[place] is PointItem)
            .ToLookup(place => values.GetValueOrDefault(place)?.ContainsKey("Number") == true);
        var standard = byStoring[false].Select(NumberAt).ToHashSet();
        var free = new FreeNumbers(standard.Concat(byStoring[true].Select(NumberAt)).ToHashSet().Contains);
        foreach (var place in byStoring[true].Where(place => standard.Contains(NumberAt(place))))
        {
            items[place] = (PointItem)items[place] with { Number = free.Next() };
            Drop(ItemValues.Title(items[place]), ["Number"], "given its number to another point");
        }

        uint NumberAt(int place) => ((PointItem)items[place]).Number;
    }

    /// <summary>An item that the site did not have stays out, unless another program has since put it to use.</summary>
    private IEnumerable<Item> WithoutAbsent(List<Item> items)
    {
        var absent = matches.Values.Where(match => match is { Entry.IsAbsent: true, Fate: Fate.Unchanged })
            .Select(match => match.Entry.Handle).ToHashSet();
        if (absent.Count > 0)
        {
            absent.ExceptWith(ItemValues.Handles(items.Where(item => !absent.Contains(item.Handle))));
        }

        foreach (var (item, element, _) in Standard.Found.Where(found => found.Element is not null && absent.Contains(found.Item.Handle)))
        {
            Standard.Refuse(element!, element!.Line, "It could not be read when the file was last saved.", item.GetType());
        }

        return items.Where(item => !absent.Contains(item.Handle));
    }

    private void Drop(string title, IEnumerable<string> properties, string change)
    {
        var cause = $"Another program has {change}, so what cadbridge stored no longer holds, and a save leaves it out";
        SetAside.Add(new("Feature", title, line, $"{cause}: {string.Join(", ", properties)}."));
    }
}
