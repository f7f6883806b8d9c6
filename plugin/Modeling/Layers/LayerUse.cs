namespace CadBridge.Modeling;

/// <summary>What lies on each layer. It is counted again only when the model hands out another list, not for every layer.</summary>
internal sealed class LayerUse
{
    private (IReadOnlyList<ModelObject> Source, ILookup<int, ModelObject> ByLayer)? objects;
    private (IReadOnlyList<ModelBlock> Source, ILookup<int, ModelBlock> ByLayer)? blocks;

    public int ObjectsOn(ModelLayer layer, IModel model)
    {
        var current = model.Objects;
        objects = objects?.Source == current ? objects : (current, current.ToLookup(item => item.LayerIndex));
        return objects!.Value.ByLayer[layer.Index].Count();
    }

    public ModelBlock? BlockOn(ModelLayer layer, IModel model)
    {
        var current = model.Blocks;
        var uses = current.SelectMany(block => block.Members, (block, member) => (member.LayerIndex, Block: block));
        blocks = blocks?.Source == current ? blocks : (current, uses.ToLookup(use => use.LayerIndex, use => use.Block));
        return blocks!.Value.ByLayer[layer.Index].FirstOrDefault();
    }
}
