using System.Runtime.InteropServices;
using System.Security.Cryptography;
using System.Text;
using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Storing;

/// <summary>How a stored entry knows its element again after another program has rewritten the file.</summary>
/// <param name="Path">The names of the element and of its owners.</param>
/// <param name="Digest">Of what the element says, but for its name.</param>
internal sealed record Identity(string Kind, string Path, string Digest)
{
    /// <summary>Its place among those with the same path and digest.</summary>
    public int Twin { get; init; }

    /// <summary>How many others have the same path and digest.</summary>
    public int Twins { get; init; }

    public bool SharesPath { get; init; }

    public bool SharesDigest { get; init; }
}

/// <summary>The identities of the items of one reading, by their place in it.</summary>
internal sealed class Identities
{
    private readonly SiteReader site;
    private readonly Dictionary<Element, string> digests = [];
    private readonly List<Identity> identities;
    private readonly ILookup<Identity, int> byBoth;
    private readonly ILookup<(string, string), int> byPath;
    private readonly ILookup<(string, string), int> byDigest;
    private readonly Dictionary<int, int> twinPlaces;

    public Identities(SiteReader site)
    {
        this.site = site;
        identities = [.. site.Found.Select(Identify)];
        var places = Enumerable.Range(0, identities.Count);
        byBoth = places.ToLookup(place => identities[place]);
        byPath = places.ToLookup(place => (identities[place].Kind, identities[place].Path));
        byDigest = places.ToLookup(place => (identities[place].Kind, identities[place].Digest));
        twinPlaces = byBoth.SelectMany(twins => twins.Select((place, twin) => (place, twin))).ToDictionary();
    }

    public Identity this[int place] => identities[place] with
    {
        Twin = twinPlaces[place],
        Twins = byBoth[identities[place]].Count() - 1,
        SharesPath = byPath[(identities[place].Kind, identities[place].Path)].Count() > 1,
        SharesDigest = byDigest[(identities[place].Kind, identities[place].Digest)].Count() > 1,
    };

    public static string Hash(ReadOnlySpan<byte> bytes) => Convert.ToHexString(SHA256.HashData(bytes), 0, 8);

    public int? Unchanged(Identity stored) => byBoth[new(stored.Kind, stored.Path, stored.Digest)] is var twins
        && twins.Count() == stored.Twins + 1 ? twins.ElementAt(stored.Twin) : null;

    public int? Renamed(Identity stored) =>
        stored.SharesDigest || stored.Digest == "" ? null : Only(byDigest[(stored.Kind, stored.Digest)]);

    public int? Edited(Identity stored) =>
        stored.SharesPath || stored.Path.EndsWith('/') ? null : Only(byPath[(stored.Kind, stored.Path)]);

    private static int? Only(IEnumerable<int> places) => places.Count() == 1 ? places.First() : null;

    // Only owners count, since programs regroup points and lists as they please.
    private static string PathOf(Element element)
    {
        var owner = element.Parent;
        while (owner is { Name: not ("Alignment" or "CrossSects" or "CrossSect" or "Parcels" or "PipeNetwork") })
        {
            owner = owner.Parent;
        }

        return $"{(owner is null ? "" : PathOf(owner))}/{element.Label()}";
    }

    // Another program spaces and spells the same numbers its own way.
    private static string Normalised(string text) =>
        string.Join(' ', Numbers.Words(text).Select(word => Numbers.TryParse(word, out var number) ? Numbers.Format(number) : word));

    private Identity Identify(Found found) => found.Element is { } element
        ? new(
            ItemJson.KindOf(found.Item.GetType()),
            PathOf(element),
            Hash(Encoding.UTF8.GetBytes(string.Concat(found.Basis.Prepend(element).Select(DigestOf)))))
        : new(ItemJson.KindOf(found.Item.GetType()), found.Item.Name, "");

    private string DigestOf(Element element)
    {
        if (!digests.TryGetValue(element, out var digest))
        {
            var text = new StringBuilder();
            Describe(element, text);
            digests[element] = digest = Hash(Encoding.UTF8.GetBytes(text.ToString()));
        }

        return digest;
    }

    private void Describe(Element element, StringBuilder text)
    {
        text.Append('<').Append(element.Name);
        foreach (var (name, value) in element.Attributes.OrderBy(attribute => attribute.Key, StringComparer.Ordinal))
        {
            if (name is not ("name" or Entries.Mark) && !name.StartsWith("xmlns", StringComparison.Ordinal) && value != "")
            {
                text.Append(' ').Append(name).Append('=').Append(Normalised(value));
            }
        }

        text.Append('>').Append(Normalised((element.HasText ? element : site.Points.Named(element["pntRef"]) ?? element).Text));
        if (element.Mesh?.Tin is { } tin)
        {
            text.Append(Hash(MemoryMarshal.AsBytes(tin.Points.AsSpan()))).Append(Hash(MemoryMarshal.AsBytes(tin.Corners.AsSpan())));
        }

        // An alignment is the same whatever happens to its profiles and sections.
        foreach (var child in element.Children.Where(child => child.Name is not ("Profile" or "CrossSects")))
        {
            Describe(child, text);
        }

        text.Append("</>");
    }
}
