using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>The layers by index. A deleted one leaves a gap, so that no object's index moves.</summary>
internal sealed class LayerStore : IFileTable
{
    private readonly HeadlessModel model;
    private readonly LayerTree originals;
    private readonly List<ModelLayer?> slots;

    // Of every layer there has been, since no id comes back at another index.
    private readonly Dictionary<Guid, int> indexes;

    // What an imported layer has besides, such as its linetype and print width.
    private readonly Dictionary<int, Layer> records = [];

    public LayerStore(HeadlessModel model)
    {
        this.model = model;
        originals = new(model.Original.AllLayers.Select(ModelLayer.From));
        slots = [.. originals];
        indexes = originals.ToDictionary(layer => layer.Id, layer => layer.Index);
    }

    public IEnumerable<ModelLayer> All => slots.OfType<ModelLayer>();

    public ModelLayer At(int index) => slots[index]!;

    public int Add(ModelLayer layer)
    {
        var placed = layer with { Index = slots.Count };
        indexes[placed.Id] = placed.Index;
        Record(placed, () => slots.Add(placed), () => slots.RemoveAt(placed.Index), Entry(EditKind.AddLayer, placed));
        return placed.Index;
    }

    public void Replace(ModelLayer layer, ModelLayer? with)
    {
        var before = slots[layer.Index];
        var entry = with is null ? log => log.Begin(EditKind.DeleteLayer).Number(layer.Index)
            : with.MaterialIndex == before?.MaterialIndex ? Entry(EditKind.SetLayer, with)
            : Entry(EditKind.SetLayerAndMaterial, with) + (log => log.Number(with.MaterialIndex));
        Record(layer, () => slots[layer.Index] = with, () => slots[layer.Index] = before, entry);
    }

    /// <summary>Gives a layer that has just been added all that <see cref="ModelLayer"/> does not hold.</summary>
    public void Style(int index, Layer record) => model.Log.Apply(
        () => records.Add(index, record),
        () => records.Remove(index),
        log => log.Begin(EditKind.StyleLayer).Number(index).LayerRecord(record),
        At(index).Id);

    public void WriteTo(File3dm file)
    {
        // openNURBS renames a layer that clashes with a name since changed or deleted, so real names are set last.
        for (var index = originals.Count; index < slots.Count; index++)
        {
            var (blank, id) = (records.GetValueOrDefault(index) ?? new(), slots[index]?.Id ?? Guid.NewGuid());
            (blank.Id, blank.Name, blank.ParentLayerId) = (id, id.ToString(), Guid.Empty);
            file.AllLayers.Add(blank);
        }

        foreach (var stored in file.AllLayers.ToList())
        {
            if (model.Layers.Find(stored.Id) is not { } layer)
            {
                file.AllLayers.Delete(stored);
            }
            else if (layer != originals.Find(layer.Id))
            {
                layer.CopyTo(stored);
            }
        }
    }

    private EditEntry Entry(EditKind kind, ModelLayer layer)
    {
        var parentIndex = layer.ParentId == Guid.Empty ? -1 : indexes.GetValueOrDefault(layer.ParentId, -1);
        return log => log.Begin(kind).Layer(layer, parentIndex);
    }

    private void Record(ModelLayer layer, Action redo, Action undo, EditEntry entry) =>
        model.Log.Apply(redo + model.ForgetLayers, undo + model.ForgetLayers, entry, layer.Id);
}
