using System.Text;
using System.Text.Json;
using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Storing;

/// <summary>The Feature in a file's Project that holds the entries.</summary>
internal static class StoredFeature
{
    public const string Code = "cadbridge";

    private const string Version = "1";

    // Some parsers refuse a long attribute, so an entry goes on in further properties.
    private const int MaxValueLength = 30_000;

    public static IEnumerable<Element> In(Element root) => root.All("Project").SelectMany(project => project.Features(Code));

    public static Element Of(List<Entry> entries, LinearUnit unit)
    {
        var texts = entries.ConvertAll(entry => JsonSerializer.Serialize(entry, Entry.Json));
        return new Element("Feature").With("code", Code)
            .With(Property("version", Version))
            .With(Property("linearUnit", unit.ToString()))
            .With(Property("checksum", Checksum(texts)))
            .With(texts.SelectMany(Parts));

        static IEnumerable<Element> Parts(string text) =>
            text.Chunk(MaxValueLength).Select((part, index) => Property(index == 0 ? "entry" : "more", new(part)));
    }

    public static Element Property(string label, string value) => new Element("Property").With("label", label).With("value", value);

    public static List<Entry> Read(Element feature, LinearUnit unit)
    {
        if (feature.Property("version")?["value"] is var version && version != Version)
        {
            var stated = Names.Shorten(version ?? "unknown");
            throw new BadContentException(feature, $"Its format is version {stated}, and this release reads {Version}. Upgrade cadbridge.");
        }

        if (feature.Property("linearUnit")?["value"] != unit.ToString())
        {
            throw new BadContentException(feature, $"The file's linear unit has been changed since cadbridge stored this.");
        }

        var parts = new List<StringBuilder>();
        foreach (var property in feature.All("Property").Where(property => property["label"] is "entry" or "more"))
        {
            if (property["label"] == "entry" || parts.Count == 0)
            {
                parts.Add(new());
            }

            parts[^1].Append(property["value"]);
        }

        var texts = parts.ConvertAll(text => text.ToString());
        return feature.Property("checksum")?["value"] == Checksum(texts)
            ? texts.ConvertAll(text => JsonSerializer.Deserialize<Entry>(text, Entry.Json) ?? throw new JsonException("An entry is null."))
            : throw new BadContentException(feature, $"Another program has changed or shortened what cadbridge stored here.");
    }

    private static string Checksum(List<string> texts) => Identities.Hash(Encoding.UTF8.GetBytes(string.Join('\n', texts)));
}
