using System.Text.RegularExpressions;
using CadBridge.Scripting;

namespace CadBridge.Contracts.Tests;

/// <summary>Holds the script file check to the vendors' own signatures, so that a writer in a new version is noticed.</summary>
public sealed partial class FileWriterTests
{
    private static readonly string[] Assemblies =
    [
        "AcCoreMgd", "AcDbMgd", "AcMgd", "AecBaseMgd", "AeccDbMgd", "AeccPressurePipesMgd", "AeccDataShortcutMgd",
        "RhinoCommon", "Grasshopper", "GH_IO",
    ];

    private static List<VendorMember> Members => [.. Assemblies.SelectMany(VendorMember.AllIn)];

    [Fact]
    public void Every_member_that_takes_a_file_is_checked_or_known_to_write_none()
    {
        var byCheck = Members.Where(member => member.TextParameters.Any(FileName().IsMatch)).ToLookup(IsChecked, member => member.Name);
        var unknown = byCheck[false].Where(name => !WritesNoFile().IsMatch(name)).Distinct().ToList();
        Assert.True(unknown.Count == 0, $"Add each to FileWriters or, if it writes no file, to this test:\n{string.Join('\n', unknown)}");
        Assert.Contains("Autodesk.Civil.DatabaseServices.TinSurface.CreateSolidsAtDepthToFile", byCheck[true]);
        Assert.Contains("Autodesk.Civil.DatabaseServices.TinSurface.CreateFromLandXML", byCheck[false]);
    }

    [Fact]
    public void Every_listed_writer_and_parameter_exists()
    {
        var overloads = Members.ToLookup(member => member.Name, member => member.Parameters);
        Assert.All(FileWriters.Listed, entry =>
        {
            Assert.NotEmpty(overloads[entry.Key]);
            var named = entry.Value.Select(path => path.Parameter).OfType<string>();
            Assert.Empty(named.Except(overloads[entry.Key].SelectMany(names => names)));
        });
    }

    private static bool IsChecked(VendorMember member) => FileWriters.Listed.ContainsKey(member.Name)
        || (FileWriters.MayWrite(member.Name) && member.TextParameters.Any(FileWriters.IsTarget));

    [GeneratedRegex("(?<!pro)file|path", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex FileName();

    [GeneratedRegex("""
        # Verbs that read a file, look at its name, or keep a link to it.
        \.(Read|Load|Unload|Open|Import|Parse|Find|Get|get|Is|Has|From|CreateFrom|Add|Attach|Overlay|Insert|Remove|Repath|Repair)[A-Z_]?\w*$
        | \.(Set\w*(Texture|Path|Paths|PathList|Folder|Wallpaper|TraceImage|UnderlayItem)|\w+_Set\w+|op_Implicit|(Begin)?Invoke)$
        # Dialogs, events, and the parts of the windows.
        | Dialog$ | (EventArgs|Attribute)\.\.ctor$ | ^Grasshopper\.GUI\. | ^Autodesk\.AutoCAD\.Windows\.
        # Objects that only read a file or hold its name.
        | \.(DisplayBitmap|DriverInfo|EPlotResource|FileReference|GH_ExternalFile|GH_ReadFileComponent|GH_UserObject|MaterialMap)\.\.ctor$
        | \.(RiskyAction|ZooClientParameters)\.\.ctor$
        | \.(GH_Convert|GH_DocumentAssociations|GH_FileWatcher|GH_Format|GH_GHXHarvester|GH_ImageSampler|HostUtils|PlugIn)\.\w+$
        | \.(AcisIn|AppContext\w+Document|AutoSaveFileName|ChangePanelIcon|CreateProjectFolder|CreateReference|DecompressFile)$
        | \.(DeleteBitmap|DrawXMLReport|ExecuteFile\w*|ExtractPreviewImage|IndexOf\w*|InvokeHelp|PromptFor\w+|PutRemoteFile)$
        | \.(RegisterMenuItem|Report\w+AndFile|Run_GrasshopperOpen|SourceFileModified|SuggestName|SupportsAlphaChannel)$
        | \.(UpdateLinkedInstanceDefinition|UseProductionPlacement|\w+PathHash|\w+License)$ | ^Rhino\.RhinoDoc\.Create(Headless)?$
        """, RegexOptions.IgnorePatternWhitespace)]
    private static partial Regex WritesNoFile();
}
