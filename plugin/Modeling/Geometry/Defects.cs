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
    public static ModelObject Sound(this ModelObject item) => item.Defect is { } defect ? throw Refusal(defect).At(item.ToString()) : item;

    private static CadException Refusal(string defect) => new(Codes.GeometryFailed, $"{defect} {Advice}");
}
