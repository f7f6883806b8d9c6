using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>A file's CgPoint elements, which any point may name in place of giving coordinates.</summary>
internal sealed class NamedPoints
{
    private const int MaxHops = 8;

    private readonly Dictionary<string, Element> byName = [];
    private readonly HashSet<string> ambiguous = [];

    public NamedPoints(Element root)
    {
        Lists = [.. root.AndDescendants().Where(element => element.Name == "CgPoints")];
        Definitions = [.. Lists.SelectMany(list => list.All("CgPoint")).Where(point => !IsMention(point))];
        foreach (var point in Definitions.Where(point => point.Label() != ""))
        {
            if (!byName.TryAdd(point.Label(), point) && !IsSamePlace(point, byName[point.Label()]))
            {
                ambiguous.Add(point.Label());
            }
        }
    }

    public List<Element> Lists { get; }

    public List<Element> Definitions { get; }

    /// <summary>Whether a CgPoint only lists another as a member of its group.</summary>
    public static bool IsMention(Element point) =>
        !point.HasText && point["pntRef"] is { } target && (point.Label() == "" || point.Label() == target);

    /// <summary>The first point of that name.</summary>
    public Element? Named(string? name) => name is null ? null : byName.GetValueOrDefault(name);

    public bool IsAmbiguous(string name) => ambiguous.Contains(name);

    public SpacePoint Locate(Element point)
    {
        var source = point;
        for (var hop = 0; !source.HasText; hop++)
        {
            var name = source["pntRef"] ?? throw new BadContentException(source, $"{source.Name} has no coordinates.");
            var fault = ambiguous.Contains(name) ? "the file has in more than one place" : hop == MaxHops ? "leads in a circle" : null;
            source = fault is null && Named(name) is { } target ? target : throw new BadContentException(
                source, $"{source.Name} names point \"{Names.Shorten(name)}\", which {fault ?? "the file does not have"}.");
        }

        return Numbers.TryParsePoint(source.Text, out var location) ? location : throw new BadContentException(
            source, $"{source.Name} needs two or three coordinates, but has \"{Names.Shorten(source.Text.Trim())}\".");
    }

    private static bool IsSamePlace(Element first, Element second) =>
        Numbers.TryParsePoint(first.Text, out var one) && Numbers.TryParsePoint(second.Text, out var other) && one.Equals(other);
}
