using System.Text.Json;
using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Storing;

/// <summary>A file's items: those of its standard elements, with what cadbridge stored about them.</summary>
internal sealed class Restoration
{
    public Restoration(Element root)
    {
        Standard = new(root, (place, _) => Item.FirstFreeHandle + place);
        (Items, NextHandle) = ([.. Standard.Found.Select(found => found.Item)], Item.FirstFreeHandle + Standard.Found.Count);
        var refused = new List<(Element Feature, string Cause)>();
        foreach (var feature in StoredFeature.In(root))
        {
            try
            {
                var entries = Feature is null
                    ? StoredFeature.Read(feature, Standard.Units.Site.Linear)
                    : throw new BadContentException(feature, $"The file has an earlier Feature of cadbridge's, which was read instead.");
                var merge = new Merge(Standard, entries, feature.Line);
                (Feature, Standard, Items, SetAside, NextHandle) = (feature, merge.Standard, merge.Items, merge.SetAside, merge.NextHandle);
            }
            catch (BadContentException error)
            {
                refused.Add((feature, error.Message));
            }
            catch (Exception error) when (error is JsonException or NotSupportedException or ArgumentException)
            {
                refused.Add((feature, $"It holds what this release does not know. Upgrade cadbridge. {error.Message}"));
            }
        }

        refused.ForEach(each => Standard.Unread[each.Feature] = new("Feature", StoredFeature.Code, each.Feature.Line, each.Cause));
    }

    public SiteReader Standard { get; }

    /// <summary>The one that was read, and that a save replaces.</summary>
    public Element? Feature { get; }

    public IReadOnlyList<Item> Items { get; }

    /// <summary>Stored values that another program's changes have outdated.</summary>
    public IReadOnlyList<Unread> SetAside { get; } = [];

    public long NextHandle { get; }
}
