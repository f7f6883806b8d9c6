using CadBridge.Core;
using CadBridge.Modeling;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>
/// Copies one model's objects into another, with the table entries that they use. Layers join by path; groups and
/// blocks whose names are taken get new ones. What is not valid, or only Rhino can carry over, is left out and named.
/// </summary>
internal sealed class ModelMerge
{
    private readonly HeadlessModel source;
    private readonly HeadlessModel target;
    private readonly IReadOnlyList<Asset> sourceAssets;
    private readonly Resizer resizer;
    private readonly Mentions mentions;
    private readonly LookMerge looks;
    private readonly IReadOnlyList<(int Index, string Name)> sourceGroups;
    private readonly FreeNames groupNames;
    private readonly FreeNames blockNames;
    private readonly Dictionary<int, int> layers = [];
    private readonly Dictionary<int, int> groups = [];
    private readonly Dictionary<Guid, DimensionStyle?> styles = [];
    private readonly Dictionary<Guid, Guid?> blocks = [];
    private readonly HashSet<Guid> openBlocks = [];
    private readonly List<ModelLayer> newLayers = [];
    private readonly List<SkippedObject> skipped = [];

    public ModelMerge(HeadlessModel source, IReadOnlyList<Asset> sourceAssets, HeadlessModel target)
    {
        (this.source, this.sourceAssets, this.target, sourceGroups) = (source, sourceAssets, target, source.Tables.Groups);
        resizer = new(ScaleBetween(source.Units, target.Units), hasModelSpaceScale: true);
        mentions = new(Mentions.IdsOf(sourceAssets.Select(asset => asset.Name)));
        looks = new(source, target, mentions);
        groupNames = new(target.Tables.Groups.Select(group => group.Name));
        blockNames = new(target.Blocks.Select(block => block.Name));
    }

    public Imported Run()
    {
        // Layouts stay behind, as in Rhino's own import.
        List<Guid> ids = [.. Copies(source.Objects.Where(item => !item.IsOnLayout), block: null).Select(Add)];
        mentions.Needed(sourceAssets).ForEach(CopyAsset);

        // Only now, since a locked layer takes no objects.
        newLayers.ForEach(layer => target.UpdateLayer(layer));
        return new(ids, skipped) { OnLayouts = source.Objects.Count(item => item.IsOnLayout) };
    }

    private static double ScaleBetween(UnitSystem from, UnitSystem to) =>
        from is UnitSystem.CustomUnits || to is UnitSystem.CustomUnits
            ? throw new CadException(Codes.NeedsLive, "The headless host cannot scale to or from custom units. Import this file in Rhino.")
        : from is UnitSystem.None || to is UnitSystem.None ? 1
        : RhinoMath.UnitScale(from, to);

    private static TValue Once<TKey, TValue>(Dictionary<TKey, TValue> done, TKey key, Func<TValue> copy)
        where TKey : notnull => done.TryGetValue(key, out var known) ? known : done[key] = copy();

    private Guid Add((ModelObject Source, GeometryBase Geometry, ObjectAttributes Attributes) copy)
    {
        try
        {
            return target.Add(copy.Geometry, copy.Attributes);
        }
        catch (CadException refusal)
        {
            throw refusal.At($"{copy.Source} in the file");
        }
    }

    private IEnumerable<(ModelObject Source, GeometryBase Geometry, ObjectAttributes Attributes)> Copies(
        IEnumerable<ModelObject> items, ModelBlock? block)
    {
        foreach (var item in items)
        {
            Interruption.Check();
            var obstacle = Obstacle(item.StoredGeometry);

            // Checked before it is scaled, which can crash on such geometry, and after, when it may have become too small.
            var fault = obstacle ?? ObjectRules.Fault(item.StoredGeometry);
            var geometry = fault is null ? GeometryOf(item) : null;
            fault ??= geometry is null ? "Nothing of its block can be imported." : resizer.Factor == 1 ? null : ObjectRules.Fault(geometry);
            if (fault is null)
            {
                yield return (item, geometry!, AttributesOf(item));
            }
            else
            {
                var name = block is null ? $"{item}" : $"{item} in the block \"{block.Name}\"";
                skipped.Add(new(name, item.Layer.FullPath, fault) { NeedsRhino = obstacle is not null });
            }
        }
    }

    // Why only Rhino can import it, or null.
    private string? Obstacle(GeometryBase geometry) => geometry switch
    {
        ClippingPlaneSurface => "A clipping plane belongs to the other file's views.",
        InstanceReferenceGeometry { ParentIdefId: var id } => source.FindBlock(id) switch
        {
            null => "Its block's definition is missing.",
            { Members.Count: 0 } block => $"The block \"{Names.Shorten(block.Name)}\" is empty, or linked to another file.",
            var block => openBlocks.Contains(id) ? $"The block \"{Names.Shorten(block.Name)}\" contains itself." : null,
        },
        _ => null,
    };

