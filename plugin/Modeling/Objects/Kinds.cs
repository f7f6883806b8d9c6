using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The one vocabulary for the type of an object.</summary>
internal static class Kinds
{
    public static string Of(GeometryBase geometry) => geometry switch
    {
        Point => "POINT",
        LineCurve => "LINE",
        PolylineCurve => "POLYLINE",
        ArcCurve arc => arc.IsCompleteCircle ? "CIRCLE" : "ARC",
        Curve => "CURVE",
        Extrusion => "EXTRUSION",
        Brep => "BREP",
        Surface => "SURFACE",
        Mesh => "MESH",
        _ => geometry.ObjectType.ToString().ToUpperInvariant(),
    };
}
