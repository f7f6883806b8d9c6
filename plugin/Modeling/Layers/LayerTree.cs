using System.Collections;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The layers in table order. Ask the model for them again after a change.</summary>
public sealed class LayerTree : IEnumerable<ModelLayer>
{
    private readonly List<ModelLayer> layers = [];
    private readonly Dictionary<Guid, ModelLayer> byId = [];
    private readonly Dictionary<int, ModelLayer> byIndex = [];
    private readonly Dictionary<string, ModelLayer> byPath = new(StringComparer.OrdinalIgnoreCase);
    private ILookup<string, ModelLayer>? byName;
    private ILookup<Guid, ModelLayer>? byParent;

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
    public ModelLayer At(int index) => byIndex.GetValueOrDefault(index) ?? layers[0];

    public ModelLayer? Find(Guid id) => byId.GetValueOrDefault(id);

    /// <summary>The layer with this full path, else the only one with this name, in any letter case.</summary>
    public ModelLayer? Find(string nameOrPath) => FindPath(nameOrPath) ?? Named(nameOrPath) switch
    {
        [] => null,
        [var only] => only,
        var several => throw CadException.Invalid(
            $"{several.Count} layers are called \"{Names.Shorten(nameOrPath)}\". "
            + $"Give a full path: {Names.Quote(several.Take(8).Select(layer => layer.FullPath))}."),
    };

    public ModelLayer Get(string nameOrPath) =>
        Find(nameOrPath) ?? throw CadException.NotFound("layer", nameOrPath, layers.Select(layer => layer.FullPath));

    public ModelLayer Get(Guid id) =>
        Find(id) ?? throw new CadException(Codes.NotFound, $"No layer has the id {id}. get_document_summary lists the layers.");

    /// <summary>The layers directly under one, or the top level for null.</summary>
    public IEnumerable<ModelLayer> ChildrenOf(ModelLayer? parent) =>
        (byParent ??= layers.ToLookup(layer => layer.Parent?.Id ?? Guid.Empty))[parent?.Id ?? Guid.Empty];

    // Over a copy, since a script may add layers while it walks them.
    public IEnumerator<ModelLayer> GetEnumerator() => layers.ToList().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal bool HasIndex(int index) => byIndex.ContainsKey(index);

    internal ModelLayer? FindPath(string path) => byPath.GetValueOrDefault(path);

    /// <summary>Takes in a new layer, so that making thousands does not build the tree thousands of times.</summary>
    internal ModelLayer Append(ModelLayer stored)
    {
        var layer = byId[stored.Id] = stored with { Parent = Find(stored.ParentId) };
        (byName, byParent) = (null, null);
        Index(layer);
        return layer;
    }

    private void Index(ModelLayer layer)
    {
        layers.Add(layer);
        byIndex.Add(layer.Index, layer);
        byPath.TryAdd(layer.FullPath, layer);
    }

    private List<ModelLayer> Named(string name) =>
        [.. (byName ??= layers.ToLookup(layer => layer.Name, StringComparer.OrdinalIgnoreCase))[name]];
}
