using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>What some objects of a file need: their blocks at any depth, layers with their parents, and entries of other tables.</summary>
internal sealed class NeededParts
{
    private readonly File3dm file;
    private readonly Dictionary<Guid, File3dmObject> objects;
    private readonly Dictionary<Guid, ModelComponent> entries;
    private readonly Stack<Guid> waiting = new();
    private readonly HashSet<Guid> needed = [];

    public NeededParts(File3dm file, IEnumerable<Guid> objectIds, IEnumerable<AssetName> assets)
    {
        this.file = file;
        objects = file.Objects.ToDictionary(item => item.Attributes.ObjectId);
        entries = file.AllLayers.Concat<ModelComponent>(file.AllMaterials).Concat(file.AllDimStyles).Concat(file.AllInstanceDefinitions)
            .ToDictionary(entry => entry.Id);
        Mentions = new(file.AllMaterials.Select(material => material.Id).Concat(Mentions.IdsOf(assets)));
        Need(objectIds);
        while (waiting.TryPop(out var id))
        {
            Follow(id);
        }
    }

    public Mentions Mentions { get; }

    /// <summary>Takes the id of an object, of a table's entry or of a viewport.</summary>
    public bool Contains(Guid id) => needed.Contains(id);

    private void Need(IEnumerable<Guid> ids)
    {
        foreach (var id in ids.Where(needed.Add))
        {
            waiting.Push(id);
        }
    }

    private void Need(ModelComponent? entry) => Need(entry is null ? [] : [entry.Id]);

    private void Follow(Guid id)
    {
        if (objects.TryGetValue(id, out var item))
        {
            Follow(item.Attributes);
            Follow(item.Geometry);
        }

        switch (entries.GetValueOrDefault(id))
        {
            case InstanceDefinitionGeometry block:
                Need(block.GetObjectIds());
                break;
            case Layer layer:
                Need([layer.ParentLayerId]);
                FollowLook(layer.RenderMaterialIndex, layer.LinetypeIndex, layer.GetCustomSectionStyle());
                break;
            case Material material:
                Need(Mentions.Read(material, mayNameFiles: true));
                break;
            case DimensionStyle style:
                Follow(style);
                break;
        }
    }

    private void Follow(ObjectAttributes attributes)
    {
        Need(file.AllLayers.FindIndex(attributes.LayerIndex));
        Array.ForEach(attributes.GetGroupList() ?? [], index => Need(file.AllGroups.FindIndex(index)));
        FollowLook(attributes.MaterialIndex, attributes.LinetypeIndex, attributes.GetCustomSectionStyle());
        Need([attributes.ViewportId, .. Mentions.Read(attributes)]);
    }

    private void Follow(GeometryBase? geometry)
    {
        switch (geometry)
        {
            case InstanceReferenceGeometry instance:
                Need([instance.ParentIdefId]);
                break;
            case AnnotationBase note when entries.GetValueOrDefault(note.DimensionStyleId) is DimensionStyle style:
                Need(style);

                // Reading an annotation can change it, so a copy is read.
                Follow(((AnnotationBase)note.Duplicate()).GetDimensionStyle(style));
                break;
            case Hatch hatch:
                NeedHatchPattern(hatch.PatternIndex);
                break;
            case ClippingPlaneSurface plane:
                Need(plane.ViewportIds());
                break;
        }
    }

    private void Follow(DimensionStyle style) => Need([style.ParentId, style.ArrowBlockId1, style.ArrowBlockId2, style.LeaderArrowBlockId]);

    // A negative index means none, or one of Rhino's own.
    private void FollowLook(int material, int linetype, SectionStyle? section)
    {
        Need(material < 0 ? null : file.AllMaterials.FindIndex(material));
        Need(linetype < 0 ? null : file.AllLinetypes.FindIndex(linetype));
        NeedHatchPattern(section?.HatchIndex ?? -1);
    }

    private void NeedHatchPattern(int index) => Need(index < 0 ? null : file.AllHatchPatterns.FindIndex(index));
}
