using System.Collections;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The layers in table order. Ask the model for them again after a change.</summary>
public sealed class LayerTree : IEnumerable<ModelLayer>
{
    private readonly SortedDictionary<int, ModelLayer> layers = [];
    private readonly Dictionary<Guid, ModelLayer> byId = [];
    private readonly Dictionary<int, ModelLayer> byIndex = [];
    private readonly Dictionary<string, ModelLayer> byPath = new(StringComparer.OrdinalIgnoreCase);
    private readonly Dictionary<string, SortedSet<int>> byName = new(StringComparer.OrdinalIgnoreCase);
    private readonly Dictionary<Guid, SortedSet<int>> byParent = [];

    internal LayerTree(IEnumerable<ModelLayer> stored)
    {
        var all = stored.ToList();
        var waiting = all.ToDictionary(layer => layer.Id);

        // Each layer leaves the waiting list once, so a damaged file's loop of parents ends at the top level.
        ModelLayer? Link(Guid id) => waiting.Remove(id, out var layer)
            ? byId[id] = layer with { Parent = Link(layer.ParentId) }
            : byId.GetValueOrDefault(id);

        all.ForEach(layer => Index(Link(layer.Id)!));
    }

    public int Count => layers.Count;

    /// <summary>The layer with this index. Like Rhino, it answers a bad index with the first layer.</summary>
    public ModelLayer At(int index) => byIndex.GetValueOrDefault(index) ?? layers.Values.First();

    public ModelLayer? Find(Guid id) => byId.GetValueOrDefault(id);

    /// <summary>The layer with this full path, else the only one with this name, in any letter case.</summary>
    public ModelLayer? Find(string nameOrPath) => FindPath(nameOrPath) ?? Among(byName, nameOrPath) switch
    {
        [] => null,
        [var only] => only,
        var several => throw CadException.Invalid(
            $"{several.Count} layers are called \"{Names.Shorten(nameOrPath)}\". "
            + $"Give a full path: {Names.Quote(several.Take(8).Select(layer => layer.FullPath))}."),
    };

    public ModelLayer Get(string nameOrPath) =>
        Find(nameOrPath) ?? throw CadException.NotFound("layer", nameOrPath, this.Select(layer => layer.FullPath));

    public ModelLayer Get(Guid id) =>
        Find(id) ?? throw new CadException(Codes.NotFound, $"No layer has the id {id}. get_document_summary lists the layers.");

    /// <summary>The layers directly under one, or the top level for null.</summary>
    public IEnumerable<ModelLayer> ChildrenOf(ModelLayer? parent) => Among(byParent, parent?.Id ?? Guid.Empty);

    // Over a copy, since a script may change layers while it walks them.
    public IEnumerator<ModelLayer> GetEnumerator() => layers.Values.ToList().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>The layer with this path or else all with this name, or with a * all that fit: by path if it has a ::.</summary>
    internal List<ModelLayer> Matching(string pattern) =>
        FindPath(pattern) is { } exact && pattern != "*" ? [exact]
        : !pattern.Contains('*', StringComparison.Ordinal) ? Among(byName, pattern)
        : pattern.Contains(ModelLayer.Separator, StringComparison.Ordinal) ? Patterns.Among(this, layer => layer.FullPath, pattern)
        : Patterns.Among(this, layer => layer.Name, pattern);

    /// <summary>As <see cref="Matching"/>, but a miss is an error, and so is a name without a * that several layers have.</summary>
    internal List<ModelLayer> Require(string pattern) =>
        pattern.Contains('*', StringComparison.Ordinal) && Matching(pattern) is { Count: > 0 } found ? found : [Get(pattern)];

    internal bool HasIndex(int index) => byIndex.ContainsKey(index);

    internal ModelLayer? FindPath(string path) => byPath.GetValueOrDefault(path);

    /// <summary>Takes in a new layer. The tree follows each change, so that thousands of them do not build it thousands of times.</summary>
    internal ModelLayer Append(ModelLayer stored)
    {
        var layer = byId[stored.Id] = stored with { Parent = Find(stored.ParentId) };
        Index(layer);
        return layer;
    }

    /// <summary>Reads a changed layer again, with those below it, whose paths and states follow from it.</summary>
    internal ModelLayer Refresh(Guid id, Func<int, ModelLayer> read)
    {
        var before = byId[id];
        Remove(before);
        var after = Append(read(before.Index));
        Among(byParent, id).ForEach(child => Refresh(child.Id, read));
        return after;
    }

    internal void Remove(ModelLayer layer)
    {
        layers.Remove(layer.Index);
        byIndex.Remove(layer.Index);
        byId.Remove(layer.Id);
        byName[layer.Name].Remove(layer.Index);
        byParent[layer.Parent?.Id ?? Guid.Empty].Remove(layer.Index);
        if (FindPath(layer.FullPath)?.Id == layer.Id)
        {
            byPath.Remove(layer.FullPath);
        }
    }

    private static SortedSet<int> SetFor<TKey>(Dictionary<TKey, SortedSet<int>> sets, TKey key)
        where TKey : notnull => sets.GetValueOrDefault(key) ?? (sets[key] = []);

    private void Index(ModelLayer layer)
    {
        layers.Add(layer.Index, layer);
        byIndex.Add(layer.Index, layer);
        byPath.TryAdd(layer.FullPath, layer);
        SetFor(byName, layer.Name).Add(layer.Index);
        SetFor(byParent, layer.Parent?.Id ?? Guid.Empty).Add(layer.Index);
    }

    private List<ModelLayer> Among<TKey>(Dictionary<TKey, SortedSet<int>> sets, TKey key)
        where TKey : notnull => [.. sets.GetValueOrDefault(key)?.Select(index => byIndex[index]) ?? []];
}
