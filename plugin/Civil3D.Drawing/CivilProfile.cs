using System.Globalization;
using Autodesk.AutoCAD.DatabaseServices;
using Autodesk.AutoCAD.Geometry;

namespace CadBridge.Civil3D;

/// <summary>What scripts see in Civil 3D. Creating it loads no Autodesk assembly.</summary>
internal static class CivilProfile
{
    public static ScriptProfile Instance { get; } = new(typeof(CivilGlobals), context => new CivilGlobals(context))
    {
        ApiAssemblies = ["AcCoreMgd", "AcDbMgd", "AcMgd", "AecBaseMgd", "AeccDbMgd", "AeccPressurePipesMgd", "AeccDataShortcutMgd"],
        Imports =
        [
            "Autodesk.AutoCAD.ApplicationServices",
            "Autodesk.AutoCAD.DatabaseServices",
            "Autodesk.AutoCAD.EditorInput",
            "Autodesk.AutoCAD.Geometry",
            "Autodesk.AutoCAD.Runtime",
            "Autodesk.Civil",
            "Autodesk.Civil.ApplicationServices",
            "Autodesk.Civil.DatabaseServices",
            "Autodesk.Civil.Settings",
        ],
        Aliases = new Dictionary<string, string>
        {
            ["DBObject"] = "Autodesk.AutoCAD.DatabaseServices.DBObject",
            ["Entity"] = "Autodesk.AutoCAD.DatabaseServices.Entity",
            ["ErrorStatus"] = "Autodesk.AutoCAD.Runtime.ErrorStatus",
            ["Exception"] = "System.Exception",
            ["Section"] = "Autodesk.Civil.DatabaseServices.Section",
            ["Surface"] = "Autodesk.Civil.DatabaseServices.Surface",
            ["Table"] = "Autodesk.AutoCAD.DatabaseServices.Table",
        },
        FatalCalls = CivilTraps.FatalCalls,
        LastingEdits = LastingEdits.All,
        ApiNotes = CivilTraps.Notes,
        WritesNeedExpectedDrawing = true,
        Simplify = value => Simplify(value),
    };

    private static object? Simplify(object value) => value switch
    {
        ObjectId id => new { id.IsNull, id.IsValid, Handle = id.IsValid ? id.Handle.ToString(CultureInfo.InvariantCulture) : null },
        Handle handle => handle.ToString(CultureInfo.InvariantCulture),
        Point2d point => new { point.X, point.Y },
        Vector2d vector => new { vector.X, vector.Y },
        Point3d point => new { point.X, point.Y, point.Z },
        Vector3d vector => new { vector.X, vector.Y, vector.Z },
        Extents2d box => new { Min = box.MinPoint, Max = box.MaxPoint },
        Extents3d box => new { Min = box.MinPoint, Max = box.MaxPoint },

        // Some database objects are sequences, which would otherwise pass as a list of ids.
        DBObject => throw new CadException(
            Codes.ResultSerializationFailed,
            $"A {value.GetType().Name} cannot be returned. Return the properties you need, such as its Handle."),
        _ => null,
    };
}
