using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The tables that objects refer to, besides layers. They change within the open transaction.</summary>
internal interface ITables
{
    IReadOnlyList<(int Index, string Name)> Groups { get; }

    /// <summary>The host's own materials, only to be read.</summary>
    IReadOnlyList<(int Index, Material Material)> Materials { get; }

    /// <summary>False where the document draws annotations at their plain size, whatever their scale.</summary>
    bool ScalesAnnotations => true;

    /// <summary>The styles that the document has now, which may be none.</summary>
    IEnumerable<DimensionStyle> StoredStyles => Styles();

    /// <summary>The annotation styles, the current one first. Never empty.</summary>
    IReadOnlyList<DimensionStyle> Styles();

    /// <summary>Returns the index of the new group. Its name must be free.</summary>
    int AddGroup(string name);

    int AddMaterial(Material material);

    /// <summary>Defines a block from members that are placed about its origin. Its name must be free.</summary>
    ModelBlock AddBlock(string name, string description, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members);

    /// <summary>The name must be free, or the block's own.</summary>
    void RenameBlock(Guid id, string name, string description);

    /// <summary>Gives a block other members, which all its instances then show. None may contain the block.</summary>
    void RedefineBlock(Guid id, IReadOnlyList<(GeometryBase Geometry, ObjectAttributes Attributes)> members);

    /// <summary>Like a group or a material that is deleted, the block must be unused. No other entry's index moves.</summary>
    void DeleteBlock(Guid id);

    void DeleteGroup(int index);

    void DeleteMaterial(int index);

    /// <summary>Multiplies every length of the model, in objects, blocks, styles and views, as <see cref="Rescaling"/> says.</summary>
    void Rescale(double factor);
}
