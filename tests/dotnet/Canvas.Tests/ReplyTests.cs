using System.Text.Json.Nodes;

namespace CadBridge.Canvas.Tests;

public sealed class ReplyTests : OnCanvas
{
    [Fact]
    public void Runtime_errors_name_the_component_and_its_alias()
    {
        Gh.BuildSum();
        Gh.Mutate(
            "{'op':'create','alias':'ratio','component_name':'Div'},{'op':'connect','source':'a','target':'ratio'},{'op':'connect','source':'b','target':'ratio','target_input_index':1}");
        var problem = Gh.Call("gh_set_parameter_value", "{'nickname':'b','value':0}")["diagnostics"]!["objects"]!.AsArray().Single()!;
        Assert.Equal(
            ("Division", "ratio", "Division by zero"),
            ((string?)problem["name"], (string?)problem["alias"], problem["runtime_messages"].Each("message").Single()));
        var solved = Gh.Call("gh_run_solution");
        Assert.False((bool)solved["success"]!);
        Assert.Equal(["ratio"], solved["errors"].Each("alias"));
        Assert.Equal(0, (int)Gh.BuildSum("other")["diagnostics"]!["error_count"]!);
        Assert.Contains("Division by zero", Gh.Refused("GEOMETRY_FAILED", "gh_bake", "{'nickname':'ratio','layer':'L'}"));
    }

    [Theory]
    [InlineData("gh_get_canvas_state", "{}")]
    [InlineData("gh_get_graph", "{'graph_id':'sum'}")]
    [InlineData("gh_mutate_graph", "{'graph_id':'sum','operations':[{'op':'set','target':'a','value':61.25}]}")]
    public void A_slider_is_stated_once(string command, string arguments)
    {
        Gh.BuildSum();
        Gh.Call("gh_set_parameter_value", "{'nickname':'a','value':61.25}");
        Assert.Equal(2, Gh.Call(command, arguments).Text().Split("61.25").Length);
    }

    [Theory]
    [InlineData("'target':'ball','expect_count_exact':1,'expect_type':'brep','expect_solid':true", "")]
    [InlineData("'alias':'ring','expect_all_type':'Curve','expect_all_solid':false,'expect_no_runtime_warnings':true", "")]
    [InlineData("'target':'ball','expect_count_exact':2", "Expected exactly 2 items, found 1 and 1 null.")]
    [InlineData("'target':'ball','expect_count_min':2", "Expected at least 2 items, found 1 and 1 null.")]
    [InlineData("'target':'ball','expect_all_solid':true", "1 of 2 items are not solid.")]
    [InlineData("'target':'ring','expect_solid':true", "No item is solid.")]
    [InlineData("'target':'ring','expect_type':'Mesh'", "No item is of type Mesh.")]
    [InlineData("'target':'idle','expect_all_type':'Number'", "No item is of type Number.")]
    [InlineData("'target':'idle','expect_no_runtime_warnings':true", "Warning: Input parameter A failed to collect data")]
    public void Checks_judge_the_computed_items(string check, string failure)
    {
        var changed = Gh.Mutate(
            """
            {'op':'create','alias':'ball','component_name':'Sphere'},{'op':'set','target':'ball','input_name':'R','value':[1,0]},
            {'op':'create','alias':'ring','component_name':'Circ'},{'op':'CREATE','alias':'idle','component_name':'Add'}
            """,
            $",'recompute':false,'verify':{{'run_solution':true,'outputs':[{{{check}}}]}}");
        Assert.Equal((failure.Length == 0, true), ((bool)changed["verified"]!, (bool)changed["success"]!));
        Assert.Equal(failure, changed["verification"]!["checks"]![0]!["failures"]?.AsArray().Single()!.ToString() ?? "");
    }

    [Fact]
    public void A_check_does_not_pass_on_what_was_not_solved_or_on_warnings_elsewhere()
    {
        Gh.BuildSum();
        var unsolved = Gh.Mutate("{'op':'set','target':'a','value':1}", ",'recompute':false,'verify':{'outputs':[{'target':'add'}]}");
        Assert.Contains("not been solved", unsolved["verification"].Text());
        Assert.Equal(1, Gh.Canvas.Solves);
        Assert.Equal("[4]", Gh.Items("out"));
        var warned = Gh.Mutate("{'op':'delete','target':'a'}", ",'verify':{'expect_no_runtime_warnings':true}");
        Assert.Equal(["add"], warned["verification"]!["checks"].Each("alias"));
        Assert.False((bool)warned["verified"]!);
    }

