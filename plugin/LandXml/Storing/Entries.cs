using System.Text.Json;
using System.Text.Json.Serialization;
using CadBridge.LandXml.Reading;

namespace CadBridge.LandXml.Storing;

/// <summary>What the standard elements do not say about one item.</summary>
/// <param name="Of">Its element. Null for an item that has none, and is stored whole.</param>
internal sealed record Entry(long Handle, Identity? Of)
{
    public static JsonSerializerOptions Json { get; } = new(ItemJson.Options) { DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingDefault };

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

    /// <summary>What must be stored for a reading of the standard elements to give exactly these items.</summary>
    /// <param name="standard">Its items have the handles of the site's.</param>
    public static List<Entry> Between(SiteReader standard, IReadOnlyDictionary<long, Item> items)
    {
        var named = new HashSet<long>();
        var changes = standard.Found.Select(found => items.GetValueOrDefault(found.Item.Handle) is { } item ? Changes(found.Item, item) : null)
            .ToList();
        var written = standard.Found.Select(found => found.Item.Handle).ToHashSet();
        var whole = items.Values.Where(item => !written.Contains(item.Handle)).OrderBy(item => item.Handle).ToList();
        named.UnionWith(changes.SelectMany(values => values?.Values.AsEnumerable() ?? []).Concat(whole).SelectMany(ItemValues.Leaves).OfType<long>());

        var identities = new Lazy<Identities>(() => new(standard));
        var entries = new List<Entry>();
        var previous = Item.FirstFreeHandle - 1;
        foreach (var (place, handle) in standard.Found.Select((found, place) => (place, found.Item.Handle)))
        {
            // An element with no entry has the handle after that of the one before.
            if (changes[place] is not { Count: 0 } || named.Contains(handle) || handle != previous + 1)
            {
                var set = changes[place] is { Count: > 0 } values ? values.ToDictionary(pair => pair.Key, pair => ToJson(pair.Value)) : null;
                entries.Add(new(handle, identities.Value[place]) { Set = set, IsAbsent = changes[place] is null });
            }

            previous = handle;
        }

        return [.. entries, .. whole.Select(item => new Entry(item.Handle, null) { Item = JsonSerializer.SerializeToElement(item, ItemJson.Options) })];
    }

    private static JsonElement ToJson(object? value) => JsonSerializer.SerializeToElement(value, ItemJson.Options);

    private static Dictionary<string, object?> Changes(Item standard, Item item) => ItemValues.Properties(item)
        .Where(property => ItemValues.Difference(property.Get!(standard), property.Get!(item)) is not null)
        .ToDictionary(property => property.Name, property => property.Get!(item));
}
