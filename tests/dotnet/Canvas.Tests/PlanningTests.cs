namespace CadBridge.Canvas.Tests;

public sealed class PlanningTests : OnCanvas
{
    [Fact]
    public void A_build_starts_a_definition_and_is_one_undo_step_with_one_solve()
    {
        var built = Gh.BuildSum();
        Assert.Equal((1, 1), (Gh.Canvas.Solves, Gh.Canvas.UndoSteps.Count));
        Assert.Equal("[{'alias':'out','data_count':1,'sample':[5]}]", built["summary"]!["outputs"].Text());
        Assert.Equal(["a", "b"], built["summary"]!["controls"].Each("alias"));
        Assert.Equal(Gh["add"].Id, (Guid)built["aliases"]!["add"]!);
        Assert.True(Gh.Canvas.Status is { IsModified: true, EditorVisible: true });
    }

    [Fact]
    public void Reading_neither_loads_Grasshopper_nor_starts_a_definition()
    {
        Assert.False((bool)Gh.Call("gh_get_document_info")["has_document"]!);
        Assert.Contains("no definition open", Gh.Refused("NOT_FOUND", "gh_get_canvas_state"));
        Assert.Equal(0, (int)Gh.Call("gh_clear_graph", "{'graph_id':'old'}")["deleted_count"]!);
        Assert.False((bool)Gh.Call("gh_create_document", "{'new_if_missing':false}")["has_document"]!);
        Assert.False(Gh.Host.Loaded);
        Assert.True((bool)Gh.Call("gh_create_document")["created"]!);
        Assert.False((bool)Gh.Call("gh_create_document")["created"]!);
    }

    [Theory]
    [InlineData("{'op':'create','component_name':'Addtion'}", "NOT_FOUND", "Closest: \"Addition\"")]
    [InlineData("{'op':'create','component_name':'Construct'}", "NOT_FOUND", "\"Construct Point\"")]
    [InlineData("{'op':'create','component_name':'Group'}", "NOT_FOUND", "No component type")]
    [InlineData("{'op':'create'}", "INVALID_INPUT", "name or its GUID")]
    [InlineData("{'op':'create','component_name':'Panel','alias':'ADD'}", "INVALID_INPUT", "taken by Addition \"add\"")]
    [InlineData("{'op':'create','component_name':'Addition','value':1}", "INVALID_INPUT", "holds no value")]
    [InlineData("{'op':'create','component_name':'Number','min':1}", "INVALID_INPUT", "Only a slider")]
    [InlineData("{'op':'create','component_name':'Number','content':'1'}", "INVALID_INPUT", "Only a panel")]
    [InlineData("{'op':'connect','source':'a','target':'add','target_input_name':'C'}", "NOT_FOUND", "0 \"A\" (A), 1 \"B\" (B)")]
    [InlineData("{'op':'connect','source':'a','target':'add','target_input_index':2}", "NOT_FOUND", "no input 2")]
    [InlineData(
        "{'op':'connect','source':'a','target':'add','target_input_index':1,'target_input_name':'A'}", "INVALID_INPUT", "different inputs")]
    [InlineData("{'op':'connect','source':'add','target':'a'}", "NOT_FOUND", "It has no inputs")]
    [InlineData("{'op':'connect','source':'ad','target':'out'}", "NOT_FOUND", "Closest: \"add\"")]
    [InlineData("{'op':'connect','source':'out','target':'add'}", "INVALID_INPUT", "loop through \"add\", \"out\"")]
    [InlineData("{'op':'connect','source':'add','target':'add'}", "INVALID_INPUT", "loop through \"add\",")]
    [InlineData("{'op':'disconnect','target':'add'}", "INVALID_INPUT", "disconnect_all")]
    [InlineData("{'op':'set','target':'b','value':'wide'}", "INVALID_INPUT", "operations[2]: Expected a number")]
    [InlineData("{'op':'set','target':'b','value':1,'min':500}", "INVALID_INPUT", "above its max")]
    [InlineData("{'op':'set','target':'b','value':1,'input_name':'Radius'}", "NOT_FOUND", "\"Radius\"")]
    [InlineData("{'op':'set','target':'fresh'}", "INVALID_INPUT", "Give a value")]
    [InlineData("{'op':'update','target':'a','value':4}", "INVALID_INPUT", "[2]\": This op does not take \"value\"")]
    [InlineData("{'target':'a','source':'b','op':'delete'}", "INVALID_INPUT", "It takes \"target\".")]
    [InlineData("{'op':'set','target':'a','min':'low'}", "INVALID_INPUT", "operations[2]\": Cannot read \"min\"")]
    [InlineData("{'op':'rename','target':'a'}", "INVALID_INPUT", "operations[2]")]
    [InlineData("{'target':'a'}", "INVALID_INPUT", "with an \"op\"")]
    [InlineData("null", "INVALID_INPUT", "operations[2]: An entry cannot be null")]
    [InlineData("{'op':'update','target':'a','position':[1e9,0]}", "INVALID_INPUT", "A position")]
    [InlineData("{'op':'delete','target':'b'},{'op':'set','target':'b','value':1}", "NOT_FOUND", "operations[3]")]
    public void A_mistake_is_refused_before_anything_is_touched(string mistake, string code, string advice)
    {
        Gh.BuildSum();
        var (edits, solves) = (Gh.Canvas.Edits, Gh.Canvas.Solves);
        var sound = "{'op':'set','target':'a','value':9},{'op':'create','alias':'fresh','component_name':'Series'}";
        Assert.Contains(advice, Gh.Refused(code, "gh_mutate_graph", $"{{'graph_id':'sum','operations':[{sound},{mistake}]}}"));
        Assert.Equal((edits, solves), (Gh.Canvas.Edits, Gh.Canvas.Solves));
    }

