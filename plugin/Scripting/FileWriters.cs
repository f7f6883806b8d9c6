using System.Text.RegularExpressions;

namespace CadBridge.Scripting;

/// <summary>Where a member takes the path that it writes: in a parameter, or in a property of a parameter or of its own object.</summary>
/// <param name="Parameter">Null for the object that the member is called on.</param>
/// <param name="Property">Dotted if it lies deeper.</param>
internal readonly record struct WrittenPath(string? Parameter, string? Property = null);

/// <summary>
/// The members of .NET, of the hosts and of their plugins that write files. Most are known by how they and their parameters are
/// named, and the rest are listed. A test goes through every member of the vendors' assemblies that takes the name of a file.
/// </summary>
internal static partial class FileWriters
{
    private const string Acad = "Autodesk.AutoCAD.", Civil = "Autodesk.Civil.", Gh = "Grasshopper.";

    private static readonly WrittenPath[] Setter = [new("value")];

    /// <summary>The writers whose names do not show it. One with no path chooses its files where no check can see them.</summary>
    public static IReadOnlyDictionary<string, WrittenPath[]> Listed { get; } = new Dictionary<string, WrittenPath[]>
    {
        [Acad + "DatabaseServices.Database.DxfIn"] = [new("logFilename")],
        [Acad + "DatabaseServices.Database.Save"] = [new(null, "Filename")],
        [Acad + "DatabaseServices.RenderGlobal.set_SaveFileName"] = Setter,
        [Acad + "DatabaseServices.SectionSettings.SetDestinationFile"] = [new("pszFileName")],
        [Acad + "ApplicationServices.DocumentExtension.CloseAndSave"] = [new("fileName")],
        [Acad + "PlottingServices.PlotConfig.SaveToPC3"] = [new("name")],
        [Acad + "PlottingServices.PlotEngine.BeginDocument"] = [new("fileName")],
        [Acad + "Publishing.Publisher.PublishDsd"] = [],
        [Acad + "Publishing.Publisher.PublishExecute"] = [new("dsdData", "DestinationName"), new("dsdData", "LogFilePath")],
        [Acad + "Publishing.Publisher.PublishSelectedLayouts"] = [],
        [Acad + "Windows.Data.Render.RapidRT.RenderData.set_OutputFileName"] = Setter,
        [Acad + "Windows.Data.Render.RapidRT.RenderEngine.set_CurrentOutputFile"] = Setter,
        [Civil + "DatabaseServices.QTOUtility.GenerateXMLReport"] = [new("reportFilePath")],
        [Civil + "DatabaseServices.QTOUtility.TransformXMLReport"] = [new("outFormatFilePath")],
        [Civil + "DatabaseServices.SampleLineGroup.ReportQuantities"] = [new("reportFile")],
        [Civil + "DataShortcuts.DataShortcuts.AssociateDSProject"] = [new("dwgFilePath"), new("drawing", "Filename")],
        [Civil + "DataShortcuts.DataShortcuts.SaveDataShortcutManager"] = [],
        [Civil + "InternalC3DPipesToStmMigration.Migrate"] = [new("stmFileName")],
        [Gh + "GUI.Canvas.GH_Canvas.GenerateHiResImage"] = [],
        [Gh + "GUI.GH_DocumentEditor.ScriptAccess_SaveDocumentAs"] = [new("path")],
        [Gh + "GUI.Ribbon.GH_Layout.Serialize"] = [new("filepath")],
        [Gh + "Kernel.GH_ComponentServer.CopyFileToAppropriateFolder"] = [],
        [Gh + "Kernel.GH_DocumentIO.Save"] = [new(null, "Document.FilePath")],
        [Gh + "Kernel.GH_UserObject.SaveToFile"] = [new(null, "Path")],
        [Gh + "Kernel.Special.GH_PanelProperties.set_StreamPath"] = Setter,
        [Gh + "Kernel.Special.GH_SliderAnimator.StartAnimation"] = [],
        [Gh + "Plugin.GH_RhinoScriptInterface.SaveDocument"] = [],
        [Gh + "Utility.InvokeDownloader"] = [new("targetUri")],
        ["Rhino.ApplicationSettings.FileSettings.set_AutoSaveFile"] = Setter,
        ["Rhino.Display.RhinoView.CreateShadedPreviewImage"] = [new("imagePath")],
        ["Rhino.Display.RhinoView.CreateWireframePreviewImage"] = [new("imagePath")],
        ["Rhino.FileIO.BinaryArchiveFile..ctor"] = [new("filename")],
        ["Rhino.FileIO.TextLog..ctor"] = [new("filename")],
        ["Rhino.RhinoDoc.Save"] = [new(null, "Path")],
        ["Rhino.UI.ToolbarFile.Save"] = [new(null, "Path")],
    };

    /// <param name="member">The full name of a method or an accessor, as in metadata.</param>
    public static bool MayWrite(string member) => Listed.ContainsKey(member) || WriterName().IsMatch(member);

    /// <summary>Whether a text parameter of a writer that is not listed names the file to write.</summary>
    public static bool IsTarget(string parameter) => TargetName().IsMatch(parameter);

    /// <summary>A COM object is reached through dynamic, which leaves only the method's name. These take their file first.</summary>
    public static bool WritesFirstArgument(string method) => ComWriterName().IsMatch(method);

    [GeneratedRegex("""
        ^System\.IO\.File(Info)?\.(Append\w+|Create|CreateText|Open|OpenWrite|OpenHandle|Copy|CopyTo|Move|MoveTo|Replace)$
        | ^System\.IO\.Directory(Info)?\.Move(To)?$
        | ^System\.IO\.FileStream\.\.ctor$
        | ^System\.IO\.Compression\.ZipFile\w*\.(Open|CreateFromDirectory|ExtractTo\w+)$
        | \.MemoryMappedFile\.CreateFromFile$
        | Writer\.(\.ctor|Create)$
        | (?<!^System\.Console|Writer|Stream)\.(Write|Save|Export)\w*(?<!Dialog)$
        | ToFiles?$
        | ^Autodesk\..*\.(Dxf|Dwg|Acis|Stl)Out\w*$
        """, RegexOptions.IgnorePatternWhitespace)]
    private static partial Regex WriterName();

    [GeneratedRegex("(path|(?<!pro)file(name)?|fullname)$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex TargetName();

    [GeneratedRegex("^(SaveAs|Export|Wblock|PlotToFile)$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex ComWriterName();
}
