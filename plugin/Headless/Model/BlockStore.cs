using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.DocObjects.Custom;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>The file's block definitions and those added since. A deleted one keeps its place, by which the edit log names it.</summary>
internal sealed class BlockStore : IFileTable
{
    private readonly HeadlessModel model;
    private readonly List<Slot> originals;
    private readonly List<Slot> slots;
    private readonly Dictionary<Guid, int> places;
    private IReadOnlyList<ModelBlock>? snapshot;

    public BlockStore(HeadlessModel model)
    {
        this.model = model;
        var stored = OpenNurbs.ObjectsOf(model.Original);
        originals = [.. model.Original.AllInstanceDefinitions.Select(definition => new Slot(Read(definition, stored), definition))];
        slots = [.. originals];
        places = slots.Select((slot, place) => (slot.Block.Id, place)).ToDictionary();
    }

    public IReadOnlyList<ModelBlock> All => snapshot ??= [.. slots.Where(slot => !slot.IsDeleted).Select(slot => slot.Block)];

    public ModelBlock? Find(Guid id) => places.TryGetValue(id, out var place) && !slots[place].IsDeleted ? slots[place].Block : null;

    /// <summary>-1 for a block that there has never been.</summary>
    public int PlaceOf(Guid id) => places.GetValueOrDefault(id, -1);

    public Guid IdAt(int place) => slots[place].Block.Id;

    public ModelBlock Add(string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members)
    {
        var definition = Define(name, description, members);
        return Add(definition, [.. definition.GetObjectIds().Zip(members, Member)]);
    }

    public ModelBlock Add(InstanceDefinitionGeometry definition, IReadOnlyList<ModelObject> members)
    {
        var block = new ModelBlock(definition.Id, StoredText.NameOf(definition), definition.Description ?? "", members);
        model.Log.Apply(
            () =>
            {
                places[block.Id] = slots.Count;
                slots.Add(new(block, definition));
                snapshot = null;
            },
            () =>
            {
                slots.RemoveAt(slots.Count - 1);
                places.Remove(block.Id);
                snapshot = null;
            },
            log => log.Begin(EditKind.AddBlock).Stored(definition).Items(members),
            block.Id);
        return block;
    }

    public void Rename(Guid id, string name, string description) => Change(
        id,
        slot => slot with { Block = slot.Block with { Name = name, Description = description } },
        log => log.Begin(EditKind.RenameBlock).Number(places[id]).Text(name).Text(description));

    /// <summary>Rhino3dm cannot change which objects a definition lists, so a new one takes the old one's id and data.</summary>
    public void Redefine(Guid id, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members)
    {
        var old = slots[places[id]].Definition;
        var definition = Define("Redefined", "", members);
        (definition.Url, definition.UrlDescription) = (old.Url, old.UrlDescription);
        UserData.Copy(old, definition);
        Redefine(id, definition, [.. definition.GetObjectIds().Zip(members, Member)]);
    }

    public void Redefine(Guid id, InstanceDefinitionGeometry definition, IReadOnlyList<ModelObject> members)
    {
        definition.Id = id;
        Change(
            id,
            slot => new(slot.Block with { Members = members }, definition),
            log => log.Begin(EditKind.RedefineBlock).Number(places[id]).Stored(definition).Items(members));
    }

    /// <param name="layerIndexes">One for each member, in order.</param>
    public void MoveMembers(Guid id, IReadOnlyList<int> layerIndexes) => Change(
        id,
        slot => slot with { Block = slot.Block with { Members = [.. slot.Block.Members.Zip(layerIndexes, OnLayer)] } },
        log => log.Begin(EditKind.MoveMembers).Number(places[id]).Numbers(layerIndexes));

    public void Delete(Guid id) =>
        Change(id, slot => slot with { IsDeleted = true }, log => log.Begin(EditKind.DeleteBlock).Number(places[id]));

    /// <summary>Gives a block other members under the same ids. Part of a change of units, which the edit log holds as one entry.</summary>
    public void Rescale(ModelBlock block) => Change(block.Id, slot => slot with { Block = block }, _ => { });

    public void WriteTo(File3dm file)
    {
        var changed = slots.Select((slot, place) => (Now: slot, Read: originals.ElementAtOrDefault(place)))
            .Where(pair => !ReferenceEquals(pair.Now, pair.Read))
            .ToList();
        changed.ForEach(pair => TakeOut(pair.Read, pair.Now, file));
        foreach (var (now, read) in changed.Where(pair => !pair.Now.IsDeleted))
        {
            PutIn(now, read, file);
        }
    }

    private static void TakeOut(Slot? read, Slot now, File3dm file)
    {
        if (read is not null && (now.IsDeleted || now.Block.Members != read.Block.Members))
        {
            file.Objects.Delete(read.Block.Members.Ids());
        }

        if (read is not null && (now.IsDeleted || now.Definition != read.Definition))
        {
            file.AllInstanceDefinitions.Delete(file.AllInstanceDefinitions.FindId(read.Block.Id));
        }
    }

    // openNURBS renames a new block that clashes with a name since changed, so the real name is set afterwards.
    private static void PutIn(Slot now, Slot? read, File3dm file)
    {
        if (now.Definition != read?.Definition)
        {
            file.AllInstanceDefinitions.Add(now.Definition);
        }

        var stored = file.AllInstanceDefinitions.FindId(now.Block.Id)
            ?? throw new CadException(Codes.SaveFailed, $"openNURBS did not accept the block \"{now.Block.Name}\", so nothing was saved.");
        if (StoredText.NameOf(stored) != now.Block.Name || (stored.Description ?? "") != now.Block.Description)
        {
            (stored.Name, stored.Description) = (now.Block.Name, now.Block.Description);
        }

        foreach (var member in now.Block.Members == read?.Block.Members ? [] : now.Block.Members)
        {
            OpenNurbs.Add(file, member);
        }
    }

    // Rhino3dm picks the ids of a definition and its members, so each is made once, in a file of its own, and copied at every save.
    private static InstanceDefinitionGeometry Define(
        string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members)
    {
        var holder = new File3dm();
        holder.AllInstanceDefinitions.Add(
            name, description, Point3d.Origin, members.Select(member => member.Geometry), members.Select(member => member.Attributes));
        return holder.AllInstanceDefinitions.FirstOrDefault() is { } definition && definition.GetObjectIds().Length == members.Count
            ? definition
            : throw new CadException(Codes.GeometryFailed, "The block could not be made from those objects. Give it at least one.");
    }

    private void Change(Guid id, Func<Slot, Slot> change, EditEntry entry)
    {
        var place = places[id];
        var (before, after) = (slots[place], change(slots[place]));
        model.Log.Apply(() => Set(after), () => Set(before), entry, id);

        void Set(Slot slot)
        {
            (slots[place], snapshot) = (slot, null);
            model.BlockRevision++;
        }
    }

    private ModelObject OnLayer(ModelObject member, int layerIndex)
    {
        var attributes = member.Attributes;
        attributes.LayerIndex = layerIndex;
        return new(model, member.StoredGeometry, attributes);
    }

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

    /// <param name="Definition">The record that lists the members. The block's name and description win over its own.</param>
    private sealed record Slot(ModelBlock Block, InstanceDefinitionGeometry Definition, bool IsDeleted = false);
}