    [Theory]
    [InlineData("'groups':[{'name':'g','targets':['gone']}]", "groups[0]: targets[0]")]
    [InlineData("'layout':{'targets':['gone']}", "layout.targets[0]")]
    [InlineData("'preview_policy':{'targets':['gone']}", "preview_policy.targets[0]")]
    [InlineData("'verify':{'outputs':[{'target':'gone'}]}", "verify.outputs[0]")]
    public void Everything_after_the_operations_is_planned_too(string part, string place)
    {
        Assert.Contains(
            place, Gh.Refused("NOT_FOUND", "gh_mutate_graph", $"{{'operations':[{{'op':'create','component_name':'Panel'}}],{part}}}"));
        Assert.Empty(Gh.Host.Canvases);
    }

    [Theory]
    [InlineData("slider", "Number Slider")]
    [InlineData(" ADDITION ", "Addition")]
    [InlineData("A×B", "Multiplication")]
    [InlineData("Pt", "Point")]
    [InlineData("Pt3d", "Construct Point")]
    [InlineData("Note", "Scribble")]
    [InlineData("relay", "Relay")]
    [InlineData("curve/primitive/circle", "Circle")]
    public void A_type_is_found_by_exact_name_nickname_or_shorthand(string query, string name)
    {
        Assert.Equal(name, (string?)Gh.Call("gh_add_component", new { component_name = query })["name"]);
        Assert.False(Gh.Canvas.Read().Single().Type.Obsolete);
    }

    [Fact]
    public void Namesakes_are_listed_and_each_listed_name_works()
    {
        Gh.Host.Installed.Insert(0, new(Guid.NewGuid(), "Circle", "Circle", "", "Params", "Geometry"));
        Gh.Host.Installed.Insert(0, new(Guid.NewGuid(), "Panel", "Panel", "", "Facades", "Parts"));
        var message = Gh.Refused("INVALID_INPUT", "gh_add_component", "{'component_name':'Circle'}");
        Assert.Contains("\"Params/Geometry/Circle\"", message);
        Assert.Contains("\"Curve/Primitive/Circle\"", message);
        Assert.All(
            ["Curve/Primitive/Circle", "Curve/Circle", "Circ"],
            name => Assert.Equal("Curve", (string?)Gh.Call("gh_add_component", new { component_name = name })["category"]));
        Assert.Equal("panel", (string?)Gh.Call("gh_add_component", "{'component_name':'Panel'}")["special_type"]);
    }

    [Fact]
    public void Aliases_are_scoped_by_graph()
    {
        Gh.BuildSum("left");
        Gh.BuildSum("right");
        Gh.Mutate("{'op':'set','target':'A','value':10}", ",'graph_id':'RIGHT'");
        Assert.Equal(("[5]", "[13]"), (Gh.Items("left/out"), Gh.Items("right/out")));
        Assert.Contains("\"left/a\"", Gh.Refused("INVALID_INPUT", "gh_set_parameter_value", "{'nickname':'a','value':1}"));
        Assert.Contains(
            "\"right/a\"", Gh.Refused("NOT_FOUND", "gh_mutate_graph", "{'graph_id':'third','operations':[{'op':'delete','target':'a'}]}"));

        Gh.Call("gh_add_component", "{'component_name':'Slider','nickname':'mine','value':30}");
        Gh.Mutate(
            "{'op':'disconnect','target':'add','source':'a'},{'op':'connect','source':'mine','target':'add'},{'op':'connect','source':'right/add','target':'out'}",
            ",'graph_id':'left'");
        Assert.Equal("[33,13]", Gh.Items("left/out"));
        Assert.Equal(4, (int)Gh.Call("gh_clear_graph", "{'graph_id':'Right','recompute':true}")["deleted_count"]!);
        Assert.Equal("[33]", Gh.Items("out"));
    }

    [Fact]
    public void Builds_without_a_graph_id_stay_apart_and_a_new_alias_keeps_its_graph()
    {
        var step = new
        {
            command = "gh_build_graph",
            @params = new { components = new[] { new { alias = "p", component_name = "Panel" } } },
        };
        var graphs = Gh.Call("rhino_batch", new { steps = Enumerable.Repeat(step, 5) })["results"].Each("graph_id");
        Assert.Equal(5, graphs.Distinct().Count());
        Gh.Mutate($"{{'op':'update','target':'{graphs[2]}/p','alias':'q','role':'output'}}");
        Assert.Equal(new Tags("q", graphs[2], "output"), Gh["q"].Tags);
    }

