using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Storing;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>A copy of a file's elements, edited to say what the site now holds.</summary>
internal sealed class Draft
{
    private readonly Dictionary<Element, Element> copies = [];
    private readonly Dictionary<long, Element> elements;
    private readonly Dictionary<(Element, string), Element> lists = [];
    private readonly Element? storedFeature;

    /// <param name="unwritable">The items that must have no element.</param>
    public Draft(Restoration file, IReadOnlyDictionary<long, Item> items, IReadOnlySet<long> unwritable)
    {
        (Source, After, Before) = (file.Standard, items, file.Items.ToDictionary(item => item.Handle));
        Root = Source.Root.Copy(copies);
        storedFeature = file.Feature is null ? null : copies[file.Feature];
        Originals = Source.Found.Where(found => found.Element is not null && Before.ContainsKey(found.Item.Handle))
            .ToDictionary(found => found.Item.Handle, found => found.Element!);
        elements = Originals.ToDictionary(pair => pair.Key, pair => copies[pair.Value]);
        UnreadIndices = [.. Source.Unread.Keys.Select(element => element.Index)];
        UnreadPipeEnds = [.. Source.Unread.Keys.Where(element => element.Name == "Pipe")
            .SelectMany(pipe => new[] { (pipe.Parent!.Parent!, pipe["refStart"]), (pipe.Parent.Parent!, pipe["refEnd"]) })];

        new ItemEdits(this).Apply(unwritable);
        FileNames.Assign(this);
        References.Mend(this);
        Groups.Update(this);
        Volumes.Update(this);
        Networks.Update(this);
        RemoveEmptyLists();
        NoteLosses();
    }

    public SiteReader Source { get; }

    public Element Root { get; }

    public IReadOnlyDictionary<long, Item> Before { get; }

    public IReadOnlyDictionary<long, Item> After { get; }

    /// <summary>The elements that the items were read from, as they were.</summary>
    public IReadOnlyDictionary<long, Element> Originals { get; }

    public HashSet<int> UnreadIndices { get; }

    public HashSet<(Element Network, string? Structure)> UnreadPipeEnds { get; }

    /// <summary>The items of the file whose geometry has changed.</summary>
    public HashSet<long> Reshaped { get; } = [];

    public Notes Notes { get; } = new();

    public Element? ElementOf(long handle) => elements.GetValueOrDefault(handle) is { IsPresent: true } element ? element : null;

    public Element CopyOf(Element original) => copies[original];

    /// <summary>The items of a kind that have an element, in the order in which they were made.</summary>
    public IEnumerable<(T Item, Element Element)> Written<T>()
        where T : Item => After.Values.OfType<T>().Where(item => ElementOf(item.Handle) is not null).OrderBy(item => item.Handle)
            .Select(item => (item, elements[item.Handle]));

    public void Place(long handle, Element element, Element parent) => elements[handle] = parent.Append(element);

    public void Move(long handle, Element parent) => Place(handle, elements[handle].Detach(), parent);

    /// <summary>The element stays in the file, but no longer stands for an item.</summary>
    public void Disown(long handle) => elements.Remove(handle);

    /// <summary>The first child with that name that suits, or a new one.</summary>
    public Element List(Element parent, string name, Func<Element, bool>? suits = null)
    {
        if (!lists.TryGetValue((parent, name), out var list))
        {
            lists[(parent, name)] = list = parent.All(name).FirstOrDefault(suits ?? (_ => true)) ?? parent.Append(new(name));
        }

        return list;
    }

    /// <summary>Where points go that are not held by a group.</summary>
    public Element PointList() => List(Root, "CgPoints", list => list.Index >= 0 && list.Label() == "" && !elements.ContainsValue(list));

    public void Mark(Func<long, string?> markOf)
    {
        foreach (var (handle, element) in elements)
        {
            element[Entries.Mark] = markOf(handle);
        }
    }

    public void Store(List<Entry> entries)
    {
        var feature = StoredFeature.Of(entries, Source.Units.Site.Linear);
        if (feature.Property("checksum")!["value"] == storedFeature?.Property("checksum")!["value"])
        {
            return;
        }

        storedFeature?.Remove();
        if (entries.Count > 0)
        {
            (Root.First("Project") ?? Root.Append(new Element("Project").With("name", ""))).Append(feature);
        }
    }

    private void NoteLosses()
    {
        foreach (var element in KeptElements.In(Source).Concat(Source.Unread.Keys).Where(element => !copies[element].IsPresent))
        {
            Notes.Add("Left out, since what they describe was erased or changed", element);
        }

        foreach (var (_, element) in Originals.Where(pair => After.ContainsKey(pair.Key) && ElementOf(pair.Key) is not { Index: >= 0 }))
        {
            Notes.Add(Notes.Replaced, element);
        }
    }

    // The schema allows no empty list. An item that loses its element this way is stored whole.
    private void RemoveEmptyLists()
    {
        foreach (var list in Root.AndDescendants().Reverse())
        {
            if (Schema.Members(list) is { } members && !list.Children.Any(child => members.Contains(child.Name))
                && (list.Index < 0 || list.Slots.Any(child => members.Contains(child.Name))))
            {
                list.Remove();
                if (list.First("Feature") is not null)
                {
                    Notes.Add("Left out with their Features, since they are now empty", list);
                }
            }
        }
    }
}
