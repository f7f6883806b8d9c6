using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Finds geometry that gives no true measure. openNURBS checks nothing itself, and can crash on it.</summary>
internal static class Defects
{
    private const string Advice = "Repair it in Rhino, or leave it out; the skill find_bad_objects lists all such objects.";

    /// <summary>Null for sound geometry. A mesh face or polyline side of no size is invalid to Rhino, yet harms no measure.</summary>
    public static string? Of(GeometryBase geometry) => geometry switch
    {
        { IsValid: true } => null,
        Mesh mesh when HasStrayFaces(mesh) => "The mesh has faces that name vertices it does not have.",
        Mesh { Faces.Count: > 0 } mesh when mesh.Vertices.ToPoint3dArray().All(point => point.IsValid) => null,
        PolylineCurve { PointCount: > 1 } line when Enumerable.Range(0, line.PointCount).All(index => line.Point(index).IsValid) => null,
        _ => ObjectRules.Fault(geometry) is { } fault ? $"The {Kinds.Of(geometry)} is not valid. {fault}".TrimEnd() : null,
    };

    public static bool HasStrayFaces(Mesh mesh)
    {
        var count = mesh.Vertices.Count;
        return mesh.Faces.Count > 0 && mesh.Faces.ToIntArray(asTriangles: false).Any(index => index < 0 || index >= count);
    }

    public static T Sound<T>(T geometry)
        where T : GeometryBase => Of(geometry) is { } defect ? throw Refusal(defect) : geometry;

    /// <summary>The object itself, or a refusal that names it.</summary>
    public static ModelObject Sound(this ModelObject item) => item.Defect is { } defect ? throw Refusal(item, defect) : item;

    /// <summary>For work on each object by itself, which goes on without the damaged ones. Throws if that leaves too few.</summary>
    /// <param name="defectOf">By default the object's own.</param>
    public static (List<ModelObject> Sound, List<LeftOut> Damaged) SortOutDamaged(
        this List<ModelObject> objects, int atLeast = 1, Func<ModelObject, string?>? defectOf = null)
    {
        var checks = objects.ConvertAll(item => (Item: item, Defect: defectOf is null ? item.Defect : defectOf(item)));
        List<ModelObject> sound = [.. checks.Where(check => check.Defect is null).Select(check => check.Item)];
        var damaged = checks.FindAll(check => check.Defect is not null);
        return sound.Count < atLeast && damaged is [var first, ..]
            ? throw Refusal(first.Item, first.Defect!)
            : (sound, damaged.ConvertAll(check => new LeftOut(check.Item.Id, check.Defect!)));
    }

    public static CadException Refusal(ModelObject item, string defect) => Refusal(defect).At(item.ToString());

    private static CadException Refusal(string defect) => new(Codes.GeometryFailed, $"{defect} {Advice}");
}
