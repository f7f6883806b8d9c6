using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>The file's groups, materials and annotation styles, and those added since. A new entry takes the next index.</summary>
internal sealed class TableServices(HeadlessModel model) : ITables, IFileTable
{
    private readonly List<string> groups = [];
    private readonly List<Material> materials = [];
    private readonly List<DimensionStyle> styles = [];
    private readonly HashSet<int> deletedGroups = [];
    private readonly HashSet<int> deletedMaterials = [];
    private Dictionary<Guid, DimensionStyle> resized = [];

    public int MaterialCount => model.Original.AllMaterials.Count + materials.Count;

    public IReadOnlyList<object> Services => [this, new ModelImporter(model)];

    public IReadOnlyList<(int Index, string Name)> Groups =>
        Numbered(model.Original.AllGroups.Select(StoredText.NameOf).Concat(groups), deletedGroups);

    public IReadOnlyList<(int Index, Material Material)> Materials =>
        Numbered(model.Original.AllMaterials.Concat(materials), deletedMaterials);

    public IEnumerable<DimensionStyle> StoredStyles =>
        model.Original.AllDimStyles.Concat(styles).Select(style => resized.GetValueOrDefault(style.Id, style));

    // Rhino3dm cannot tell which style is current, so the first stands for it.
    public IReadOnlyList<DimensionStyle> Styles()
    {
        if (!StoredStyles.Any())
        {
            // A wall is 6000 long, not 6000.00.
            var style = new DimensionStyle { Name = "Default", Id = Guid.NewGuid() };
            style.ZeroSuppress = DimensionStyle.ZeroSuppression.SuppressTrailing;
            style.ClearAllFieldOverrides();
            AddStyle(style);
        }

        return [.. StoredStyles];
    }

    public int AddGroup(string name) =>
        model.Original.AllGroups.Count + Append(groups, name, log => log.Begin(EditKind.AddGroup).Text(name));

    public int AddMaterial(Material material) =>
        model.Original.AllMaterials.Count + Append(materials, material, log => log.Begin(EditKind.AddMaterial).Stored(material));

    public void AddStyle(DimensionStyle style) => Append(styles, style, log => log.Begin(EditKind.AddStyle).Stored(style));

    public ModelBlock AddBlock(
        string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members) =>
        model.AddBlock(name, description, members);

    public void RenameBlock(Guid id, string name, string description) => model.BlockTable.Rename(id, name, description);

    public void RedefineBlock(Guid id, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members) =>
        model.BlockTable.Redefine(id, members);

    public void DeleteBlock(Guid id) => model.BlockTable.Delete(id);

    public void DeleteGroup(int index) => Delete(deletedGroups, index, EditKind.DeleteGroup);

    public void DeleteMaterial(int index) => Delete(deletedMaterials, index, EditKind.DeleteMaterial);

    public bool HasMaterial(int index) => index < MaterialCount && !deletedMaterials.Contains(index);

    public void Rescale(double factor) => model.Rescale(factor);

    /// <summary>Gives every style other sizes. Part of a change of units, which the edit log holds as one entry.</summary>
    public void Resize(IEnumerable<DimensionStyle> all)
    {
        var (before, after) = (resized, all.ToDictionary(style => style.Id));
        model.Log.Apply(() => resized = after, () => resized = before, _ => { }, "styles");
    }

    public void WriteTo(File3dm file)
    {
        groups.ForEach(name => file.AllGroups.FindIndex(file.AllGroups.AddGroup()).Name = name);
        materials.ForEach(material => file.AllMaterials.AddMaterial(material));

        // Only now, so that the added entries get their indexes. openNURBS closes the gaps as it writes.
        deletedGroups.ToList().ForEach(index => file.AllGroups.Delete(file.AllGroups.FindIndex(index)));
        deletedMaterials.ToList().ForEach(index => file.AllMaterials.Delete(file.AllMaterials.FindIndex(index)));
        styles.ForEach(file.AllDimStyles.Add);
        foreach (var (id, style) in resized)
        {
            StyleSizes.Copy(style, to: file.AllDimStyles.FindId(id));
        }
    }

    private static List<(int, T)> Numbered<T>(IEnumerable<T> entries, HashSet<int> deleted) =>
        [.. entries.Select((entry, index) => (index, entry)).Where(numbered => !deleted.Contains(numbered.index))];

    private void Delete(HashSet<int> deleted, int index, EditKind kind) =>
        model.Log.Apply(() => deleted.Add(index), () => deleted.Remove(index), log => log.Begin(kind).Number(index), (deleted, index));

    private int Append<T>(List<T> table, T item, EditEntry entry)
    {
        model.Log.Apply(() => table.Add(item), () => table.RemoveAt(table.Count - 1), entry, (table, table.Count));
        return table.Count - 1;
    }
}