    private GeometryBase? GeometryOf(ModelObject item)
    {
        switch (item.StoredGeometry)
        {
            case InstanceReferenceGeometry instance:
                // The definition is resized too, so only the instance's position changes.
                var (placement, scale) = (instance.Xform, resizer.Factor);
                (placement.M03, placement.M13, placement.M23) = (placement.M03 * scale, placement.M13 * scale, placement.M23 * scale);
                return Once(blocks, instance.ParentIdefId, () => CopyBlock(instance.ParentIdefId)) is { } copied
                    ? new InstanceReferenceGeometry(copied, placement).WithUserDataOf(instance)
                    : null;
            case Hatch:
                var hatch = (Hatch)resizer.Resized(item.StoredGeometry);
                hatch.PatternIndex = looks.HatchPattern(hatch.PatternIndex);
                return hatch;
            case AnnotationBase { DimensionStyleId: var styleId }:
                return resizer.Resized((AnnotationBase)item.Geometry, Once(styles, styleId, () => CopyStyle(styleId)), inModel: true);
            case var geometry:
                return resizer.Factor == 1 ? geometry : resizer.Resized(geometry);
        }
    }

    private ObjectAttributes AttributesOf(ModelObject item)
    {
        var attributes = resizer.Factor == 1 ? item.Attributes : resizer.Resized(item.Attributes);

        // A decal names its texture, and a mapping its entry in the file.
        mentions.Read(attributes);
        attributes.LayerIndex = LayerIndex(item.Layer);
        attributes.MaterialIndex = looks.Material(attributes.MaterialIndex);
        attributes.LinetypeIndex = looks.Linetype(attributes.LinetypeIndex);
        if (looks.Section(attributes.GetCustomSectionStyle()) is { } section)
        {
            attributes.SetCustomSectionStyle(section);
        }

        attributes.RemoveFromAllGroups();
        foreach (var index in (item.StoredAttributes.GetGroupList() ?? []).Where(index => index >= 0 && index < sourceGroups.Count))
        {
            attributes.AddToGroup(Once(groups, index, () => CopyGroup(sourceGroups[index].Name)));
        }

        return attributes;
    }

    private int LayerIndex(ModelLayer layer) =>
        Once(layers, layer.Index, () => (target.Layers.FindPath(layer.FullPath) ?? CopyLayer(layer)).Index);

    private ModelLayer CopyLayer(ModelLayer layer)
    {
        var parent = layer.Parent is null ? null : (int?)LayerIndex(layer.Parent);
        var added = target.AddLayer(layer.Name, layer.Color, parent is { } index ? target.Layers.At(index) : null);
        var stored = source.Original.AllLayers.FindId(layer.Id);
        var record = ObjectArchive.Copy(stored);
        record.DeletePerViewportSettings(Guid.Empty);
        record.LinetypeIndex = looks.Linetype(stored.LinetypeIndex);
        if (looks.Section(stored.GetCustomSectionStyle()) is { } section)
        {
            record.SetCustomSectionStyle(section);
            record.ScaleSectionHatch(resizer.Factor);
        }

        target.LayerTable.Style(added.Index, record);
        newLayers.Add(added with { Visible = layer.Visible, Locked = layer.Locked, MaterialIndex = looks.Material(layer.MaterialIndex) });
        return added;
    }

    private int CopyGroup(string name) => target.Tables.AddGroup(groupNames.Take(name.Length > 0 ? name : "Group"));

    // A style keeps its id, by which annotations and their overrides name it.
    private DimensionStyle? CopyStyle(Guid id)
    {
        var known = target.Tables.StoredStyles;
        if (!known.Any(style => style.Id == id) && source.Original.AllDimStyles.FindId(id) is { } style)
        {
            var name = new FreeNames(known.Select(other => other.Name)).Take(style.Name ?? "Style");
            target.Tables.AddStyle(resizer.Resized(style).Duplicate(name, id, Guid.Empty));
            if (BlockUse.ArrowheadsOf(style).Any(block => source.FindBlock(block) is not null))
            {
                skipped.Add(new($"The arrowheads of the style \"{name}\"", "", "They are blocks.") { NeedsRhino = true });
            }
        }

        return target.Tables.StoredStyles.FirstOrDefault(style => style.Id == id);
    }

    // An asset keeps its id or path, by which it is named.
    private void CopyAsset(Asset asset)
    {
        var known = target.Assets.Names.Where(name => name.Kind == asset.Name.Kind && name.Key == asset.Name.Key).ToList();
        if (known.Count == 0)
        {
            target.Assets.Add(asset);
        }
        else if (!known.Contains(asset.Name))
        {
            const string Reason = "This model embeds another under that path, which would show in its place.";
            skipped.Add(new($"The picture \"{asset.Name.Key}\"", "", Reason) { NeedsRhino = true });
        }
    }

    private Guid? CopyBlock(Guid id)
    {
        var block = source.FindBlock(id)!;
        openBlocks.Add(id);
        List<(GeometryBase, ObjectAttributes)> members = [.. Copies(block.Members, block).Select(copy => (copy.Geometry, copy.Attributes))];
        openBlocks.Remove(id);
        return members.Count == 0 ? null : target.AddBlock(blockNames.Take(block.Name), block.Description, members).Id;
    }
}
