using System.Text.Json;
using System.Text.Json.Serialization;
using CadBridge.LandXml.Reading;

namespace CadBridge.LandXml.Storing;

/// <summary>What the standard elements do not say about one item.</summary>
/// <param name="Of">Its element. Null for an item that has none, and is stored whole.</param>
internal sealed record Entry(long Handle, Identity? Of)
{
    public static JsonSerializerOptions Json { get; } =
        new(ItemJson.Options) { DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingDefault };

    /// <summary>The properties whose values differ from those that the element gives.</summary>
    public Dictionary<string, JsonElement>? Set { get; init; }

    public JsonElement? Item { get; init; }

    /// <summary>The standard elements imply an item that the site does not have.</summary>
    public bool IsAbsent { get; init; }
}

internal static class Entries
{
    /// <summary>The attribute that holds an item's handle in a draft. No saved file has it.</summary>
    public const string Mark = "cadbridge-handle";

    /// <summary>The handle of an element that has no entry, from that of the one before.</summary>
    public static long HandleAfter(long previous) => Math.Max(Item.FirstFreeHandle, previous + 1);

    /// <summary>What must be stored for a reading of the standard elements to give exactly these items.</summary>
    /// <param name="standard">Its items have the handles of the site's.</param>
    public static List<Entry> Between(SiteReader standard, IReadOnlyDictionary<long, Item> items)
    {
        var read = standard.Found.ConvertAll(found => found.Item);
        var changes = read.ConvertAll(each => items.TryGetValue(each.Handle, out var item) ? Changes(each, item) : []);
        var whole = items.Keys.Except(read.Select(item => item.Handle)).Order().Select(handle => items[handle]).ToList();

        // Whatever a stored value names needs an entry, by which its loss is noticed.
        var named = ItemValues.Handles(changes.SelectMany(values => values.Values).Concat(whole));
        var identities = new Lazy<Identities>(() => new(standard));
        var entries = new List<Entry>();
        for (var place = 0; place < read.Count; place++)
        {
            var (handle, previous) = (read[place].Handle, place == 0 ? 0 : read[place - 1].Handle);
            var set = changes[place].Count == 0 ? null : changes[place].ToDictionary(pair => pair.Key, pair => ToJson(pair.Value));
            if (set is not null || !items.ContainsKey(handle) || named.Contains(handle) || handle != HandleAfter(previous))
            {
                entries.Add(new(handle, identities.Value[place]) { Set = set, IsAbsent = !items.ContainsKey(handle) });
            }
        }

        return [.. entries, .. whole.Select(item => new Entry(item.Handle, null) { Item = ToJson(item) })];
    }

    private static JsonElement ToJson<T>(T value) => JsonSerializer.SerializeToElement(value, ItemJson.Options);

    private static Dictionary<string, object?> Changes(Item standard, Item item) => ItemValues.Properties(item)
        .Where(property => ItemValues.Difference(property.Get!(standard), property.Get!(item)) is not null)
        .ToDictionary(property => property.Name, property => property.Get!(item));
}
