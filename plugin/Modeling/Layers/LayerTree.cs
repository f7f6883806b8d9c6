using System.Collections;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>A snapshot of the layers, in table order.</summary>
public sealed class LayerTree : IEnumerable<ModelLayer>
{
    private readonly List<ModelLayer> layers;
    private readonly Dictionary<Guid, ModelLayer> byId = [];
    private readonly Dictionary<int, ModelLayer> byIndex;
    private ILookup<string, ModelLayer>? byPath;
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

        layers = [.. all.Select(layer => Link(layer.Id)!)];
        byIndex = layers.ToDictionary(layer => layer.Index);
    }

    public int Count => layers.Count;

    /// <summary>The layer with this index. Like Rhino, it answers a bad index with the first layer.</summary>
    public ModelLayer At(int index) => byIndex.GetValueOrDefault(index) ?? layers[0];

    public ModelLayer? Find(Guid id) => byId.GetValueOrDefault(id);

    /// <summary>The layer with this full path, else the only one with this name, in any letter case.</summary>
    public ModelLayer? Find(string nameOrPath)
    {
        byName ??= layers.ToLookup(layer => layer.Name, StringComparer.OrdinalIgnoreCase);
        return FindPath(nameOrPath) ?? byName[nameOrPath].ToList() switch
        {
            [] => null,
            [var only] => only,
            var several => throw CadException.Invalid(
                $"{several.Count} layers are called \"{Names.Shorten(nameOrPath)}\". Give a full path: {Names.Quote(several.Take(8).Select(layer => layer.FullPath))}."),
        };
    }

    public ModelLayer Get(string nameOrPath) =>
        Find(nameOrPath) ?? throw CadException.NotFound("layer", nameOrPath, layers.Select(layer => layer.FullPath));

    public ModelLayer Get(Guid id) =>
        Find(id) ?? throw new CadException(Codes.NotFound, $"No layer has the id {id}. get_document_summary lists the layers.");

    /// <summary>The layers directly under one, or the top level for null.</summary>
    public IEnumerable<ModelLayer> ChildrenOf(ModelLayer? parent) =>
        (byParent ??= layers.ToLookup(layer => layer.Parent?.Id ?? Guid.Empty))[parent?.Id ?? Guid.Empty];

    public IEnumerator<ModelLayer> GetEnumerator() => layers.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal bool HasIndex(int index) => byIndex.ContainsKey(index);

    internal ModelLayer? FindPath(string path) =>
        (byPath ??= layers.ToLookup(layer => layer.FullPath, StringComparer.OrdinalIgnoreCase))[path].FirstOrDefault();
}
