using System.Drawing;
using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>What scripts see in live Rhino and on the headless host. Creating it loads no Rhino assembly.</summary>
public static class ModelScripts
{
    private const string OwnHistory = "A script is one undo step, and could not be rolled back after this. Use the undo and redo tools.";
    private const string OwnDocument = "The script's transaction belongs to the open document. Use open_document in a call of its own.";
    private const string RunsLater = "Rhino may run the command after the script's transaction has ended. Use run_command.";
    private const string NoSave = "A query's changes must not reach the file. Use save_document.";

    public static ScriptProfile Profile { get; } = new(typeof(RhinoGlobals), context => new RhinoGlobals(context))
    {
        ApiAssemblies = ["RhinoCommon", "Rhino3dm", "Grasshopper", "GH_IO", typeof(IModel).Assembly.GetName().Name!],
        Imports = ["System.Drawing", "Rhino", "Rhino.Geometry", "Rhino.DocObjects", "Rhino.Commands", "CadBridge.Modeling"],

        // Each is in two of the imports.
        Aliases = new Dictionary<string, string>
        {
            ["Point"] = "Rhino.Geometry.Point",
            ["Font"] = "Rhino.DocObjects.Font",
            ["Environment"] = "System.Environment",
        },
        AbsentNames = new Dictionary<string, string>
        {
            ["doc"] = "Only live Rhino has doc. Use Model, which both hosts have.",
            ["RhinoDoc"] = "Only live Rhino has RhinoDoc. Use Model, which both hosts have.",
            ["RhinoApp"] = "Only live Rhino has RhinoApp. Print with Console.WriteLine.",
            ["AreaMassProperties"] = "Only live Rhino has AreaMassProperties. Use Measure.Area.",
            ["VolumeMassProperties"] = "Only live Rhino has VolumeMassProperties. Use Measure.Volume.",
        },
        FatalCalls =
        [
            new("Rhino.RhinoApp.Exit", "It would close Rhino."),
            new("Rhino.RhinoDoc.Undo", OwnHistory),
            new("Rhino.RhinoDoc.Redo", OwnHistory),
            new("Rhino.RhinoDoc.ClearUndoRecords", OwnHistory),
            new("Rhino.RhinoDoc.UndoRecordingEnabled", OwnHistory),
            new("Rhino.RhinoDoc.Open", OwnDocument),
            new("Rhino.RhinoDoc.OpenFile", OwnDocument),
            new("Rhino.RhinoDoc.Create", OwnDocument),
            new("Rhino.RhinoApp.RunScript", RunsLater),
            new("Rhino.RhinoApp.RunMenuScript", RunsLater),
            new("Rhino.RhinoApp.ExecuteCommand", RunsLater),
            new("Rhino.RhinoApp.SendKeystrokes", RunsLater),
            new("Rhino.RhinoDoc.Save", NoSave) { OnlyInQueries = true },
            new("Rhino.RhinoDoc.SaveAs", NoSave) { OnlyInQueries = true },
        ],
        Simplify = value => Simplify(value),
    };

    private static object? Simplify(object value) => value switch
    {
        Point3d point => new { point.X, point.Y, point.Z },
        Point3f point => new { point.X, point.Y, point.Z },
        Vector3d vector => new { vector.X, vector.Y, vector.Z },
        Vector3f vector => new { vector.X, vector.Y, vector.Z },
        Point2d point => new { point.X, point.Y },
        Vector2d vector => new { vector.X, vector.Y },
        Interval interval => new { interval.T0, interval.T1 },
        Line line => new { line.From, line.To },
        BoundingBox box => new { box.Min, box.Max },
        Plane plane => new { plane.Origin, plane.XAxis, plane.YAxis, plane.ZAxis },
        Circle circle => new { circle.Center, circle.Radius, circle.Normal },
        Transform matrix => Enumerable.Range(0, 4).Select(row => Enumerable.Range(0, 4).Select(column => matrix[row, column])),
        Color color => new { color.R, color.G, color.B },
        ModelObject item => new { item.Id, item.Name, item.Kind, Layer = item.Layer.FullPath },
        ModelPart part => new { part.Source.Id, part.Source.Name, part.Kind, Owner = part.Owner.Id, part.Defect },
        LeftOut entry => new { entry.Id, entry.Reason, entry.Partly },
        QuantityRow { Level: not null } row =>
            new { row.Level, row.Name, row.Objects, row.CurveLength, row.SurfaceArea, row.Volume, row.Unmeasured },
        QuantityRow row => new { row.Name, row.Objects, row.CurveLength, row.SurfaceArea, row.Volume, row.Unmeasured },
        Nesting place => new { place.Inside, place.Depth, place.Overlaps },
        ModelLayer layer => new { layer.Id, layer.FullPath, layer.Color, layer.Visible, layer.Locked },
        ModelBlock block => new { block.Id, block.Name, block.Description, MemberCount = block.Members.Count },
        DocumentInfo info => new { info.Name, info.Path, info.Created, info.Modified },
        _ => null,
    };
}
