using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>The members of point groups. A group's element either holds its points or mentions them.</summary>
internal static class Groups
{
    public static void Update(Draft draft)
    {
        var changed = draft.Written<PointGroupItem>().Where(each => each.Element.Index < 0
            || !each.Item.Members.SequenceEqual(((PointGroupItem)draft.Before[each.Item.Handle]).Members)
            || each.Item.Members.Any(member => draft.ElementOf(member) is { Index: < 0 })).ToList();
        if (changed.Count == 0)
        {
            return;
        }

        var points = draft.Written<PointItem>().ToList();
        var byElement = points.ToDictionary(each => each.Element, each => each.Item.Handle);
        var byName = points.ToLookup(each => each.Element.Label(), each => each.Item.Handle);

        // Inner lists first, since what they hold counts for those around them.
        foreach (var (group, list) in changed.OrderByDescending(each => Depth(each.Element)))
        {
            var unlisted = group.Members.Except(list.All("CgPoints").SelectMany(PointReader.EntriesIn).Select(PointOf)).ToHashSet();
            foreach (var entry in list.All("CgPoint").ToList())
            {
                var point = PointOf(entry);
                if (point == 0 || unlisted.Remove(point))
                {
                    continue;
                }

                if (NamedPoints.IsMention(entry))
                {
                    entry.Remove();
                }
                else
                {
                    draft.Move(point, draft.PointList());
                }
            }

            foreach (var point in group.Members.Where(unlisted.Remove).Select(draft.ElementOf))
            {
                if (point?.Name == "CgPoint" && point.Label() != "")
                {
                    list.Append(new Element("CgPoint").With("pntRef", point.Label()));
                }
            }
        }

        long PointOf(Element entry) =>
            NamedPoints.IsMention(entry) ? byName[entry["pntRef"]!].FirstOrDefault() : byElement.GetValueOrDefault(entry);

        static int Depth(Element element) => element.Parent is null ? 0 : 1 + Depth(element.Parent);
    }

    /// <summary>Erases a group that holds points of its own by taking its name away. False for any other element.</summary>
    public static bool Dissolve(Element list)
    {
        if (list.Name != "CgPoints" || (list.First("CgPoints") is null && list.All("CgPoint").All(NamedPoints.IsMention)))
        {
            return false;
        }

        list["name"] = list["desc"] = null;
        list.All("CgPoint").Where(NamedPoints.IsMention).ToList().ForEach(mention => mention.Remove());
        return true;
    }
}
