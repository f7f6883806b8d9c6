using System.Drawing;
using System.Text.Json;
using CadBridge.Core;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The rules of a model, the same on every host. A host supplies only the storage, and gets checked values.</summary>
internal abstract class GuardedModel : IModel, IObjectFinder
{
    private readonly LayerUse layerUse = new();
    private LayerTree? layers;

    public abstract DocumentInfo Info { get; }

    public UnitSystem Units
    {
        get => Settings.Units;
        set => Settings = (Settings with { Units = value }).Checked(Settings);
    }

    public double Tolerance
    {
        get => Settings.Tolerance;
        set => Settings = (Settings with { Tolerance = value }).Checked(Settings);
    }

    public double AngleToleranceDegrees
    {
        get => Settings.AngleToleranceDegrees;
        set => Settings = (Settings with { AngleToleranceDegrees = value }).Checked(Settings);
    }

    public abstract IReadOnlyDictionary<string, string> UserText { get; }

    public abstract IReadOnlyList<ModelObject> Objects { get; }

    public abstract int ObjectCount { get; }

    public abstract IReadOnlyList<ModelObject> Selection { get; }

    public LayerTree Layers => layers ??= new(ReadLayers());

    public ModelLayer CurrentLayer
    {
        get => Layers.At(CurrentLayerIndex);
        set
        {
            var layer = Layers.Get(value.Id);
            LayerRules.RequireUsableAsCurrent(layer);
            CurrentLayerIndex = layer.Index;
        }
    }

    public abstract IReadOnlyList<ModelBlock> Blocks { get; }

    public abstract IReadOnlyList<(int Index, string Name)> Groups { get; }

    /// <summary>A host raises it whenever the members of a block change, also in an undo.</summary>
    public long BlockRevision { get; set; }

    protected abstract ModelSettings Settings { get; set; }

    protected abstract int CurrentLayerIndex { get; set; }

    public abstract ModelObject? Find(Guid id);

    public abstract IReadOnlyList<ModelObject> FindByName(string name);

    public abstract ModelBlock? FindBlock(Guid id);

    public IReadOnlyList<Guid> Find(JsonElement selector, CommandJson json) =>
        this.Matching((Where)json.Bind(selector, typeof(Where))).Ids();

    public Guid Add(GeometryBase geometry, ObjectAttributes? attributes = null)
    {
        var stored = ObjectRules.Storable(geometry, this);
        var own = attributes?.Duplicate() ?? new ObjectAttributes { LayerIndex = CurrentLayerIndex };
        ObjectRules.RequireOpenLayer(own, this);
        RequireStorable(own, before: null);
        own.ObjectId = Guid.NewGuid();
        own.Mode = own.IsInstanceDefinitionObject ? ObjectMode.Normal : own.Mode;
        return StoreNew(stored, own);
    }

    public void Replace(Guid id, GeometryBase geometry)
    {
        var stored = ObjectRules.Storable(geometry, this);
        StoreGeometry(ObjectRules.Editable(this.Get(id)), stored);
    }

    public void Transform(Guid id, Transform transform)
    {
        var target = ObjectRules.Editable(this.Get(id));
        target.Naming(() =>
        {
            ObjectRules.RequireTransformable(target.StoredGeometry, transform);
            StoreTransformed(target, transform);
        });
    }

    public void SetAttributes(Guid id, ObjectAttributes attributes)
    {
        var target = this.Get(id);
        var own = attributes.Duplicate();
        ObjectRules.RequireAcceptable(target, own, this);
        RequireStorable(own, target);
        own.ObjectId = id;
        StoreAttributes(target, own);
    }

    public void Delete(Guid id) => Erase(ObjectRules.Editable(this.Get(id)));

    public void Select(IEnumerable<Guid> ids) =>
        StoreSelection([.. ids.Distinct().Select(this.Get).Where(item => item.IsShown && item.IsEditable).Select(item => item.Id)]);

    public ModelLayer AddLayer(string name, Color? color = null, ModelLayer? parent = null)
    {
        var layer = new ModelLayer(
            Guid.NewGuid(), -1, name, parent?.Id ?? Guid.Empty, color ?? Color.FromArgb(0, 0, 0), Visible: true, Locked: false);
        var tree = Layers;
        var index = StoreNewLayer(LayerRules.Place(layer, tree));
        layers = tree;
        return tree.Append(ReadLayer(index));
    }

    public ModelLayer UpdateLayer(ModelLayer layer)
    {
        var changed = LayerRules.Place(layer with { Index = Layers.Get(layer.Id).Index }, Layers);
        LayerRules.RequireCurrentStaysUsable(changed, this);
        RequireMaterial(changed.MaterialIndex, before: Layers.Get(layer.Id).MaterialIndex);
        var tree = Layers;
        StoreLayer(changed);
        layers = tree;
        return tree.Refresh(layer.Id, ReadLayer);
    }

    public void DeleteLayer(ModelLayer layer)
    {
        var (tree, target) = (Layers, Layers.Get(layer.Id));
        LayerRules.RequireDeletable(target, this, layerUse);
        EraseLayer(target);
        layers = tree;
        tree.Remove(target);
    }

    public void SetUserText(string key, string? value)
    {
        ObjectRules.RequireUserText(key, value);
        StoreUserText(key, value);
    }

    /// <summary>Puts each member of a block on the layer with the index at its place in the list.</summary>
    public abstract void MoveMembers(ModelBlock block, IReadOnlyList<int> layerIndexes);

    public virtual GeometryBase Copy(GeometryBase geometry) => geometry.Duplicate().WithStyleOf(geometry);

    /// <summary>To be called when the layers change behind this class, as in an undo.</summary>
    public void ForgetLayers() => layers = null;

    protected abstract IEnumerable<ModelLayer> ReadLayers();

    protected virtual ModelLayer ReadLayer(int index) => ReadLayers().First(layer => layer.Index == index);

    protected abstract bool HasMaterial(int index);

    /// <summary>The geometry is the caller's, so a host that keeps it must copy it. The attributes are the host's to keep.</summary>
    protected abstract Guid StoreNew(GeometryBase geometry, ObjectAttributes attributes);

    protected abstract void StoreGeometry(ModelObject target, GeometryBase geometry);

    protected abstract void StoreTransformed(ModelObject target, Transform transform);

    protected abstract void StoreAttributes(ModelObject target, ObjectAttributes attributes);

    protected abstract void Erase(ModelObject target);

    protected abstract void StoreSelection(IReadOnlyList<Guid> ids);

    /// <summary>Returns the index that the layer was given.</summary>
    protected abstract int StoreNewLayer(ModelLayer layer);

    protected abstract void StoreLayer(ModelLayer layer);

    protected abstract void EraseLayer(ModelLayer layer);

    protected abstract void StoreUserText(string key, string? value);

    // Only what changes is checked, since a file may arrive with anything.
    private void RequireStorable(ObjectAttributes attributes, ModelObject? before)
    {
        if (StoredText.NameOf(attributes) is { Length: > 0 } name && name != before?.Name)
        {
            ObjectRules.RequireName("an object", name);
        }

        RequireMaterial(attributes.MaterialIndex, before?.StoredAttributes.MaterialIndex);
    }

    private void RequireMaterial(int index, int? before)
    {
        if (index != -1 && index != before && (index < 0 || !HasMaterial(index)))
        {
            throw new CadException(
                Codes.NotFound, FormattableString.Invariant($"No material has the index {index}. Use -1 for the layer's material."));
        }
    }
}
