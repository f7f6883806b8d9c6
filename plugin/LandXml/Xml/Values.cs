using CadBridge.Core;

namespace CadBridge.LandXml.Xml;

/// <summary>What an element's attributes and text say.</summary>
internal static class Values
{
    public static string Label(this Element element) => element["name"] ?? "";

    public static string Description(this Element element) => element["desc"] ?? "";

    /// <summary>Whether an attribute has one of an enumeration's values, which programs spell in any case.</summary>
    public static bool Says(this Element element, string attribute, string value) =>
        string.Equals(element[attribute]?.Trim(), value, StringComparison.OrdinalIgnoreCase);

    /// <summary>Null when it is missing, empty or NaN.</summary>
    public static double? Number(this Element element, string attribute)
    {
        if (string.IsNullOrWhiteSpace(element[attribute]))
        {
            return null;
        }

        return Numbers.TryParse(element[attribute], out var number)
            ? double.IsNaN(number) ? null : number
            : throw new BadContentException(element, $"{attribute}=\"{Names.Shorten(element[attribute]!)}\" is not a number.");
    }

    public static double? Finite(this Element element, string attribute) =>
        element.Number(attribute) is { } number && Numbers.IsCoordinate(number) ? number : null;

    public static double Required(this Element element, string attribute) =>
        element.Finite(attribute) ?? throw new BadContentException(element, $"{element.Name} has no usable {attribute}.");

    public static Element RequiredChild(this Element element, string child) =>
        element.First(child) ?? throw new BadContentException(element, $"{element.Name} has no {child}.");

    /// <summary>The text as groups of numbers, such as stations with elevations.</summary>
    public static IEnumerable<double[]> Tuples(this Element element, int size)
    {
        var words = Numbers.Words(element.Text);
        return words.Length % size == 0
            ? words.Select(Parse).Chunk(size)
            : throw new BadContentException(element, $"{element.Name} needs its numbers in groups of {size}, but has {words.Length}.");

        double Parse(string word) => Numbers.TryParse(word, out var number) && Numbers.IsCoordinate(number)
            ? number
            : throw new BadContentException(element, $"\"{Names.Shorten(word)}\" in {element.Name} is not a usable number.");
    }

    /// <summary>The Feature children that have this name or code.</summary>
    public static IEnumerable<Element> Features(this Element element, string code) =>
        element.All("Feature").Where(feature => feature.Says("name", code) || feature.Says("code", code));

    public static Element? Property(this Element feature, string label) =>
        feature.All("Property").FirstOrDefault(property => property.Says("label", label));

    public static string? Property(this Element element, string code, string label) =>
        element.Features(code).Select(feature => feature.Property(label)?["value"]).FirstOrDefault(value => !string.IsNullOrEmpty(value));
}
