using System.Globalization;
using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

internal static class PointReader
{
    public static void Read(SiteReader site)
    {
        var definitions = site.Points.Definitions;
        foreach (var (element, (number, isOwn)) in definitions.Zip(FreeNumbers.Assign([.. definitions.Select(NumberOf)])))
        {
            site.Try(element, () => new PointItem(number, site.Points.Locate(element))
            {
                Name = isOwn ? "" : element.Label(),
                Description = element[DescriptionAttribute(element)] ?? "",
            });
        }

        foreach (var list in site.Points.Lists)
        {
            var members = EntriesIn(list).Select(entry => Member(site, entry)).OfType<Element>().ToList();
            if (!string.IsNullOrWhiteSpace(list.Label()))
            {
                var group = new PointGroupItem([.. members.Select(site.HandleOf).Where(handle => handle != 0).Distinct()]);
                site.Add(group with { Name = list.Label(), Description = list.Description() }, list);
            }
        }
    }

    /// <summary>Those of the lists inside it too.</summary>
    public static IEnumerable<Element> EntriesIn(Element list) =>
        list.Children.SelectMany(child => child.Name switch { "CgPoint" => [child], "CgPoints" => EntriesIn(child), _ => [] });

    /// <summary>Civil 3D keeps the raw description in code, and older programs in desc.</summary>
    public static string DescriptionAttribute(Element point) =>
        string.IsNullOrEmpty(point["code"]) && point["desc"] is not null ? "desc" : "code";

    private static uint? NumberOf(Element point) =>
        uint.TryParse(point.Label(), NumberStyles.None, CultureInfo.InvariantCulture, out var number) && point.Label()[0] != '0'
            ? number
            : null;

    private static Element? Member(SiteReader site, Element entry)
    {
        var member = NamedPoints.IsMention(entry) ? site.Points.Named(entry["pntRef"]) : entry;
        if (member is null)
        {
            site.Refuse(entry, entry.Line, $"A group lists point \"{Names.Shorten(entry["pntRef"]!)}\", which the file does not have.");
        }

        return member;
    }
}