    [Fact]
    public void Tags_use_the_keys_that_rhinomcp_saved()
    {
        Dictionary<string, string> saved = new()
        {
            ["rhinomcp.alias"] = "r",
            ["rhinomcp.graph_id"] = "g",
            ["rhinomcp.role"] = "",
        };
        Dictionary<string, string> written = [];
        var tags = Tags.Read(key => saved[key]);
        tags.Write(written.Add);
        Assert.Equal(new Tags("r", "g", null), tags);
        Assert.Equal(saved, written);
    }

    [Fact]
    public void A_port_given_by_name_is_that_port_even_beside_the_default_index()
    {
        Add("series", "Series");
        Add("start", "Slider", ",'value':5");
        Gh.Call("gh_connect_components", "{'source_nickname':'start','target_nickname':'series'}");
        var set = Gh.Call("gh_set_parameter_value", "{'nickname':'series','input_index':0,'input_name':'count','value':2}");
        Assert.Equal(("Count", 0), ((string?)set["param_name"], (int)set["disconnected_count"]!));
        Assert.Equal("[5,6]", Gh.Items("series"));

        Add("twins", "Twins");
        Assert.Equal("Lower", (string?)Gh.Call("gh_set_parameter_value", "{'nickname':'twins','input_name':'a','value':1}")["param_name"]);
        Assert.Equal("Upper", (string?)Gh.Call("gh_set_parameter_value", "{'nickname':'twins','input_name':'A','value':1}")["param_name"]);
        Assert.Contains(
            "Give an index", Gh.Refused("INVALID_INPUT", "gh_set_parameter_value", "{'nickname':'twins','input_name':'Upper','value':1}"));
    }

    [Fact]
    public void Wires_are_added_in_order_and_removed_one_or_all()
    {
        Gh.BuildSum();
        Gh.Call("gh_connect_components", "{'source_nickname':'a','target_nickname':'out'}");
        Gh.Call("gh_connect_components", "{'source_nickname':'a','target_nickname':'out'}");
        Assert.Equal("[5,2]", Gh.Items("out"));
        Gh.Mutate("{'op':'disconnect','source':'add','target':'out'},{'op':'connect','source':'add','target':'out'}");
        Assert.Equal("[2,5]", Gh.Items("out"));
        Assert.Equal(0, (int)Gh.Call("gh_disconnect_components", "{'source_nickname':'b','target_nickname':'out'}")["disconnected_count"]!);
        Assert.Equal(2, (int)Gh.Call("gh_disconnect_components", "{'target_nickname':'out','disconnect_all':true}")["disconnected_count"]!);
    }

    [Fact]
    public void A_loop_that_the_user_made_does_not_block_other_edits()
    {
        Gh.BuildSum();
        Gh.Canvas.Connect(new(Gh["out"].Id, 0), new(Gh["add"].Id, 0), 1);
        Gh.Mutate(
            "{'op':'create','alias':'p','component_name':'Panel'},{'op':'connect','source':'add','target':'p'},{'op':'connect','source':'b','target':'out'}",
            ",'layout':{}");
        Assert.Equal(Gh["add"].Id, Gh["p"].Inputs[0].Sources.Single().Node);
    }

    [Fact]
    public void Groups_and_previews_follow_the_request()
    {
        var built = Gh.Call("gh_build_graph", """
            {'components':[{'alias':'c','component_name':'Circ'},{'alias':'s','component_name':'Sphere','preview':true},{'alias':'n','component_name':'Slider'}],
             'preview_updates':{'enabled':false},'groups':[{'label':'Shapes','alias':'g','color':[1,2,3]}]}
            """);
        Assert.Equal((false, true), (Gh["c"].Preview, Gh["s"].Preview));
        Assert.Equal(new Group([Gh["c"].Id, Gh["s"].Id, Gh["n"].Id], System.Drawing.Color.FromArgb(150, 1, 2, 3)), Gh["g"].Content);
        Assert.Equal(["Shapes"], built["groups"].Each("name"));

        var changed = Gh.Mutate(
            "{'op':'delete','target':'n'}", $",'graph_id':'{built["graph_id"]}','preview_policy':{{'mode':'only','targets':['c']}}");
        Assert.Equal(
            "[{'alias':'c','preview':true},{'alias':'s','preview':false}]", changed["preview_policy"]!["final_preview_state"].Text());
        Assert.Equal(2, ((Group)Gh["g"].Content!).Members.Count);
        Assert.Equal(2, (int)Gh.Call("gh_clear_canvas", "{'include_groups':false}")["deleted_count"]!);
        Assert.Equal(NodeKind.Group, Gh.Canvas.Read().Single().Kind);
    }
}
