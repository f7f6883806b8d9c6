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
    private IReadOnlyList<ModelBlock>? snapshot;

    public BlockStore(HeadlessModel model)
    {
        this.model = model;
        var stored = OpenNurbs.ObjectsOf(model.Original);
        originals = [.. model.Original.AllInstanceDefinitions.Select(definition => Read(definition, stored))];
        byId = originals.ToDictionary(block => block.Id);
    }

    public IReadOnlyList<ModelBlock> All =>
        snapshot ??= [.. originals.Concat(added.Select(entry => entry.Block)).Select(block => byId[block.Id])];

    public ModelBlock? Find(Guid id) => byId.GetValueOrDefault(id);

    // Rhino3dm picks the ids of a definition and its members, so each is made once, in a file of its own, and copied at every save.
    public ModelBlock Add(string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members)
    {
        var holder = new File3dm();
        holder.AllInstanceDefinitions.Add(
            name, description, Point3d.Origin, members.Select(member => member.Geometry), members.Select(member => member.Attributes));
        if (holder.AllInstanceDefinitions.FirstOrDefault() is not { } definition || definition.GetObjectIds().Length != members.Count)
        {
            throw new CadException(
                Codes.GeometryFailed, $"The block \"{Names.Shorten(name)}\" could not be made. Give it at least one object.");
        }

        return Add(definition, [.. definition.GetObjectIds().Zip(members, Member)]);
    }

    public ModelBlock Add(InstanceDefinitionGeometry definition, IReadOnlyList<ModelObject> members)
    {
        var block = new ModelBlock(definition.Id, StoredText.NameOf(definition), definition.Description ?? "", members);
        model.Log.Apply(
            () =>
            {
                added.Add((block, definition));
                Set(block);
            },
            () =>
            {
                added.RemoveAt(added.Count - 1);
                byId.Remove(block.Id);
                snapshot = null;
            },
            log => log.Begin(EditKind.AddBlock).Stored(definition).Items(members),
            block.Id);
        return block;
    }

    /// <summary>Gives a block other members under the same ids. Part of a change of units, which the edit log holds as one entry.</summary>
    public void Rescale(ModelBlock block)
    {
        var before = byId[block.Id];
        model.Log.Apply(() => Set(block), () => Set(before), _ => { }, block.Id);
    }

    public void WriteTo(File3dm file)
    {
        foreach (var member in originals.Where(block => byId[block.Id] != block).SelectMany(block => byId[block.Id].Members))
        {
            file.Objects.Delete(member.Id);
            OpenNurbs.Add(file, member);
        }

        foreach (var (block, definition) in added)
        {
            file.AllInstanceDefinitions.Add(definition);
            foreach (var member in byId[block.Id].Members)
            {
                OpenNurbs.Add(file, member);
            }
        }
    }

    private void Set(ModelBlock block) => (byId[block.Id], snapshot) = (block, null);

    // The holder's own copies will not do: it has no layers or materials, so it resets their indices.
    private ModelObject Member(Guid id, (GeometryBase Geometry, ObjectAttributes Attributes) source)
    {
        var attributes = source.Attributes.Duplicate();
        attributes.RemoveFromAllGroups();
        (attributes.ObjectId, attributes.Mode) = (id, ObjectMode.InstanceDefinitionObject);
        (attributes.Space, attributes.ViewportId) = (ActiveSpace.ModelSpace, Guid.Empty);
        return new(model, model.Copy(source.Geometry), attributes);
    }

    private ModelBlock Read(InstanceDefinitionGeometry definition, Dictionary<Guid, File3dmObject> stored) => new(
        definition.Id,
        StoredText.NameOf(definition),
        definition.Description ?? "",
        [.. definition.GetObjectIds().Where(stored.ContainsKey).Select(id => model.Wrap(stored[id]))])
    {
        LinkedFile = definition.SourceArchive is { Length: > 0 } path && !definition.GetObjectIds().Any(stored.ContainsKey) ? path : null,
    };
}
