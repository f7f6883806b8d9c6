using CadBridge.Core;
using CadBridge.Modeling;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>
/// Copies one model's objects into another, with the table entries that they use. Layers join by path; groups and
/// blocks whose names are taken get new ones. What cannot be carried over whole is refused, and what is not valid is left out.
/// </summary>
internal sealed class ModelMerge(HeadlessModel source, IReadOnlyList<Asset> sourceAssets, HeadlessModel target)
{
    private readonly double scale = ScaleBetween(source.Units, target.Units);
    private readonly IReadOnlyList<(int Index, string Name)> sourceGroups = source.Tables.Groups;
    private readonly FreeNames groupNames = new(target.Tables.Groups.Select(group => group.Name));
    private readonly FreeNames blockNames = new(target.Blocks.Select(block => block.Name));
    private readonly Dictionary<int, int> layers = [];
    private readonly Dictionary<int, int> groups = [];
    private readonly Dictionary<int, int> materials = [];
    private readonly Dictionary<Guid, Guid?> blocks = [];
    private readonly HashSet<Guid> openBlocks = [];
    private readonly List<ModelLayer> newLayers = [];
    private readonly List<SkippedObject> skipped = [];
    private readonly Mentions mentions = new(Mentions.IdsOf(sourceAssets));

    public Imported Run()
    {
        // Layouts stay behind, as in Rhino's own import.
        List<Guid> ids = [.. Copies(source.Objects.Where(item => !item.IsOnLayout), block: null).Select(Add)];
        mentions.Needed(sourceAssets).ForEach(CopyAsset);

        // Only now, since a locked layer takes no objects.
        newLayers.FindAll(layer => layer.Locked || !layer.Visible).ForEach(layer => target.UpdateLayer(layer));
        return new(ids, skipped);
    }

    private static double ScaleBetween(UnitSystem from, UnitSystem to) =>
        from is UnitSystem.CustomUnits || to is UnitSystem.CustomUnits ? throw NeedsRhino("custom units")
        : from is UnitSystem.None || to is UnitSystem.None ? 1
        : RhinoMath.UnitScale(from, to);

    private static CadException NeedsRhino(string what) =>
        new(Codes.NeedsLive, $"The headless host cannot import {what} without loss. Import this file in Rhino.");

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
            // Checked before it is scaled, which can crash on such geometry, and after, when it may have become too small.
            var fault = ObjectRules.Fault(item.StoredGeometry);
            var geometry = fault is null ? GeometryOf(item) : null;
            fault ??= geometry is null ? "Its block holds nothing valid." : scale == 1 ? null : ObjectRules.Fault(geometry);
            if (fault is null)
            {
                yield return (item, geometry!, AttributesOf(item));
            }
            else
            {
                skipped.Add(new(block is null ? $"{item}" : $"{item} in the block \"{block.Name}\"", item.Layer.FullPath, fault));
            }
        }
    }

    private GeometryBase? GeometryOf(ModelObject item)
    {
        var resize = Transform.Scale(Point3d.Origin, scale);
        switch (item.StoredGeometry)
        {
            case InstanceReferenceGeometry instance:
                // The definition is resized too, so only the instance's position changes.
                var placement = instance.Xform;
                (placement.M03, placement.M13, placement.M23) = (placement.M03 * scale, placement.M13 * scale, placement.M23 * scale);
                return Once(blocks, instance.ParentIdefId, () => CopyBlock(instance.ParentIdefId)) is { } copied
                    ? new InstanceReferenceGeometry(copied, placement).WithUserDataOf(instance)
                    : null;
            case Hatch or ClippingPlaneSurface:
                throw NeedsRhino(item.ToString());
            case AnnotationBase or Light when scale != 1:
                throw NeedsRhino($"{item} from other units");
            case AnnotationBase annotation:
                CopyStyle(annotation.DimensionStyleId);
                return annotation;
            case var geometry:
                return scale == 1 ? geometry : Transforms.Apply(geometry, resize);
        }
    }

    private ObjectAttributes AttributesOf(ModelObject item)
    {
        var attributes = item.Attributes;
        if (attributes.LinetypeIndex >= 0)
        {
            throw NeedsRhino($"the linetype of {item}");
        }

        if (attributes.GetCustomSectionStyle() is { HatchIndex: >= 0 })
        {
            throw NeedsRhino($"the section hatch of {item}");
        }

        // A decal names its texture, and a mapping its entry in the file.
        mentions.Read(attributes);
        attributes.LayerIndex = LayerIndex(item.Layer);
        var material = attributes.MaterialIndex < 0 ? null : source.Original.AllMaterials.FindIndex(attributes.MaterialIndex);
        attributes.MaterialIndex = material is null ? -1 : Once(materials, attributes.MaterialIndex, () => CopyMaterial(material));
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
        if (source.Original.AllLayers.FindId(layer.Id) is { RenderMaterialIndex: >= 0 } or { LinetypeIndex: >= 0 } or { PlotWeight: not 0 })
        {
            throw NeedsRhino($"the material, linetype or print width of the layer \"{layer}\"");
        }

        var parent = layer.Parent is null ? null : (int?)LayerIndex(layer.Parent);
        var added = target.AddLayer(layer.Name, layer.Color, parent is { } index ? target.Layers.At(index) : null);
        newLayers.Add(added with { Visible = layer.Visible, Locked = layer.Locked });
        return added;
    }

    private int CopyGroup(string name) => target.Tables.AddGroup(groupNames.Take(name.Length > 0 ? name : "Group"));

    // Embedded textures, and from version 6 on a renderer's definition, lie outside the material table.
    private int CopyMaterial(Material material) =>
        (material.RenderPlugInId == Guid.Empty || source.Source.Version < 6) && material.GetTextures().Length == 0
            ? target.Tables.AddMaterial(new(material) { Id = Guid.NewGuid() })
            : throw NeedsRhino($"the render material \"{material.Name}\"");

    // A style keeps its id, by which annotations and their overrides name it.
    private void CopyStyle(Guid id)
    {
        var known = target.Tables.StoredStyles;
        if (!known.Any(style => style.Id == id) && source.Original.AllDimStyles.FindId(id) is { } style)
        {
            var name = new FreeNames(known.Select(other => other.Name)).Take(style.Name ?? "Style");
            target.Tables.AddStyle(style.Duplicate(name, id, Guid.Empty));
        }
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
            throw NeedsRhino($"the picture \"{asset.Name.Key}\", since this model embeds another under that path,");
        }
    }

    private Guid? CopyBlock(Guid id)
    {
        var block = source.FindBlock(id) is { Members.Count: > 0 } found && openBlocks.Add(id)
            ? found
            : throw NeedsRhino("a linked, empty or circular block");
        List<(GeometryBase, ObjectAttributes)> members = [.. Copies(block.Members, block).Select(copy => (copy.Geometry, copy.Attributes))];
        return members.Count == 0 ? null : target.AddBlock(blockNames.Take(block.Name), block.Description, members).Id;
    }
}
