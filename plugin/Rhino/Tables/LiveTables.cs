using CadBridge.Modeling;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Live;

internal sealed class LiveTables(RhinoDoc doc, LiveModel model) : ITables
{
    public IReadOnlyList<(int Index, string Name)> Groups => model.Groups;

    public IReadOnlyList<(int Index, Material Material)> Materials =>
        [.. doc.Materials.Where(material => !material.IsDeleted && !material.IsReference)
            .Select(material => (material.MaterialIndex, material))];

    public bool ScalesAnnotations => doc.ModelSpaceAnnotationScalingEnabled;

    public IReadOnlyList<DimensionStyle> Styles() =>
        [.. doc.DimStyles
            .Where(style => !style.IsDeleted && !style.IsReference)
            .Prepend(doc.DimStyles.Current)
            .DistinctBy(style => style.Id)];

    public int AddGroup(string name) => Added(doc.Groups.Add(name), "group");

    public int AddMaterial(Material material) => Added(doc.Materials.Add(material), "material");

    public ModelBlock AddBlock(string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members)
    {
        var index = doc.InstanceDefinitions.Add(
            name, description, Point3d.Origin, members.Select(member => member.Geometry), members.Select(member => member.Attributes));
        var block = model.FindBlock(doc.InstanceDefinitions[Added(index, "block")].Id)!;

        // Rhino leaves out a member that it cannot take, and the caller may be about to delete the originals.
        LiveModel.Require(block.Members.Count == members.Count, "put one of the objects into a block");
        return block;
    }

    public void RenameBlock(Guid id, string name, string description) =>
        LiveModel.Require(doc.InstanceDefinitions.Modify(model.IndexOfBlock(id), name, description, quiet: true), "rename the block");

    public void RedefineBlock(Guid id, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members) =>
        model.StoreMembers(id, members);

    public void DeleteBlock(Guid id) =>
        LiveModel.Require(doc.InstanceDefinitions.Delete(model.IndexOfBlock(id), deleteReferences: false, quiet: true), "delete the block");

    public void DeleteGroup(int index) => LiveModel.Require(doc.Groups.Delete(index), "delete the group");

    public void DeleteMaterial(int index) => LiveModel.Require(doc.Materials.DeleteAt(index), "delete the material");

    public void Rescale(double factor) => new LiveRescaling(doc).Store(new(model, this, Styles().Where(IsOwn), factor));

    // The current style may be a built-in one, which has a negative index and cannot be changed.
    private static bool IsOwn(DimensionStyle style) => style.Index >= 0;

    private static int Added(int index, string kind)
    {
        LiveModel.Require(index >= 0, $"add the {kind}");
        return index;
    }
}
