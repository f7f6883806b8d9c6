using System.Globalization;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>Names the elements of new and renamed items. Where a name must differ, the stored Feature has the true one.</summary>
internal sealed class FileNames
{
    private readonly Draft draft;
    private readonly HashSet<(string Scope, string Name)> taken;
    private readonly HashSet<(string Kind, string Name)> listed = [];
    private readonly Dictionary<(string Scope, string Name), int> repeats = [];
    private readonly Dictionary<Element, int> sites = [];

    private FileNames(Draft draft, HashSet<Element> unnamed)
    {
        this.draft = draft;
        taken = [.. draft.Root.AndDescendants().Except(unnamed).Select(element => (ScopeOf(element), element.Label()))];

        // A name that the file mentions but lacks stays free, or the mention would come to mean the new object.
        var present = draft.Source.Root.AndDescendants().Select(element => (element.Name, element.Label())).ToHashSet();
        foreach (var reference in References.In(draft.Root))
        {
            var mentions = reference.Names.Select(name => (reference.Kind, name)).ToList();
            taken.UnionWith(mentions.Where(mention => !present.Contains(mention)));
            listed.UnionWith(reference.IsList ? mentions : []);
        }
    }

    public static void Assign(Draft draft)
    {
        var renamed = draft.Written<Item>().Where(each => NeedsName(draft, each.Item, each.Element)).ToList();
        if (renamed.Count > 0)
        {
            var names = new FileNames(draft, [.. renamed.Select(each => each.Element)]);

            // The name of a part may need that of its network.
            foreach (var (item, element) in renamed.OrderBy(each => each.Item is PipeItem or StructureItem))
            {
                names.Name(item, element);
            }
        }
    }

    private static string OwnName(Item item) =>
        item is PointItem { Name: "" } point ? point.Number.ToString(CultureInfo.InvariantCulture) : item.Name;

    // Civil 3D puts the name of a network in those of its parts, and that of a sample line in those of its sections.
    private static bool NeedsName(Draft draft, Item item, Element element)
    {
        if (element.Index < 0 || draft.Before[item.Handle] is var old && OwnName(old) != OwnName(item))
        {
            return true;
        }

        return item is PipeItem or StructureItem or SectionItem && element.Label() != item.Name
            && draft.Before.GetValueOrDefault(old.Owner)?.Name != draft.After.GetValueOrDefault(item.Owner)?.Name;
    }

    private void Name(Item item, Element element)
    {
        var (old, name) = (element.Label(), OwnName(item));
        if (item is AlignmentItem && draft.Before.GetValueOrDefault(item.Handle) is { } before)
        {
            element.All("Profile").Where(list => list.Label() == before.Name).ToList().ForEach(list => list["name"] = item.Name);
        }

        if (item is ProfileItem or SampleGroupItem or SampleLineItem or SectionItem or FeatureLineItem)
        {
            element["name"] = name;
            return;
        }

        name = string.IsNullOrWhiteSpace(name) ? ItemJson.KindOf(item.GetType()) : name;
        name = listed.Contains((element.Name, old)) ? string.Join('_', Numbers.Words(name)) : name;
        if (item is PipeItem or StructureItem && taken.Contains((element.Name, name)))
        {
            name = $"{name} ({draft.ElementOf(item.Owner)!.Label()})";
        }

        element["name"] = Unique(ScopeOf(element), name);
    }

    // Parcels need names of their own only within their site.
    private string ScopeOf(Element element)
    {
        if (element.Name != "Parcel")
        {
            return element.Name;
        }

        sites.TryAdd(element.Parent!, sites.Count);
        return FormattableString.Invariant($"Parcel {sites[element.Parent!]}");
    }

    private string Unique(string scope, string name)
    {
        var candidate = name;
        while (!taken.Add((scope, candidate)))
        {
            var repeat = repeats[(scope, name)] = repeats.GetValueOrDefault((scope, name), 1) + 1;
            candidate = FormattableString.Invariant($"{name}_{repeat}");
        }

        return candidate;
    }
}
