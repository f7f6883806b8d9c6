using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>The objects, by id, by name and in the order they were made. An undone deletion returns to its place.</summary>
internal sealed class ObjectStore
{
    private readonly ChangeLog log;
    private readonly Dictionary<Guid, Slot> byId = [];
    private readonly Dictionary<string, HashSet<Guid>> byName = new(StringComparer.Ordinal);
    private readonly SortedDictionary<long, ModelObject> inOrder = [];
    private IReadOnlyList<ModelObject>? snapshot;
    private long lastPlace;

    public ObjectStore(ChangeLog log, IEnumerable<ModelObject> originals)
    {
        this.log = log;
        foreach (var item in originals)
        {
            Swap(null, new(++lastPlace, item));
        }

        Originals = All;
    }

    /// <summary>The objects as the file had them.</summary>
    public IReadOnlyList<ModelObject> Originals { get; }

    public IReadOnlyList<ModelObject> All => snapshot ??= [.. inOrder.Values];

    public int Count => byId.Count;

    public ModelObject? Find(Guid id) => byId.GetValueOrDefault(id)?.Item;

    public IReadOnlyList<ModelObject> Named(string name) =>
        byName.TryGetValue(name, out var ids) ? [.. ids.Select(id => byId[id]).OrderBy(slot => slot.Place).Select(slot => slot.Item)] : [];

    public void Add(ModelObject item)
    {
        Record(null, new(++lastPlace, item));
        log.Changes.Added(item.Id);
    }

    public void Replace(ModelObject item)
    {
        var before = byId[item.Id];
        Record(before, before with { Item = item });
        log.Changes.Modified(item.Id);
    }

    public void Remove(ModelObject item)
    {
        Record(byId[item.Id], null);
        log.Changes.Erased(item);
    }

    private void Record(Slot? before, Slot? after) => log.Apply(() => Swap(before, after), () => Swap(after, before));

    private void Swap(Slot? leaving, Slot? entering)
    {
        snapshot = null;
        if (leaving is { Item: var old })
        {
            byId.Remove(old.Id);
            inOrder.Remove(leaving.Place);
            var namesakes = byName[old.Name];
            namesakes.Remove(old.Id);
            if (namesakes.Count == 0)
            {
                byName.Remove(old.Name);
            }
        }

        if (entering is { Item: var item })
        {
            byId.Add(item.Id, entering);
            inOrder.Add(entering.Place, item);
            (byName.GetValueOrDefault(item.Name) ?? (byName[item.Name] = [])).Add(item.Id);
        }
    }

    private sealed record Slot(long Place, ModelObject Item);
}
