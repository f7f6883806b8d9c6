using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

namespace CadBridge.Civil3D.Tests;

public sealed class ProfileTests
{
    private const string SectionSources = "SampleLineGroup lines = null; return lines.GetSectionSources().Count;";

    [Theory]
    [InlineData(
        "return (Document.Name, CivilDoc.GetSiteIds().Count, Database.Filename, Transaction.NumberOfOpenedObjects, Editor.IsQuiescent);")]
    [InlineData(
        "Surface s = null; Section c = null; Entity e = null; DBObject o = e; Table t = null; return (s.IsOutOfDate, c.Station, t.Rows, ErrorStatus.OK, new Exception());")]
    [InlineData("return CivilDoc.GetPressurePipeNetworkIds().Count;")]
    public void The_globals_imports_and_aliases_resolve(string code) => Assert.Null(RefusalOf(code, readOnly: true));

    [Theory]
    [InlineData(SectionSources, true, Codes.SandboxViolation)]
    [InlineData(SectionSources, false, null)]
    [InlineData("AppliedSubassembly part = null; return part.Parameters.Length;", false, Codes.SandboxViolation)]
    [InlineData("Document.CloseAndDiscard();", false, Codes.SandboxViolation)]
    [InlineData("Application.Quit();", false, Codes.SandboxViolation)]
    [InlineData("Editor.Command(\"_.ERASE\", \"_ALL\", \"\");", true, Codes.SandboxViolation)]
    [InlineData("Document.SendStringToExecute(\"_.QSAVE \", true, false, false);", true, Codes.SandboxViolation)]
    [InlineData("return CivilDoc.GetAlignmentId();", true, Codes.CompilationError)]
    public void Fatal_calls_and_unknown_members_are_refused(string code, bool readOnly, string? expected) =>
        Assert.Equal(expected, RefusalOf(code, readOnly));

    [Theory]
    [InlineData("TinSurface s = null; var path = \"a.dwg\"; s.CreateSolidsAtDepthToFile(1, \"0\", 1, ref path);")]
    [InlineData("Database.Save();")]
    [InlineData("Database.DxfIn(\"a.dxf\", \"a.log\");")]
    [InlineData("Application.Publisher.PublishExecute(new Autodesk.AutoCAD.PlottingServices.DsdData(), null);")]
    [InlineData("var render = new RenderGlobal { SaveFileName = \"a.png\" };")]
    public void A_call_that_writes_a_file_compiles_with_its_check(string code) =>
        Assert.True(CivilEngine.Ours.Compile(new ScriptSource(code)).Image.IndexOf("ScriptFiles"u8) >= 0);

    [Theory]
    [InlineData(true, Codes.SandboxViolation)]
    [InlineData(false, null)]
    public void Only_a_write_may_call_what_chooses_its_own_files(bool readOnly, string? expected) =>
        Assert.Equal(expected, RefusalOf("Application.Publisher.PublishDsd(\"a.dsd\", null);", readOnly));

    [Fact]
    public void Every_fatal_call_and_note_names_a_real_member()
    {
        var members = CivilProfile.Instance.ApiAssemblies.SelectMany(MembersOf).ToHashSet();
        Assert.Empty(
            CivilTraps.FatalCalls.Select(call => call.Member).Concat(CivilTraps.Notes.Select(note => note.Member)).Except(members));
    }

    [Fact]
    public void Every_lasting_edit_names_real_methods()
    {
        var members = CivilProfile.Instance.ApiAssemblies.SelectMany(MembersOf).ToList();
        Assert.All(
            LastingEdits.All.SelectMany(edit => edit.Calls.Append(edit.Creator)).OfType<string>(),
            call => Assert.Contains(members, member => member.StartsWith(call, StringComparison.Ordinal)));
    }

    [Theory]
    [InlineData("Profile p = null; p.PVIs[1].Elevation += 1;", true)]
    [InlineData("Profile p = null; (p.PVIs[1].Elevation, _) = (1, 2);", true)]
    [InlineData("Profile p = null; p.PVIs.RemoveAt(1);", true)]
    [InlineData("Profile p = null; ((ProfileParabolaSymmetric)p.Entities[1]).Length = 80;", true)]
    [InlineData("BaselineRegion r = null; r.SetTargets(r.GetTargets());", true)]
    [InlineData("SampleLine line = null; line.LockToStation = false;", true)]
    [InlineData("Profile p = null; BaselineRegion r = null; return (p.PVIs[1].Elevation, p.Entities[1].Length, r.GetTargets());", false)]
    public void An_edit_that_outlasts_a_rollback_is_told_from_a_read(string code, bool refused)
    {
        var script = CivilEngine.Ours.Compile(new ScriptSource(code));
        Assert.Equal(refused, LastingEdits.All.Any(edit => Record.Exception(() => edit.RefuseIn(script, isShipped: false)) is not null));
    }

    private static string? RefusalOf(string code, bool readOnly) =>
        Record.Exception(() => CivilEngine.Ours.Compile(new ScriptSource(code) { ReadOnly = readOnly })) is { } error
            ? CadException.From(error).Code
            : null;

    private static List<string> MembersOf(string assembly)
    {
        using var file = new PEReader(File.OpenRead(Path.Combine(CivilEngine.ApiDirectory, assembly + ".dll")));
        var metadata = file.GetMetadataReader();
        return [..
            from type in metadata.TypeDefinitions.Select(metadata.GetTypeDefinition)
            from name in type.GetMethods().Select(method => metadata.GetMethodDefinition(method).Name)
                .Concat(type.GetProperties().Select(property => metadata.GetPropertyDefinition(property).Name))
            select $"{metadata.GetString(type.Namespace)}.{metadata.GetString(type.Name)}.{metadata.GetString(name)}"];
    }
}