    [Fact]
    public void A_large_canvas_is_paged_and_nothing_is_left_out()
    {
        var components = Enumerable.Range(0, 1000)
            .Select(index => new { alias = $"n{index}", component_name = index % 2 == 0 ? "Slider" : "Addition", role = "output" });
        var connections = Enumerable.Range(0, 500).Select(index => new { source = $"n{index * 2}", target = $"n{(index * 2) + 1}" });
        var built = Gh.Call(
            "gh_build_graph", new { graph_id = "big", components, connections, layout = new { }, groups = new[] { new { name = "All" } } });
        Assert.Equal(1000, built["aliases"]!.AsObject().Count + Gh.All(null, built["more"]!["aliases"]!["cursor"]).Count);

        foreach (var state in new[]
        {
            Gh.Call("gh_get_canvas_state", "{'include_values':true}"),
            Gh.Call("gh_get_graph", "{'graph_id':'big'}"),
        })
        {
            List<JsonNode> Whole(string list) => Gh.All(state[list], state["more"]![list]?["cursor"]);
            Assert.Equal(
                1001,
                Whole("components")
                    .Concat(Whole("standalone_parameters"))
                    .Concat(Whole("groups"))
                    .DistinctBy(item => (Guid)item["instance_id"]!)
                    .Count());
        }

        var listed = Gh.Call("gh_list_components", "{'limit':7,'category':'maths','name':'addi'}");
        Assert.Equal((7, 500, 500), ((int)listed["count"]!, (int)listed["total"]!, Gh.All(listed["components"], listed["cursor"]).Count));
        Assert.Equal(500, (int)Gh.Call("gh_run_solution")["warning_count"]!);
        Assert.Equal(1000, (int)Gh.Call("gh_layout_components")["layout_count"]!);
    }

    [Theory]
    [InlineData(false, 10_000)]
    [InlineData(true, 10_000)]
    [InlineData(true, 777)]
    public void Values_are_paged_across_branches(bool graft, int maxItems)
    {
        Add("series", "Series");
        Gh.Call("gh_set_parameter_value", "{'nickname':'series','input_name':'Count','value':9000}");
        Gh.Call("gh_set_port_options", new { nickname = "series", output_index = 0, graft });
        List<int> items = [];
        for (int? offset = 0; offset is not null;)
        {
            var page = Gh.Call("gh_get_parameter_value", new { nickname = "series", max_items = maxItems, offset });
            var shown = page["values"]!.AsArray().SelectMany(branch => branch!["items"]!.AsArray()).Select(item => (int)item!).ToList();
            Assert.InRange(shown.Count, 1, maxItems);
            items.AddRange(shown);
            offset = (int?)page["next_offset"];
            Assert.Equal(offset is not null, (bool)page["truncated"]!);
        }

        Assert.Equal(Enumerable.Range(0, 9000), items);
    }

    [Fact]
    public void Infinities_and_huge_texts_do_not_break_a_reply()
    {
        Gh.Mutate(
            "{'op':'create','alias':'pow','component_name':'Power'},{'op':'set','target':'pow','value':10},{'op':'set','target':'pow','input_index':1,'value':999}");
        Assert.Equal("['Infinity']", Gh.Items("pow"));
        var added = Gh.Call(
            "gh_add_component",
            new { component_name = "Panel", nickname = "long", content = "x" + string.Concat(Enumerable.Repeat("😀", 100_000)) });
        Assert.Equal(200_001, (int)added["content_length"]!);
        Assert.EndsWith("...']", Gh.Items("long"));
        Assert.Equal(2, (int)Gh.Call("gh_get_canvas_state", "{'include_values':true}")["object_count"]!);
        Gh.Call("gh_set_parameter_value", new { nickname = "long", value = new string('é', 12_000) });
        Assert.Equal($"['{new string('é', 12_000)}']", Gh.Items("long"));
    }

