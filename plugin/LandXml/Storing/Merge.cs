using System.Text.Json;
using System.Text.Json.Serialization;
using CadBridge.LandXml.Reading;

namespace CadBridge.LandXml.Storing;

/// <summary>Lays stored entries over the standard elements, as far as another program's changes have left them true.</summary>
internal sealed class Merge
{
    /// <summary>The properties that stay true of an object whose geometry has changed.</summary>
    private static readonly HashSet<string> Lasting = ["Layer", "Style", "Colour", "PointStyle", "LabelStyle", "CutFactor", "FillFactor"];

    private static readonly HashSet<string> Naming = ["Name", "Number", "Owner"];

    private readonly Dictionary<int, (Entry Entry, Fate Fate)> matches = [];
    private readonly HashSet<long> lost = [];
    private readonly JsonSerializerOptions json;
    private readonly int line;

    public Merge(SiteReader first, List<Entry> entries, int line)
    {
        this.line = line;
        json = new(ItemJson.Options) { Converters = { new HandleConverter(lost), new HandlesConverter(lost) } };
        Match(new(first), [.. entries.Where(entry => entry.Of is not null)]);
        var whole = WholeItems([.. entries.Where(entry => entry.Of is null)]);
        var stored = matches.SelectMany(match => ValuesOf(match.Value.Entry, first.Found[match.Key].Item).Select(pair => pair.Value));
        var reserved = stored.Concat(whole).SelectMany(ItemValues.Leaves).OfType<long>().Concat(entries.Select(entry => entry.Handle));
        var handles = Handles(first.Found.Count, [.. reserved]);

        Standard = new(first.Root, (place, _) => handles[place]);
        var numbers = Standard.Found.Where((_, place) => !StoresNumber(place)).Select(found => (found.Item as PointItem)?.Number).ToHashSet();
        var restored = Standard.Found.Select((found, place) => Restore(found.Item, place, numbers)).ToList();
        Items = [.. WithoutAbsent(restored), .. whole];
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
            Drop(ItemValues.Title(orphan), ["content"], "removed or changed its owner");
        }

        return lost.Count == 0 ? items : [.. items.Where(item => !lost.Contains(item.Handle)).Select(item => stored[item.Handle].Deserialize<Item>(json)!)];
    }

    private long[] Handles(int count, HashSet<long> reserved)
    {
        NextHandle = Math.Max(Item.FirstFreeHandle, reserved.DefaultIfEmpty().Max() + 1);
        var handles = new long[count];
        var previous = Item.FirstFreeHandle - 1;
        for (var place = 0; place < count; place++)
        {
            previous = matches.TryGetValue(place, out var match) ? match.Entry.Handle
                : previous >= Item.FirstFreeHandle - 1 && !reserved.Contains(previous + 1) ? previous + 1
                : NextHandle;
            reserved.Add(handles[place] = previous);
            NextHandle = Math.Max(NextHandle, previous + 1);
        }

        return handles;
    }

    private bool StoresNumber(int place) =>
        matches.TryGetValue(place, out var match) && match.Fate == Fate.Unchanged && match.Entry.Set?.ContainsKey("Number") == true;

    private IEnumerable<KeyValuePair<string, object?>> ValuesOf(Entry entry, Item item) => (entry.Set ?? []).Select(pair =>
        KeyValuePair.Create(pair.Key, pair.Value.Deserialize(PropertyOf(item, pair.Key).PropertyType, json)));

    private static System.Text.Json.Serialization.Metadata.JsonPropertyInfo PropertyOf(Item item, string name) =>
        ItemValues.Properties(item).FirstOrDefault(property => property.Name == name) ?? throw new JsonException($"{name} is unknown.");

    /// <param name="numbers">Those that points have taken, which a stored number must not repeat.</param>
    private Item Restore(Item standard, int place, HashSet<uint?> numbers)
    {
        if (!matches.TryGetValue(place, out var match))
        {
            return standard;
        }

        var item = standard with { };
        var outdated = new List<string>();
        foreach (var (name, value) in ValuesOf(match.Entry, standard))
        {
            var holds = match.Fate switch
            {
                Fate.Unchanged => true,
                Fate.Renamed => !Naming.Contains(name),
                _ => Lasting.Contains(name) && !(name == "Layer" && standard is DrawnItem { Layer: not "0" }),
            };
            if (holds)
            {
                PropertyOf(item, name).Set!(item, value);
            }
            else
            {
                outdated.Add(name);
            }
        }

        if (StoresNumber(place) && item is PointItem point && !numbers.Add(point.Number))
        {
            item = point with { Number = Unused(numbers) };
            outdated.Add("Number");
        }

        if (outdated.Count > 0)
        {
            Drop(ItemValues.Title(standard), outdated, "changed it");
        }

        return item;
    }

    private uint Unused(HashSet<uint?> numbers)
    {
        var stored = matches.Where(match => StoresNumber(match.Key)).Select(match => (uint?)match.Value.Entry.Set!["Number"].GetUInt32());
        var number = new FreeNumbers(candidate => numbers.Contains(candidate) || stored.Contains(candidate)).Next();
        numbers.Add(number);
        return number;
    }

    /// <summary>An item that the site did not have stays out, unless another program has since put it to use.</summary>
    private IEnumerable<Item> WithoutAbsent(List<Item> items)
    {
        var absent = matches.Values.Where(match => match is { Entry.IsAbsent: true, Fate: Fate.Unchanged })
            .Select(match => match.Entry.Handle).ToHashSet();
        if (absent.Count > 0)
        {
            absent.ExceptWith([.. items.Where(item => !absent.Contains(item.Handle)).SelectMany(ItemValues.Leaves).OfType<long>()]);
        }

        foreach (var found in Standard.Found.Where(found => found.Element is not null && absent.Contains(found.Item.Handle)))
        {
            Standard.Refuse(found.Element!, found.Element!.Line, "It could not be read when the file was last saved.", found.Item.GetType());
        }

        return items.Where(item => !absent.Contains(item.Handle));
    }

    private void Drop(string title, IEnumerable<string> properties, string change) => SetAside.Add(new("Feature", title, line,
        $"Another program has {change}, so what cadbridge stored no longer holds, and a save leaves it out: {string.Join(", ", properties)}."));

    /// <summary>Reads the handle of an object that has gone as none.</summary>
    private sealed class HandleConverter(HashSet<long> lost) : JsonConverter<long>
    {
        public override long Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            reader.GetInt64() is var handle && lost.Contains(handle) ? 0 : handle;

        public override void Write(Utf8JsonWriter writer, long value, JsonSerializerOptions options) => writer.WriteNumberValue(value);
    }

    private sealed class HandlesConverter(HashSet<long> lost) : JsonConverter<ImmutableArray<long>>
    {
        public override ImmutableArray<long> Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            JsonSerializer.Deserialize<ImmutableArray<long>>(ref reader, ItemJson.Options).RemoveAll(lost.Contains);

        public override void Write(Utf8JsonWriter writer, ImmutableArray<long> value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, value, ItemJson.Options);
    }
}
