using System.Runtime.CompilerServices;
using System.Text.Json;

namespace CadBridge.Core.Tests;

public sealed class PolicyTests : IDisposable
{
    private static readonly Dictionary<string, SkillReach> Skills = new()
    {
        ["reads"] = SkillReach.None,
        ["writes"] = SkillReach.Writes,
        ["opens"] = SkillReach.Files,
    };

    private readonly string root = Directory.CreateTempSubdirectory("policy").FullName;

    public void Dispose() => Directory.Delete(root, recursive: true);

    [Fact]
    public void Reads_each_file_as_the_server_does()
    {
        using var cases = JsonDocument.Parse(File.ReadAllText(Fixture("policy_files.json")));
        Assert.All(cases.RootElement.EnumerateArray(), sample =>
        {
            File.WriteAllText(At("policy.jsonc"), sample.GetProperty("text").GetString());
            Assert.Equal(
                sample.GetProperty("limits").Deserialize<string[]>(CommandJson.Envelope), Limits(PolicyFile.Read(At("policy.jsonc"))));
        });
    }

    [Theory]
    [InlineData("policy.json")]
    [InlineData("policy.jsonc.txt")]
    [InlineData("POLICY.JSONC.jsonc")]
    public void A_file_under_an_editors_name_applies_and_two_mean_read_only(string name)
    {
        File.WriteAllText(At("policy.schema.json"), "{}");
        File.WriteAllText(At(name), """{"shippedSkillsOnly":true}""");
        Assert.True(PolicyFile.Read(At("policy.jsonc")) is { ShippedSkillsOnly: true, Fault: null });
        File.WriteAllText(At("policy.jsonc"), "{}");
        var doubled = PolicyFile.Read(At("policy.jsonc"));
        Assert.True(doubled.ReadOnly);
        Assert.Contains(name, doubled.Fault);
    }

    [Fact]
    public void No_file_means_no_limits_but_one_out_of_reach_means_read_only()
    {
        Assert.Empty(Limits(PolicyFile.Read(At("policy.jsonc"))));
        Assert.Empty(Limits(PolicyFile.Read(At("missing/policy.jsonc"))));
        File.CreateSymbolicLink(At("linked.jsonc"), At("offline/policy.jsonc"));
        Directory.CreateSymbolicLink(At("share"), At("offline"));
        Assert.All([At("linked.jsonc"), At("share/policy.jsonc"), root], path =>
        {
            var refusal = Assert.Throws<CadException>(() => PolicyFile.Read(path).RequireWrites("create_object"));
            Assert.Contains($"{path} cannot be read", refusal.Message, StringComparison.Ordinal);
        });
    }

    [Theory]
    [InlineData("{}", "own reads writes opens Python Macro")]
    [InlineData("""{"allowCSharp": false}""", "Python Macro")]
    [InlineData("""{"allowPython": false}""", "own reads writes opens Macro")]
    [InlineData("""{"allowRunCommand": false}""", "own reads writes opens Python")]
    [InlineData("""{"shippedSkillsOnly": true}""", "reads writes opens")]
    [InlineData("""{"readOnly": true}""", "reads")]
    [InlineData("""{"folders": []}""", "reads writes")]
    [InlineData("broken", "reads")]
    public void Each_limit_leaves_only_this_code(string text, string expected)
    {
        File.WriteAllText(At("policy.jsonc"), text);
        var policy = PolicyFile.Read(At("policy.jsonc")) with { Skills = Skills };
        var csharp = Skills.Keys.Prepend("own").Where(hash => Allows(() => policy.RequireCode(CodeKinds.CSharp, hash)));
        var others = new[] { CodeKinds.Python, CodeKinds.Macro }.Where(kind => Allows(() => policy.RequireCode(kind, "reads")));
        Assert.Equal(expected, string.Join(' ', csharp.Concat(others.Select(kind => kind.ToString()))));
        Assert.True(Allows(() => policy.RequireCode(CodeKinds.None)));
    }

    [Fact]
    public void Read_only_still_opens_files() =>
        Assert.Equal(At("model.3dm"), new Policy { ReadOnly = true }.RequirePath(At("plans/../model.3dm")));

    [Theory]
    [InlineData("model.3dm")]
    [InlineData("")]
    [InlineData("/model\0.3dm")]
    public void A_path_must_be_full(string path) =>
        Assert.Equal(Codes.InvalidInput, Assert.Throws<CadException>(() => new Policy().RequirePath(path)).Code);

    [Theory]
    [InlineData("work", true)]
    [InlineData("work/new/folder/a.3dm", true)]
    [InlineData("work/to-inner/a.3dm", true)]
    [InlineData("work/inner/../a.3dm", true)]
    [InlineData("workshop/a.3dm", false)]
    [InlineData("work/../other/a.3dm", false)]
    [InlineData("work/to-other/a.3dm", false)]
    [InlineData("work/to-other/new/a.3dm", false)]
    [InlineData("work/dangling.3dm", false)]
    [InlineData("work/up-from-other/a.3dm", false)]
    [InlineData("work/loop/a.3dm", false)]
    public void Links_do_not_lead_out_of_a_listed_folder(string path, bool allowed)
    {
        Directory.CreateDirectory(At("work/inner"));
        Directory.CreateDirectory(At("other"));
        Directory.CreateSymbolicLink(At("work/to-inner"), "inner");
        Directory.CreateSymbolicLink(At("work/to-other"), At("other"));
        Directory.CreateSymbolicLink(At("work/up-from-other"), "to-other/..");
        Directory.CreateSymbolicLink(At("work/loop"), "loop");
        File.CreateSymbolicLink(At("work/dangling.3dm"), "../other/new.3dm");
        Assert.Equal(allowed, Allows(() => new Policy { Folders = [At("work/")] }.RequirePath(At(path))));
    }

    [Fact]
    public void A_listed_folder_may_itself_be_a_link()
    {
        Directory.CreateSymbolicLink(At("work"), Directory.CreateDirectory(At("disk")).FullName);
        Assert.Equal(At("work/a.3dm"), new Policy { Folders = [At("work")] }.RequirePath(At("work/a.3dm")));
    }

    private static bool Allows(Action check)
    {
        var error = Record.Exception(check);
        Assert.True(error is null or CadException { Code: Codes.PolicyDenied }, error?.ToString());
        return error is null;
    }

    private static string[] Limits(Policy policy) =>
    [
        .. new (string Name, bool Set)[]
        {
            ("readOnly", policy.ReadOnly),
            ("csharp", policy.Forbidden.HasFlag(CodeKinds.CSharp)),
            ("python", policy.Forbidden.HasFlag(CodeKinds.Python)),
            ("macro", policy.Forbidden.HasFlag(CodeKinds.Macro)),
            ("shippedSkillsOnly", policy.ShippedSkillsOnly),
            ("folders", policy.Folders is not null),
            ("fault", policy.Fault is not null),
        }.Where(limit => limit.Set).Select(limit => limit.Name),
    ];

    private static string Fixture(string name, [CallerFilePath] string thisFile = "") =>
        Path.GetFullPath(Path.Combine(thisFile, "../../../../fixtures", name));

    private string At(string relative) => Path.Combine(root, relative);
}
