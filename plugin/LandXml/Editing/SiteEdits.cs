using System.Text.Json;
using System.Text.Json.Serialization.Metadata;

namespace CadBridge.LandXml;

/// <summary>
/// A commit as bytes for the edit log, no larger than the edit: only the properties that changed, only a surface's new steps,
/// and not the triangles that those steps make.
/// </summary>
public static class SiteEdits
{
    public static byte[] Encode(IReadOnlyList<ItemChange> changes) =>
        JsonSerializer.SerializeToUtf8Bytes(changes.Select(EntryFor).ToList(), ItemJson.Options);

    /// <summary>The changes as they apply to the items that were there before. A surface with steps is not yet built.</summary>
    public static List<ItemChange> Decode(ReadOnlySpan<byte> bytes, ItemStore before) =>
    [
        .. JsonSerializer.Deserialize<List<Entry>>(bytes, ItemJson.Options)!
            .Select(entry => new ItemChange(entry.Handle, before.Find(entry.Handle), Apply(entry, before.Find(entry.Handle)))),
    ];

    private static Entry EntryFor(ItemChange change)
    {
        var (before, after, keptSteps) = (change.Before, change.After, 0);
        if (after is SurfaceItem { Steps.IsEmpty: false } surface)
        {
            var old = before as SurfaceItem ?? new(Tin.Empty);
            keptSteps = SurfaceSteps.Of(old).Zip(surface.Steps).TakeWhile(pair => pair.First == pair.Second).Count();
            after = surface with { Tin = old.Tin, Steps = surface.Steps[keptSteps..] };
        }

        if (before is null || after is null)
        {
            return new(change.Handle) { Added = after };
        }

        var changed = PropertiesOf(after).Where(property => !Equals(property.Get!(before), property.Get!(after)));
        return new(change.Handle)
        {
            KeptSteps = keptSteps,
            Changed = changed.ToDictionary(
                property => property.Name,
                property => JsonSerializer.SerializeToElement(property.Get!(after), property.PropertyType, ItemJson.Options)),
        };
    }

    private static Item? Apply(Entry entry, Item? before)
    {
        if (entry.Changed is null)
        {
            return entry.Added;
        }

        var after = before! with { };
        foreach (var (name, value) in entry.Changed)
        {
            var property = PropertiesOf(after).Single(candidate => candidate.Name == name);
            property.Set!(after, value.Deserialize(property.PropertyType, ItemJson.Options));
        }

        if (after is not SurfaceItem surface || entry.KeptSteps == 0)
        {
            return after;
        }

        var newSteps = entry.Changed.ContainsKey(nameof(SurfaceItem.Steps)) ? surface.Steps : [];
        return surface with { Steps = [.. SurfaceSteps.Of((SurfaceItem)before)[..entry.KeptSteps], .. newSteps] };
    }

    private static IList<JsonPropertyInfo> PropertiesOf(Item item) => ItemJson.Options.GetTypeInfo(item.GetType()).Properties;

    /// <summary>With neither an added item nor changed properties, the item was erased.</summary>
    private sealed record Entry(long Handle)
    {
        public Item? Added { get; init; }

        public Dictionary<string, JsonElement>? Changed { get; init; }

        /// <summary>How many of a surface's steps stay in front of those that are given.</summary>
        public int KeptSteps { get; init; }
    }
}
