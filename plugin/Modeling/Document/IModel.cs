using System.Drawing;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// An open Rhino model, for handlers and scripts alike. Every change is recorded, so it can be rolled back, and
/// geometry and attributes go in and come out as copies. A change that cannot be made throws.
/// </summary>
public interface IModel
{
    DocumentInfo Info { get; }

    /// <summary>Setting the units scales nothing.</summary>
    UnitSystem Units { get; set; }

    double Tolerance { get; set; }

    double AngleToleranceDegrees { get; set; }

    IReadOnlyDictionary<string, string> UserText { get; }

    /// <summary>A snapshot of every object, hidden and locked ones too, without the members of blocks.</summary>
    IReadOnlyList<ModelObject> Objects { get; }

    int ObjectCount { get; }

    IReadOnlyList<ModelObject> Selection { get; }

    LayerTree Layers { get; }

    ModelLayer CurrentLayer { get; set; }

    IReadOnlyList<ModelBlock> Blocks { get; }

    ModelObject? Find(Guid id);

    /// <summary>The objects with exactly this name.</summary>
    IReadOnlyList<ModelObject> FindByName(string name);

    ModelBlock? FindBlock(Guid id);

    /// <summary>Adds an object under a new id. Without attributes it goes on the current layer.</summary>
    Guid Add(GeometryBase geometry, ObjectAttributes? attributes = null);

    /// <summary>Gives an object other geometry. Its id and attributes stay.</summary>
    void Replace(Guid id, GeometryBase geometry);

    void Transform(Guid id, Transform transform);

    /// <summary>A locked object accepts only attributes that unlock it.</summary>
    void SetAttributes(Guid id, ObjectAttributes attributes);

    void Delete(Guid id);

    /// <summary>Replaces the selection. Hidden and locked objects are left out.</summary>
    void Select(IEnumerable<Guid> ids);

    ModelLayer AddLayer(string name, Color? color = null, ModelLayer? parent = null);

    /// <summary>Stores a changed layer, as in <c>UpdateLayer(layer with { Locked = true })</c>.</summary>
    ModelLayer UpdateLayer(ModelLayer layer);

    /// <summary>Deletes a layer that is not current and holds no object or sublayer.</summary>
    void DeleteLayer(ModelLayer layer);

    /// <summary>Sets an entry of the document's user text. Null deletes it.</summary>
    void SetUserText(string key, string? value);
}

/// <param name="Path">Empty before the first save.</param>
public sealed record DocumentInfo(string Path, DateTime? Created, DateTime? Modified)
{
    public string Name => System.IO.Path.GetFileName(Path);
}

/// <summary>A block definition. An instance is an <see cref="InstanceReferenceGeometry"/> that holds its id.</summary>
public sealed record ModelBlock(Guid Id, string Name, string Description, IReadOnlyList<ModelObject> Members)
{
    /// <summary>The file that holds its objects, when this one does not. Only live Rhino loads them.</summary>
    public string? LinkedFile { get; init; }
}
