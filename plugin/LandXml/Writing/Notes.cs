using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>What a save did to elements that no item stands for: one line for each event, however many elements it befell.</summary>
internal sealed class Notes
{
    public const string Outdated = "Kept as they were, though an edit may have made them wrong";

    private const int MaxNames = 5;

    private readonly List<(string Event, Element Element)> notes = [];

    public IEnumerable<string> Lines => notes.Distinct().GroupBy(note => note.Event, note => note.Element).Select(elements =>
        $"{elements.Key}: {string.Join(", ", elements.GroupBy(element => element.Name).Select(Counted))}.");

    /// <summary>As in: 7 Surface ("EG", "FG", ...).</summary>
    public static string Counted(string kind, int count, IEnumerable<string> names)
    {
        var shown = names.Where(name => name != "").Distinct().Take(MaxNames + 1).ToList();
        var list = shown.Count == 0 ? "" : $" ({Names.Quote(shown.Take(MaxNames))}{(shown.Count > MaxNames ? ", ..." : "")})";
        return FormattableString.Invariant($"{count} {kind}{list}");
    }

    public void Add(string happening, Element element) => notes.Add((happening, element));

    private static string Counted(IGrouping<string, Element> kind) => Counted(kind.Key, kind.Count(), kind.Select(NearestName));

    private static string NearestName(Element element) =>
        element.Label() == "" && element.Parent is { } parent ? NearestName(parent) : element.Label();
}
