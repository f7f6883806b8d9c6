using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>The file's block definitions and those added since.</summary>
internal sealed class BlockStore : IFileTable
{
    private readonly HeadlessModel model;
    private readonly Dictionary<Guid, ModelBlock> byId;
    private readonly List<ModelBlock> originals;
    private readonly List<(ModelBlock Block, InstanceDefinitionGeometry Definition)> added = [];

    public BlockStore(HeadlessModel model)
    {
        this.model = model;
        originals = [.. model.Original.AllInstanceDefinitions.Select(definition => Read(definition, model.Original))];
        byId = originals.ToDictionary(block => block.Id);
    }

    public IReadOnlyList<ModelBlock> All => [.. originals, .. added.Select(entry => entry.Block)];

    public ModelBlock? Find(Guid id) => byId.GetValueOrDefault(id);

    // Rhino3dm picks the ids of a definition and its members, so each is made once, in a file of its own, and copied at every save.
    public ModelBlock Add(string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members)
    {
        var holder = new File3dm();
        holder.AllInstanceDefinitions.Add(name, description, Point3d.Origin, members.Select(member => member.Geometry), members.Select(member => member.Attributes));
        var definition = holder.AllInstanceDefinitions.FirstOrDefault()
            ?? throw new CadException(Codes.GeometryFailed, $"The block \"{Names.Shorten(name)}\" could not be made. Give it at least one object.");
        var block = Read(definition, holder);
        model.Log.Apply(
            () =>
            {
                added.Add((block, definition));
                byId.Add(block.Id, block);
            },
            () =>
            {
                added.RemoveAt(added.Count - 1);
                byId.Remove(block.Id);
            },
            block.Id);
        return block;
    }

    public void WriteTo(File3dm file)
    {
        foreach (var (block, definition) in added)
        {
            file.AllInstanceDefinitions.Add(definition);
            foreach (var member in block.Members)
            {
                OpenNurbs.Add(file, member);
            }
        }
    }

    private ModelBlock Read(InstanceDefinitionGeometry definition, File3dm file) => new(
        definition.Id,
        definition.Name ?? "",
        definition.Description ?? "",
        [.. definition.GetObjectIds().Select(file.Objects.FindId).OfType<File3dmObject>().Select(model.Wrap)]);
}
