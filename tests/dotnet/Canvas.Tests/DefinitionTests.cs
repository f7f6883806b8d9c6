namespace CadBridge.Canvas.Tests;

/// <summary>Files, scripts, and the policy over both.</summary>
public sealed class DefinitionTests : OnCanvas
{
    [Fact]
    public void A_saved_definition_opens_beside_the_present_one()
    {
        var (first, second) = (Path.Combine(Gh.Home, "new", "Größe.GH"), Path.Combine(Gh.Home, "b.ghx"));
        Gh.BuildSum();
        Gh.Refused("SAVE_PATH_REQUIRED", "gh_save_definition");
        Gh.Call("gh_save_definition", new { path = first });
        Assert.Equal((first, false), (Gh.Canvas.Status.FilePath, Gh.Canvas.Status.IsModified));
        Gh.Call("gh_set_parameter_value", "{'nickname':'a','value':7}");
        Gh.Call("gh_save_definition", new { path = second });
        Gh.Call("gh_set_parameter_value", "{'nickname':'a','value':8}");

        Assert.Equal("[5]", Gh.Call("gh_open_definition", new { path = first })["summary"]!["outputs"]![0]!["sample"].Text());
        Assert.True((bool)Gh.Call("gh_open_definition", new { path = second })["already_open"]!);
        Assert.Equal(("[11]", 2), (Gh.Items("out"), Gh.Host.Canvases.Count));
    }

    [Fact]
    public void Saving_never_costs_a_file()
    {
        var path = Path.Combine(Directory.CreateDirectory(Path.Combine(Gh.Home, "work")).FullName, "theirs.gh");
        File.WriteAllText(path, "weeks of work");
        Gh.BuildSum();
        Gh.Refused("FILE_EXISTS", "gh_save_definition", new { path });
        Gh.Refused("INVALID_INPUT", "gh_save_definition", new { path = Path.ChangeExtension(path, "3dm") });
        Gh.Canvas.Fault = (Gh.Canvas.Edits + 1, After: false);
        Gh.Refused("FILE_ERROR", "gh_save_definition", new { path, overwrite = true });
        Assert.Equal("weeks of work", File.ReadAllText(Assert.Single(Directory.GetFiles(Path.GetDirectoryName(path)!))));

        Gh.Refused("FILE_ERROR", "gh_open_definition", new { path });
        Gh.Call("gh_save_definition", new { path, overwrite = true });
        Assert.Equal(path, (string?)Gh.Call("gh_save_definition")["file_path"]);
    }

    [Fact]
    public void A_file_with_missing_components_opens_only_when_allowed()
    {
        var path = Path.Combine(Gh.Home, "a.gh");
        Gh.Refused("NOT_FOUND", "gh_open_definition", new { path });
        Gh.BuildSum();
        Gh.Canvas.WriteTo(path);
        Gh.Host.Installed.RemoveAll(type => type.Name == "Addition");
        Assert.Contains("\"Addition\"", Gh.Refused("UNSUPPORTED", "gh_open_definition", new { path }));
        Assert.Equal(4, (int)Gh.Call("gh_open_definition", new { path, allow_missing = true })["object_count"]!);
    }

    [Fact]
    public void New_source_keeps_its_language_and_its_wires_by_name()
    {
        Gh.BuildSum();
        Gh.Mutate("""
            {'op':'create','alias':'code','component_name':'C# Script'},{'op':'connect','source':'a','target':'code'},{'op':'connect','source':'b','target':'code','target_input_name':'y'},
            {'op':'connect','source':'code','source_output_name':'a','target':'out'},{'op':'connect','source':'a','target':'out'}
            """);
        Gh.Call("gh_set_script", new { nickname = "code", source = "\uFEFFa = x * 10;\r\n" });
        Assert.Equal("// #! csharp\na = x * 10;\r\n", (string?)Gh.Call("gh_get_script", "{'nickname':'code'}")["source"]);
        Assert.Equal("[5,20,2]", Gh.Items("out"));

        Assert.Contains(
            "wired port \"y\"",
            Gh.Refused("INVALID_INPUT", "gh_set_script", "{'nickname':'code','source':'(object x) * 2','update_ports':true}"));
        Assert.Equal(
            "['y','x']",
            Gh.Call("gh_set_script", "{'nickname':'code','source':'(object y, object x) * 10','update_ports':true}")["inputs"].Text());
        Assert.Equal("[5,30,2]", Gh.Items("out"));
        Gh.Canvas.UndoSteps[^1].Undo();
        Assert.Equal("[5,20,2]", Gh.Items("out"));
        Gh.Refused("INVALID_INPUT", "gh_get_script", "{'nickname':'add'}");
    }

    [Fact]
    public void A_long_source_is_read_whole_through_its_cursor()
    {
        Add("code", "C# Script");
        var source = "// #! csharp\n" + string.Concat(Enumerable.Repeat("// 😀 \"note\"\n", 9000)) + "a = x * 2;";
        Gh.Call("gh_set_script", new { nickname = "code", source });
        var read = Gh.Call("gh_get_script", "{'nickname':'code'}");
        Assert.Equal(source, read["source"] + string.Concat(Gh.All(null, read["more"]!["source"]!["cursor"])));
    }

    [Theory]
    [InlineData(CodeKinds.CSharp)]
    [InlineData(CodeKinds.Python)]
    public void Scripts_files_and_expressions_count_as_code(CodeKinds forbidden)
    {
        using var strict = new Session(new() { Forbidden = forbidden });
        strict.Call("gh_add_component", "{'component_name':'Value List','nickname':'list'}");
        strict.Call("gh_set_value_list", "{'nickname':'list','items':[{'name':'a','value':1}]}");
        strict.Refused("POLICY_DENIED", "gh_set_value_list", "{'nickname':'list','items':[{'name':'a','expression':'1'}]}");
        strict.Refused("POLICY_DENIED", "gh_set_script", "{'nickname':'list','source':''}");
        strict.Refused("POLICY_DENIED", "gh_open_definition", new { path = Path.Combine(strict.Home, "a.gh") });
    }

    [Fact]
    public void Saving_stays_within_the_allowed_folders()
    {
        using var confined = new Session(new() { Folders = [Gh.Home] });
        confined.BuildSum();
        confined.Refused("POLICY_DENIED", "gh_save_definition", new { path = Path.Combine(confined.Home, "a.gh") });
        confined.Call("gh_save_definition", new { path = Path.Combine(Gh.Home, "a.gh") });
    }
}
