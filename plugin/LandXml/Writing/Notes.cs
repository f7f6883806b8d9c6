using CadBridge.Core;
using CadBridge.LandXml.Storing;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>What a save tells its user: one line for each event, however many elements it befell.</summary>
internal sealed class Notes
{
    public const string Outdated = "Kept as they were, though an edit may have made them wrong";

    public const string Replaced = "Replaced by an edit, without any attributes and Features that cadbridge does not read";

    private const int MaxNames = 5;

    private readonly List<(string Event, Element Element)> notes = [];

    public IEnumerable<string> Lines => notes.Distinct().GroupBy(note => note.Event, note => note.Element).Select(elements =>
        $"{elements.Key}: {string.Join(", ", elements.GroupBy(element => element.Name).Select(Counted))}.");

    public static IEnumerable<string> OfStored(List<Entry> entries, Dictionary<long, Item> site)
    {
        const string Unseen = "Stored in a Feature, where other programs will not see";
        var kinds = entries.Where(entry => entry.Of is null).Select(entry => site[entry.Handle])
            .GroupBy(item => ItemJson.KindOf(item.GetType()), item => item.Name);
        if (string.Join(", ", kinds.Select(names => Counted(names.Key, names.Count(), names))) is { Length: > 0 } objects)
        {
            yield return $"{Unseen} these objects: {objects}.";
        }

        var properties = entries.Where(entry => entry.Set is not null).GroupBy(entry => entry.Of!.Kind, entry => entry.Set!.Keys)
            .Select(kind => $"{kind.Key} ({string.Join(", ", kind.SelectMany(names => names).Distinct())})");
        if (string.Join(", ", properties) is { Length: > 0 } values)
        {
            yield return $"{Unseen} some values of: {values}.";
        }
    }

    public static IEnumerable<string> OfSetAside(IEnumerable<Unread> setAside) =>
        setAside.GroupBy(each => each.Cause, each => each.Name).Select(names =>
            $"{string.Join(", ", names.Take(MaxNames))}{(names.Skip(MaxNames).Any() ? " and others" : "")}: {names.Key}");

    public void Add(string happening, Element element) => notes.Add((happening, element));

    /// <summary>As in: 7 Surface ("EG", "FG", ...).</summary>
    private static string Counted(string kind, int count, IEnumerable<string> names)
    {
        var shown = names.Where(name => name != "").Distinct().Take(MaxNames + 1).ToList();
        var list = shown.Count == 0 ? "" : $" ({Names.Quote(shown.Take(MaxNames))}{(shown.Count > MaxNames ? ", ..." : "")})";
        return FormattableString.Invariant($"{count} {kind}{list}");
    }

    private static string Counted(IGrouping<string, Element> kind) => Counted(kind.Key, kind.Count(), kind.Select(NearestName));

    private static string NearestName(Element element) =>
        element.Label() == "" && element.Parent is { } parent ? NearestName(parent) : element.Label();
}