    [Fact]
    public void One_object_is_described_with_the_wires_on_both_sides()
    {
        Gh.BuildSum();
        var info = Gh.Call("gh_get_component_info", new { instance_id = Guid.NewGuid(), nickname = "add" });
        Assert.Equal(
            ("b", "out"),
            (info["inputs"]![1]!["sources"].Each("alias").Single(), info["outputs"]![0]!["recipients"].Each("alias").Single()));
        Assert.Equal(1, (int)Gh.Call("gh_get_component_info", "{'nickname':'a'}")["recipient_count"]!);
        Assert.DoesNotContain("'sources'", Gh.Call("gh_get_canvas_state", "{'include_connections':false}").Text());
        Assert.Equal("[{'graph_id':'sum','object_count':4}]", Gh.Call("gh_get_document_info")["graphs"].Text());
        Assert.Contains("\"sum\"", (string?)Gh.Call("gh_get_graph", "{'graph_id':'sun'}")["message"]);
    }

    [Fact]
    public void The_catalogue_ranks_exact_names_first_and_leaves_out_obsolete_types()
    {
        Assert.Equal(["Number Slider", "MD Slider"], Gh.Call("gh_search_components", "{'query':'slider'}")["components"].Each("name"));
        Assert.Single(Gh.Call("gh_search_components", "{'query':'addition'}")["components"]!.AsArray());
        Assert.Contains("\"Maths\"", Gh.Refused("NOT_FOUND", "gh_get_available_components", "{'category':'Math'}"));
        var maths = Gh.Call("gh_get_available_components", "{'category':'maths','limit':2}");
        Assert.Equal((5, 5), ((int)maths["total_available"]!, Gh.All(maths["components"], maths["cursor"]).Count));
        Assert.Contains(
            "{'category':'Maths','component_count':5,'subcategories':['Operators','Script']}",
            Gh.Call("gh_list_component_categories").Text());

        var many = Gh.Call("gh_batch_search_components", "{'queries':['Mult','Constr','zzz']}");
        Assert.Equal(
            ("Multiplication", "['Constr']", "['zzz']"),
            ((string?)many["results"]!["Mult"]!["name"], many["ambiguous"].Text(), many["not_found"].Text()));
        var infos = Gh.Call("gh_batch_get_component_type_info", "{'components':[{'component_name':'Series'},{'name':'Serie'}]}");
        Assert.Equal(["Start", "Step", "Count"], infos["results"]![0]!["inputs"].Each("name"));
        Assert.Equal("Series", infos["results"]![1]!["suggestions"].Each("name")[0]);
        Assert.Contains(
            "obsolete",
            (string?)Gh.Call("gh_get_component_type_info", new { guid = Gh.Host.Installed.Single(type => type.Obsolete).Id })["warning"]);
    }

    [Fact]
    public void Expiring_reaches_as_far_as_asked_and_a_solver_that_is_off_is_reported()
    {
        Gh.BuildSum();
        Gh.Call("gh_expire_solution", "{'nickname':'a','expire_downstream':false}");
        Assert.Equal(1, Gh.Canvas.Read().Count(node => node.Expired));
        Gh.Call("gh_expire_solution", new { component_ids = new[] { Gh["b"].Id } });
        Assert.Equal(4, Gh.Canvas.Read().Count(node => node.Expired));
        Assert.True((bool)Gh.Call("gh_expire_solution", "{'recompute':true}")["recomputed"]!);

        Gh.Host.Active = null;
        Assert.Contains("not active", (string?)Gh.Call("gh_get_canvas_state")["visibility"]!["viewport_warning"]);
        Assert.True((bool)Gh.Call("gh_run_solution")["success"]!);

        Gh.Canvas.IsCluster = true;
        Assert.Contains("cluster", Gh.Refused("INVALID_INPUT", "gh_run_solution", "{'expire_all':true}"));
        Gh.Host.SolverOn = false;
        Assert.Equal("solver_off", (string?)Gh.Call("gh_set_parameter_value", "{'nickname':'a','value':1}")["solution_state"]);
        Assert.Contains("solver is off", Gh.Refused("COMMAND_FAILED", "gh_get_parameter_value", "{'nickname':'out'}"));
    }
}
