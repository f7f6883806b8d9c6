using CadBridge.Core;

namespace CadBridge.Modeling;

internal enum FileFormat
{
    Rhino,
    Step,
    Stl,
    Obj,
    Dwg,
    Dxf,
}

/// <summary>The formats that Rhino reads and writes without asking anything, and what each can hold.</summary>
internal static class FileFormats
{
    public static FileFormat Of(string path) => Path.GetExtension(path).ToUpperInvariant() switch
    {
        ".3DM" => FileFormat.Rhino,
        ".STP" or ".STEP" => FileFormat.Step,
        ".STL" => FileFormat.Stl,
        ".OBJ" => FileFormat.Obj,
        ".DWG" => FileFormat.Dwg,
        ".DXF" => FileFormat.Dxf,
        _ => throw CadException.Invalid(
            $"\"{Names.Shorten(Path.GetFileName(path))}\" has no known format. End it in .3dm, .stp, .step, .stl, .obj, .dwg or .dxf."),
    };

    public static bool IsMesh(this FileFormat format) => format is FileFormat.Stl or FileFormat.Obj;

    /// <summary>Whether objects of a kind reach the file. Rhino's exporters drop the others without a word.</summary>
    public static bool Holds(this FileFormat format, string kind) => format switch
    {
        FileFormat.Rhino => true,
        _ when kind is "BREP" or "EXTRUSION" or "SURFACE" or "SUBD" or "INSTANCEREFERENCE" => true,
        FileFormat.Stl or FileFormat.Obj => kind is "MESH",
        _ when kind is "POINT" or "LINE" or "POLYLINE" or "CIRCLE" or "ARC" or "CURVE" => true,
        _ => format is FileFormat.Dwg or FileFormat.Dxf && kind is "MESH" or "ANNOTATION" or "HATCH" or "TEXTDOT" or "POINTSET",
    };

    /// <summary>Throws unless units are given exactly where Rhino would otherwise assume them.</summary>
    public static void RequireUnits(this FileFormat format, bool given)
    {
        if (given == (format is FileFormat.Rhino or FileFormat.Step))
        {
            throw CadException.Invalid(given
                ? "A 3dm or STEP file states its own units. Leave units out."
                : "Give units: an STL, OBJ, DWG or DXF file does not reliably say what it was drawn in.");
        }
    }
}
