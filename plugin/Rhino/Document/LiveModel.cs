using CadBridge.Modeling;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Live;

/// <summary>The model's storage in a RhinoDoc. Rhino refuses by returning false, so every answer is checked.</summary>
internal sealed class LiveModel(RhinoDoc doc) : GuardedModel
{
    private readonly Dictionary<Guid, ModelBlock> blocks = [];
    private IReadOnlyList<ModelObject>? objects;
    private IReadOnlyList<ModelBlock>? allBlocks;
    private NameIndex? names;

    public override DocumentInfo Info => new(doc.Path ?? "", Known(doc.DateCreated), Known(doc.DateLastEdited));

    public override IReadOnlyDictionary<string, string> UserText =>
        Snapshots.StringsOf(doc)
            .DistinctBy(entry => entry.Key, StringComparer.OrdinalIgnoreCase)
            .ToDictionary(StringComparer.OrdinalIgnoreCase);

    // Oldest first, so that a new object does not shift the pages of a listing.
    public override IReadOnlyList<ModelObject> Objects =>
        objects ??= [.. doc.Objects.GetObjectList(Everything()).OrderBy(item => item.RuntimeSerialNumber).Select(Wrap)];

    // Objects.Count would include the deleted ones.
    public override int ObjectCount => doc.Objects.ObjectCount(Everything());

    public override IReadOnlyList<ModelObject> Selection =>
        [.. doc.Objects.GetSelectedObjects(includeLights: true, includeGrips: false).Where(IsOwn).Select(Wrap)];

    public override IReadOnlyList<ModelBlock> Blocks =>
        allBlocks ??= [.. (doc.InstanceDefinitions.GetList(ignoreDeleted: true) ?? []).Select(Wrap)];

    public override IReadOnlyList<(int Index, string Name)> Groups =>
        [.. doc.Groups.Where(group => !group.IsDeleted).Select(group => (group.Index, group.Name ?? ""))];

    protected override ModelSettings Settings
    {
        get => new(doc.ModelUnitSystem, doc.ModelAbsoluteTolerance, doc.ModelAngleToleranceDegrees);
        set
        {
            var before = Settings;
            if (value.Units != before.Units)
            {
                doc.AdjustModelUnitSystem(value.Units, scale: false);
            }

            doc.ModelAbsoluteTolerance = value.Tolerance;
            if (!value.AngleToleranceDegrees.Equals(before.AngleToleranceDegrees))
            {
                doc.ModelAngleToleranceDegrees = value.AngleToleranceDegrees;
            }
        }
    }

    protected override int CurrentLayerIndex
    {
        get => doc.Layers.CurrentLayerIndex;
        set => Require(doc.Layers.SetCurrentLayerIndex(value, quiet: true), "make that layer current");
    }

    public static void Require(bool accepted, string action)
    {
        if (!accepted)
        {
            throw new CadException(Codes.CommandFailed, $"Rhino refused to {action}. It may belong to a worksession or a linked block.");
        }
    }

    public override ModelObject? Find(Guid id) => doc.Objects.FindId(id) is { } found && IsOwn(found) ? Wrap(found) : null;

    public override IReadOnlyList<ModelObject> FindByName(string name)
    {
        names ??= new(Objects.Select(item => (item.Id, item.Name)));
        return [.. names.Candidates(name).Select(Find).OfType<ModelObject>().Where(item => item.Name == name)];
    }

    public override ModelBlock? FindBlock(Guid id) => doc.InstanceDefinitions.Find(id, true) is { } definition ? Wrap(definition) : null;

    public int IndexOfBlock(Guid id) => doc.InstanceDefinitions.Find(id, true).Index;

    public override void MoveMembers(ModelBlock block, IReadOnlyList<int> layerIndexes) =>
        StoreMembers(block.Id, [.. block.Members.Zip(layerIndexes, (member, layerIndex) =>
        {
            var attributes = member.Attributes;
            attributes.LayerIndex = layerIndex;
            return (member.Geometry, attributes);
        })]);

    /// <summary>Rhino leaves out a member that it cannot take, so they are counted afterwards.</summary>
    public void StoreMembers(Guid blockId, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members)
    {
        var accepted = doc.InstanceDefinitions.ModifyGeometry(
            IndexOfBlock(blockId), members.Select(member => member.Geometry), members.Select(member => member.Attributes));
        ForgetBlocks();
        Require(accepted && FindBlock(blockId)?.Members.Count == members.Count, "change the objects of a block");
    }

    // Rhino edits attributes in place, but keeps an object's geometry as it is and replaces the object.
    public ModelObject Wrap(RhinoObject item) => new(this, item.Geometry, item.Attributes.Duplicate());

    /// <summary>To be called for every object that is added, changed or deleted.</summary>
    public void NoteChange(Guid id, string? name)
    {
        objects = null;
        names?.Note(id, name ?? "");
    }

    /// <summary>To be called when a light changes, which Rhino reports as a change to a table.</summary>
    public void ForgetObjects() => (objects, names) = (null, null);

    /// <summary>To be called when a block or one of its members changes.</summary>
    public void ForgetBlocks()
    {
        blocks.Clear();
        allBlocks = null;
        BlockRevision++;
    }

    protected override bool HasMaterial(int index) => index < doc.Materials.Count && !doc.Materials[index].IsDeleted;

