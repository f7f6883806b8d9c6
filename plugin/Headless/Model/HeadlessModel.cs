using System.Collections.Immutable;
using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>
/// The model as edits laid over a file that is never changed. Taking an edit back therefore restores the very
/// object that was read, and a save leaves alone whatever no edit touched.
/// </summary>
internal sealed partial class HeadlessModel : GuardedModel
{
    private readonly ObjectStore objects;
    private readonly LayerStore layers;
    private readonly BlockStore blocks;
    private readonly Dictionary<string, string> originalText;
    private volatile DocumentInfo info;
    private ImmutableSortedDictionary<string, string> userText;
    private IReadOnlyList<Guid> selection = [];
    private ModelSettings settings;
    private int currentLayerIndex;

    public HeadlessModel(SourceFile source, string path)
    {
        Source = source;
        info = new(path, source.Created, source.Modified);
        settings = source.Settings;
        originalText = StoredText.UserTextOf(source.File);
        userText = originalText.ToImmutableSortedDictionary(StringComparer.OrdinalIgnoreCase);
        Tables = new(this);
        Assets = new(this);
        Patterns = new(this);
        layers = new(this);
        blocks = new(this);
        objects = new(Log, Original.Objects.Where(item => !item.Attributes.IsInstanceDefinitionObject).Select(Wrap));
        currentLayerIndex = source.CurrentLayerIndex;
    }

    public SourceFile Source { get; }

    /// <summary>The file as it was read. Nothing may change it.</summary>
    public File3dm Original => Source.File;

    public ChangeLog Log { get; } = new();

    public TableServices Tables { get; }

    public AssetStore Assets { get; }

    public PatternStore Patterns { get; }

    public LayerStore LayerTable => layers;

    public BlockStore BlockTable => blocks;

    public override DocumentInfo Info => info;

    public override IReadOnlyDictionary<string, string> UserText => userText;

    public override IReadOnlyList<ModelObject> Objects => objects.All;

    public override int ObjectCount => objects.Count;

    public override IReadOnlyList<ModelObject> Selection =>
        [.. selection.Select(objects.Find).OfType<ModelObject>().Where(item => item.IsShown && item.IsEditable)];

    public override IReadOnlyList<ModelBlock> Blocks => blocks.All;

    public override IReadOnlyList<(int Index, string Name)> Groups => Tables.Groups;

    protected override ModelSettings Settings
    {
        get => settings;
        set => Assign(
            next => settings = next,
            settings,
            value,
            log => log.Begin(EditKind.SetSettings).Number((int)value.Units).Real(value.Tolerance).Real(value.AngleToleranceDegrees),
            nameof(Settings));
    }

    protected override int CurrentLayerIndex
    {
        get => Layers.At(currentLayerIndex).Index;
        set => Assign(
            next => currentLayerIndex = next,
            currentLayerIndex,
            value,
            log => log.Begin(EditKind.SetCurrentLayer).Number(value),
            nameof(CurrentLayer));
    }

    public override ModelObject? Find(Guid id) => objects.Find(id);

    public override IReadOnlyList<ModelObject> FindByName(string name) => objects.Named(name);

    public override ModelBlock? FindBlock(Guid id) => blocks.Find(id);

    /// <summary>Defines a block from copies of members that are placed about its origin. The name must be free.</summary>
    public ModelBlock AddBlock(
        string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members) =>
        blocks.Add(name, description, members);

    public override void MoveMembers(ModelBlock block, IReadOnlyList<int> layerIndexes) => blocks.MoveMembers(block.Id, layerIndexes);

    /// <summary>Even reading an annotation can change it, as <see cref="Copy"/> tells, so the file's own is never handed out.</summary>
    public ModelObject Wrap(File3dmObject stored) =>
        new(this, stored.Geometry is AnnotationBase note ? Copy(note) : stored.Geometry, stored.Attributes);

    /// <summary>
    /// An annotation is tied to its style. Rhino3dm otherwise reads it against the default style, which moves its
    /// overrides, such as its height, under that style, and openNURBS then leaves them out of the file.
    /// </summary>
    public override GeometryBase Copy(GeometryBase geometry)
    {
        var copy = geometry.Duplicate();
        if (copy is AnnotationBase note && Tables.StoredStyles.FirstOrDefault(known => known.Id == note.DimensionStyleId) is { } style)
        {
            note.ParentDimensionStyle = style;

            // Reading it against the right style moves the overrides back.
            _ = note.GetDimensionStyle(style);
        }

        return copy;
    }

