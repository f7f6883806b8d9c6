using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>
/// The objects, by id, by name and in the order they were made. A deletion leaves a gap, to which undo returns the object.
/// </summary>
internal sealed class ObjectStore
{
    private readonly ChangeLog log;
    private readonly List<ModelObject?> places = [];
    private readonly Dictionary<Guid, int> byId = [];
    private readonly Dictionary<string, HashSet<int>> byName = new(StringComparer.Ordinal);
    private IReadOnlyList<ModelObject>? snapshot;

    public ObjectStore(ChangeLog log, IEnumerable<ModelObject> originals)
    {
        this.log = log;
        foreach (var item in originals)
        {
            Append(item);
        }

        Originals = All;
    }

    /// <summary>The objects as the file had them.</summary>
    public IReadOnlyList<ModelObject> Originals { get; }

    public IReadOnlyList<ModelObject> All => snapshot ??= [.. places.OfType<ModelObject>()];

    public int Count => byId.Count;

    public ModelObject? Find(Guid id) => byId.TryGetValue(id, out var place) ? places[place] : null;

    public ModelObject At(int place) => places[place]!;

    public IReadOnlyList<ModelObject> Named(string name) =>
        byName.TryGetValue(name, out var found) ? [.. found.Order().Select(place => places[place]!)] : [];

    public void Add(ModelObject item)
    {
        log.Apply(() => Append(item), RemoveLast, edits => edits.Begin(EditKind.AddObject).Item(item));
        log.Changes.Added(item.Id);
    }

    /// <param name="details">What follows the kind and the object's place in the edit log.</param>
    public void Replace(ModelObject item, EditKind kind, EditEntry details)
    {
        var place = byId[item.Id];
        Record(place, item, edits => details(edits.Begin(kind).Number(place)));
        log.Changes.Modified(item.Id);
    }

    /// <summary>Part of a change of units, which the edit log holds as one entry.</summary>
    public void Rescale(ModelObject item)
    {
        Record(byId[item.Id], item, _ => { });
        log.Changes.Modified(item.Id);
    }

    public void Remove(ModelObject item)
    {
        var place = byId[item.Id];
        Record(place, null, edits => edits.Begin(EditKind.DeleteObject).Number(place));
        log.Changes.Erased(item);
    }

    private void Record(int place, ModelObject? after, EditEntry entry)
    {
        var before = places[place];
        if (before?.Name == after?.Name)
        {
            // The indexes stay as they are, which spares a large undo from visiting them all over memory.
            log.Apply(() => Set(place, after), () => Set(place, before), entry);
        }
        else
        {
            log.Apply(() => Put(place, after), () => Put(place, before), entry);
        }
    }

    private void Append(ModelObject item)
    {
        places.Add(null);
        Put(places.Count - 1, item);
    }

    // Edits are undone newest first, so the object that an undo removes is always the last.
    private void RemoveLast()
    {
        Put(places.Count - 1, null);
        places.RemoveAt(places.Count - 1);
    }

    private void Put(int place, ModelObject? item)
    {
        if (places[place] is { } old)
        {
            byId.Remove(old.Id);
            var namesakes = byName[old.Name];
            namesakes.Remove(place);
            if (namesakes.Count == 0)
            {
                byName.Remove(old.Name);
            }
        }

        if (item is not null)
        {
            byId.Add(item.Id, place);
            (byName.GetValueOrDefault(item.Name) ?? (byName[item.Name] = [])).Add(place);
        }

        Set(place, item);
    }

    private void Set(int place, ModelObject? item) => (places[place], snapshot) = (item, null);
}
