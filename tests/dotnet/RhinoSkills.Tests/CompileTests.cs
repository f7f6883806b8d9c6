using System.Reflection;
using System.Text.Json.Nodes;

namespace CadBridge.RhinoSkills.Tests;

/// <summary>Compiles as live Rhino would: with the plugin's own profile, against RhinoCommon instead of Rhino3dm.</summary>
public sealed class CompileTests
{
    private static readonly string Root = Path.Combine(AppContext.BaseDirectory, "../../../..");
    private static readonly Lazy<ScriptEngine> Engine = new(CreateEngine);

    private static readonly Dictionary<string, JsonNode> Skills = JsonNode.Parse(File.ReadAllText(Path.Combine(Root, "generated/skills.json")))!
        .AsArray().OfType<JsonNode>().Where(skill => (string?)skill["host"] == "rhino").ToDictionary(skill => (string)skill["name"]!);

    public static TheoryData<string> Names => [.. Skills.Keys];

    [Theory]
    [MemberData(nameof(Names))]
    public void A_skill_compiles_through_the_sandbox(string name) => Assert.NotNull(Engine.Value.Compile(SourceOf(Skills[name])));

    [Fact]
    public void A_member_that_RhinoCommon_lacks_is_caught()
    {
        var skill = Skills["find_clashes"].DeepClone();
        skill["code"] = skill["code"]!.ToString().Replace("BrepBrep", "BrepAndBrep", StringComparison.Ordinal);
        var engine = Engine.Value;
        var error = Assert.Throws<CadException>(() => engine.Compile(SourceOf(skill)));
        Assert.Contains("BrepAndBrep", error.Message, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData("doc.Save();", true)]
    [InlineData("new Grasshopper.Kernel.GH_DocumentIO().Save();", true)]
    [InlineData("doc.Views.ActiveView.CreateWireframePreviewImage(\"a.png\", new Size(9, 9), true, true);", true)]
    [InlineData("Rhino.ApplicationSettings.FileSettings.AutoSaveFile = \"a.3dm\";", true)]
    [InlineData("new Rhino.FileIO.BinaryArchiveFile(\"a.3dm\", Rhino.FileIO.BinaryArchiveMode.Write3dm);", true)]
    [InlineData("new Rhino.FileIO.BinaryArchiveFile(\"a.3dm\", Rhino.FileIO.BinaryArchiveMode.Read3dm);", false)]
    [InlineData("new Rhino.FileIO.TextLog();", false)]
    public void A_call_is_checked_if_it_writes_a_file(string code, bool isChecked) =>
        Assert.Equal(isChecked, Engine.Value.Compile(new ScriptSource(code)).Image.IndexOf("ScriptFiles"u8) >= 0);

    private static ScriptSource SourceOf(JsonNode skill) => new(skill["code"]!.ToString())
    {
        ReadOnly = !(bool)skill["requires_write"]!,
        ParameterNames = [.. skill["parameterNames"]!.AsArray().GetValues<string>()],
    };

    private static ScriptEngine CreateEngine()
    {
        var api = HostApi.Folder;
        var plugin = Assembly.LoadFrom(Path.Combine(Root, "artifacts/bin/Rhino/release/CadBridge.Rhino.rhp"));
        var profile = (ScriptProfile)plugin.GetType("CadBridge.Modeling.ModelScripts")!.GetProperty("Profile")!.GetValue(null)!;
        return new(profile with { ApiDirectory = api });
    }
}
