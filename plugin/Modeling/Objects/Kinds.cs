using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The one vocabulary for the type of an object.</summary>
internal static class Kinds
{
    private static readonly string[] Common =
        ["POINT", "LINE", "POLYLINE", "CIRCLE", "ARC", "CURVE", "EXTRUSION", "BREP", "SURFACE", "MESH"];

    /// <summary>A kind that a caller named, in any letter case. A word that is none would match nothing, so it is refused.</summary>
    public static string Parse(string name) => Common.Concat(Enum.GetNames<ObjectType>()).Contains(name, StringComparer.OrdinalIgnoreCase)
        ? name.ToUpperInvariant()
        : throw CadException.Invalid(
            $"No object has the type \"{Names.Shorten(name)}\". Use {string.Join(", ", Common)}, or one from get_document_summary. "
            + "A box is an EXTRUSION, a block an INSTANCEREFERENCE, and spheres, cylinders and cones are BREP.");

    /// <summary>Rhino stores every surface as a Brep with one face, so SURFACE takes those too, unless they are solid.</summary>
    public static bool Matches(ModelObject item, string kind) => item.Kind == kind
        || (kind == "SURFACE" && item.StoredGeometry is Brep { Faces.Count: 1 } brep && (item.Defect is not null || !brep.IsSolid));

    public static string Of(GeometryBase geometry) => geometry switch
    {
        Point => "POINT",
        LineCurve => "LINE",
        PolylineCurve => "POLYLINE",
        ArcCurve arc => arc.IsCompleteCircle ? "CIRCLE" : "ARC",
        Curve => "CURVE",
        Extrusion => "EXTRUSION",
        Brep => "BREP",
        ClippingPlaneSurface => "CLIPPLANE",
        Surface => "SURFACE",
        Mesh => "MESH",
        _ => geometry.ObjectType.ToString().ToUpperInvariant(),
    };
}