    protected override IEnumerable<ModelLayer> ReadLayers() => doc.Layers.Where(layer => !layer.IsDeleted).Select(ModelLayer.From);

    protected override ModelLayer ReadLayer(int index) => ModelLayer.From(doc.Layers[index]);

    protected override Guid StoreNew(GeometryBase geometry, ObjectAttributes attributes)
    {
        // Add throws for the first two kinds.
        var id = geometry switch
        {
            ClippingPlaneSurface plane => doc.Objects.AddClippingPlaneSurface(plane, attributes, history: null, reference: false),
            DetailView => throw CadException.Invalid("A layout's detail cannot be copied. Leave it out, or copy it in Rhino."),
            _ => doc.Objects.Add(geometry, attributes),
        };
        Require(id != Guid.Empty, $"add the {Kinds.Of(geometry)}");
        return id;
    }

    protected override void StoreGeometry(ModelObject target, GeometryBase geometry) => Require(
        (target.StoredGeometry, geometry) is (InstanceReferenceGeometry old, InstanceReferenceGeometry next) && old.Xform == next.Xform
            ? doc.Objects.ReplaceInstanceObject(target.Id, IndexOfBlock(next.ParentIdefId))
            : doc.Objects.Replace(target.Id, geometry, ignoreModes: true),
        $"change {target}");

    // Rhino's own transform also moves texture mappings and updates history, but passes over what is hidden.
    // It also works out a mesh's normals without checking the faces.
    protected override void StoreTransformed(ModelObject target, Transform transform)
    {
        if (target.IsShown && !(target.StoredGeometry is Mesh mesh && Defects.HasStrayFaces(mesh)))
        {
            Require(doc.Objects.Transform(target.Id, transform, deleteOriginal: true) != Guid.Empty, $"transform {target}");
        }
        else
        {
            StoreGeometry(target, Transforms.Apply(target.StoredGeometry, transform));
        }
    }

    protected override void StoreAttributes(ModelObject target, ObjectAttributes attributes)
    {
        var wanted = new ModelObject(this, target.StoredGeometry, attributes);
        Require(
            (!target.Locked || doc.Objects.Unlock(target.Id, ignoreLayerMode: true))
            && (!target.Hidden || wanted.Hidden || doc.Objects.Show(target.Id, ignoreLayerMode: true))
            && doc.Objects.ModifyAttributes(target.Id, attributes, quiet: true),
            $"change the attributes of {target}");
        var stored = this.Get(target.Id);
        Require(stored.Hidden == wanted.Hidden || doc.Objects.Hide(target.Id, ignoreLayerMode: true), $"hide {target}");
        Require(stored.Locked == wanted.Locked || doc.Objects.Lock(target.Id, ignoreLayerMode: true), $"lock {target}");
    }

    protected override void Erase(ModelObject target) =>
        Require(doc.Objects.Delete(doc.Objects.FindId(target.Id), quiet: true, ignoreModes: true), $"delete {target}");

    protected override void StoreSelection(IReadOnlyList<Guid> ids) => Snapshots.Select(doc, ids);

    protected override int StoreNewLayer(ModelLayer layer)
    {
        using var stored = new Layer();
        layer.CopyTo(stored);
        var index = doc.Layers.Add(stored);
        Require(index >= 0, $"add the layer \"{layer}\"");
        return index;
    }

    // A layer of the table commits each property as it is set, and says nothing when Rhino refuses.
    protected override void StoreLayer(ModelLayer layer)
    {
        layer.CopyTo(doc.Layers[layer.Index]);
        static (string, Guid?, int, bool, bool, int) Editable(ModelLayer of) =>
            (of.Name, of.ParentId, of.Color.ToArgb(), of.Visible, of.Locked, of.MaterialIndex);
        Require(Editable(ReadLayer(layer.Index)) == Editable(layer), $"change the layer \"{layer}\"");
    }

    protected override void EraseLayer(ModelLayer layer) =>
        Require(doc.Layers.Delete(layer.Index, quiet: true), $"delete the layer \"{layer}\"");

    protected override void StoreUserText(string key, string? value)
    {
        if (value is null)
        {
            doc.Strings.Delete(key);
        }
        else
        {
            doc.Strings.SetString(key, value);
        }
    }

    private static ObjectEnumeratorSettings Everything() => new()
    {
        NormalObjects = true,
        LockedObjects = true,
        HiddenObjects = true,
        IncludeLights = true,
        ActiveObjects = true,
        ReferenceObjects = false,
    };

    private static bool IsOwn(RhinoObject item) =>
        item is { IsDeleted: false, IsInstanceDefinitionGeometry: false, IsReference: false } and not GripObject;

    private static DateTime? Known(DateTime date) => date == DateTime.MinValue ? null : DateTime.SpecifyKind(date, DateTimeKind.Utc);

    // Every instance that is added or measured asks for its block, which may have thousands of members.
    private ModelBlock Wrap(InstanceDefinition definition) => blocks.GetValueOrDefault(definition.Id)
        ?? (blocks[definition.Id] = new(
            definition.Id, definition.Name ?? "", definition.Description ?? "", [.. definition.GetObjects().Select(Wrap)])
        {
            LinkedFile = definition.UpdateType == InstanceDefinitionUpdateType.Linked ? definition.SourceArchive : null,
        });
}