    public void LivesAt(string path, bool wasSaved) =>
        info = wasSaved ? new(path, info.Created ?? DateTime.UtcNow, DateTime.UtcNow) : info with { Path = path };

    /// <summary>Repeats every edit on a fresh copy of the file that was read.</summary>
    public void WriteTo(File3dm file)
    {
        WriteSettings(file);
        WriteViews(file);
        foreach (var table in (IFileTable[])[Patterns, layers, Tables, blocks])
        {
            table.WriteTo(file);
        }

        var untouched = objects.Originals.Where(item => objects.Find(item.Id) == item).ToHashSet();
        foreach (var item in objects.Originals.Where(item => !untouched.Contains(item)))
        {
            file.Objects.Delete(item.Id);
        }

        foreach (var item in objects.All.Where(item => !untouched.Contains(item)))
        {
            OpenNurbs.Add(file, item);
        }
    }

    protected override IEnumerable<ModelLayer> ReadLayers() => layers.All;

    protected override ModelLayer ReadLayer(int index) => layers.At(index);

    protected override bool HasMaterial(int index) => Tables.HasMaterial(index);

    protected override Guid StoreNew(GeometryBase geometry, ObjectAttributes attributes)
    {
        objects.Add(new(this, Copy(geometry), attributes));
        return attributes.ObjectId;
    }

    protected override void StoreGeometry(ModelObject target, GeometryBase geometry)
    {
        var own = Copy(geometry);
        objects.Replace(new(this, own, target.StoredAttributes), EditKind.SetGeometry, log => log.Geometry(own));
    }

    protected override void StoreTransformed(ModelObject target, Transform transform)
    {
        var moved = Transforms.Apply(target.StoredGeometry, transform);
        if (!moved.IsValid && target.StoredGeometry.IsValid)
        {
            ObjectRules.RequireValid(moved, this);
        }

        // A texture mapping travels with its object.
        var attributes = target.StoredAttributes;
        if (attributes.HasMapping)
        {
            attributes = target.Attributes;
            attributes.Transform(transform);
        }

        objects.Replace(new(this, moved, attributes), EditKind.TransformObject, log => log.Matrix(transform));
    }

    protected override void StoreAttributes(ModelObject target, ObjectAttributes attributes) =>
        objects.Replace(new(this, target.StoredGeometry, attributes), EditKind.SetAttributes, log => log.Attributes(attributes));

    protected override void Erase(ModelObject target) => objects.Remove(target);

    protected override void StoreSelection(IReadOnlyList<Guid> ids)
    {
        var before = selection;
        Log.ApplyTransient(() => selection = ids, () => selection = before);
    }

    protected override int StoreNewLayer(ModelLayer layer) => layers.Add(layer);

    protected override void StoreLayer(ModelLayer layer) => layers.Replace(layer, with: layer);

    protected override void EraseLayer(ModelLayer layer) => layers.Replace(layer, with: null);

    protected override void StoreUserText(string key, string? value) =>
        Assign(
            next => userText = next,
            userText,
            string.IsNullOrEmpty(value) ? userText.Remove(key) : userText.SetItem(key, value),
            log => log.Begin(EditKind.SetUserText).Text(key).Text(value ?? ""),
            nameof(UserText));

    private void Assign<T>(Action<T> set, T before, T after, EditEntry entry, string tableKey)
    {
        if (!Equals(before, after))
        {
            Log.Apply(() => set(after), () => set(before), entry, tableKey);
        }
    }

    private void WriteSettings(File3dm file)
    {
        // Setting the units again would reset a custom unit's name and length.
        if (settings.Units != Source.Settings.Units)
        {
            file.Settings.ModelUnitSystem = settings.Units;
        }

        file.Settings.ModelAbsoluteTolerance = settings.Tolerance;
        file.Settings.ModelAngleToleranceDegrees = settings.AngleToleranceDegrees;
        foreach (var key in originalText.Keys.Where(key => !userText.ContainsKey(key)))
        {
            file.Strings.Delete(key);
        }

        foreach (var (key, value) in userText.Where(entry => originalText.GetValueOrDefault(entry.Key) != entry.Value))
        {
            file.Strings.SetString(key, value);
        }
    }
}
