namespace CadBridge.Canvas.Tests;

public sealed class ValueTests : OnCanvas
{
    [Theory]
    [InlineData("", 50, 0, 100, 2)]
    [InlineData(",'value':250", 250, 0, 250, 2)]
    [InlineData(",'value':-0.125", -0.125, -0.125, 100, 3)]
    [InlineData(",'min':200", 250, 200, 300, 2)]
    [InlineData(",'max':-1", -51, -101, -1, 2)]
    [InlineData(",'min':0,'max':0.002", 0.001, 0, 0.002, 3)]
    [InlineData(",'value':2.5,'decimals':0", 3, 0, 100, 0)]
    [InlineData(",'value':'7.5','max':5", 5, 0, 5, 2)]
    public void A_new_slider_holds_the_numbers_it_was_given(string fields, double value, double min, double max, int decimals)
    {
        Add("s", "Slider", fields);
        Assert.Equal(new Slider((decimal)value, (decimal)min, (decimal)max, decimals), Gh["s"].Content);
    }

    [Theory]
    [InlineData(Rounding.Decimals, "'value':150", 100)]
    [InlineData(Rounding.Decimals, "'value':1.005", 1.01)]
    [InlineData(Rounding.Whole, "'value':6.6", 7)]
    [InlineData(Rounding.Even, "'value':6.6", 6)]
    [InlineData(Rounding.Odd, "'value':8.1", 9)]
    public void A_slider_says_when_it_could_not_take_the_value(Rounding rounding, string fields, double value)
    {
        Add("s", "Slider");
        Gh.Canvas.SetContent(Gh["s"].Id, new Slider(1, 0, 100, 2, rounding));
        var set = Gh.Call("gh_set_parameter_value", $"{{'nickname':'s',{fields}}}");
        Assert.Equal(value, (double)set["value"]!);
        Assert.Equal(fields, $"'value':{set["requested"]}");
        Assert.Null(Gh.Call("gh_set_parameter_value", "{'nickname':'s','value':150.5,'max':200,'decimals':1}")["requested"]);
    }

    [Theory]
    [InlineData("Number", "[1.5,'2']", "[1.5,2]")]
    [InlineData("Number", "'[1, 2]'", "[1,2]")]
    [InlineData("Number", "0.30000000000000004", "[0.30000000000000004]")]
    [InlineData("Integer", "3.0", "[3]")]
    [InlineData("Boolean", "[true,'False']", "[true,false]")]
    [InlineData("Text", "['[1]',2.5]", "['[1]','2.5']")]
    [InlineData("Point", "[1,2,3]", "[[1,2,3]]")]
    [InlineData("Point", "[[1,2],{'x':4,'y':5,'z':6}]", "[[1,2,0],[4,5,6]]")]
    [InlineData("Point", "[]", "[]")]
    [InlineData("Vector", "[[0,0,1]]", "[[0,0,1]]")]
    [InlineData("Domain", "[2,4]", "[[2,4]]")]
    [InlineData("Colour", "[255,0,9]", "[[255,0,9]]")]
    [InlineData("Data", "[1,'a',true,[1,2,3]]", "[1,'a',true,[1,2,3]]")]
    [InlineData("Plane", "{'origin':[1,2,3]}", "[{'origin':[1,2,3],'x_axis':[1,0,0],'y_axis':[0,1,0]}]")]
    [InlineData("Plane", "{'origin':[0,0,0],'normal':[2,0,0]}", "[{'origin':[0,0,0],'x_axis':[0,1,0],'y_axis':[0,0,1]}]")]
    [InlineData(
        "Plane",
        "{'origin':[0,0,0],'x_axis':[0,3,0],'y_axis':[0,1,1],'z_axis':[1,0,0]}",
        "[{'origin':[0,0,0],'x_axis':[0,1,0],'y_axis':[0,0,1]}]")]
    [InlineData("Toggle", "true", "[true]")]
    [InlineData("Toggle", "'true'", "[true]")]
    [InlineData("Data", "'5'", "[5]")]
    [InlineData("Data", "'[[1,2,3],true]'", "[[1,2,3],true]")]
    [InlineData("Data", "'007'", "['007']")]
    [InlineData("Data", "'null'", "['null']")]
    [InlineData("Text", "'[1,2]'", "['[1,2]']")]
    [InlineData("Panel", "'[1.50]'", "['[1.50]']")]
    [InlineData("Panel", "12.5", "['12.5']")]
    [InlineData("Value List", "1", "[2]")]
    [InlineData("Value List", "'two'", "[2]")]
    [InlineData("Value List", "'2'", "[2]")]
    public void A_value_arrives_as_its_type(string type, string value, string items)
    {
        Add("p", type, $",'value':{value}");
        Assert.Equal(items, Gh.Items("p"));
    }

    [Theory]
    [InlineData("Number", "'1,5'", "a number")]
    [InlineData("Number", "1e999", "a number")]
    [InlineData("Integer", "2.5", "a whole number")]
    [InlineData("Boolean", "2", "true or false")]
    [InlineData("Point", "[1,2,3,4]", "[x, y, z]")]
    [InlineData("Colour", "[256,0,0]", "a colour")]
    [InlineData("Plane", "{'origin':[0,0,0],'nromal':[1,0,0]}", "a plane")]
    [InlineData("Plane", "{'origin':[0,0,0],'normal':[0,0,0]}", "not zero")]
    [InlineData("Plane", "{'origin':[0,0,0],'x_axis':[1,0,0],'y_axis':[2,0,0]}", "parallel")]
    [InlineData("Plane", "{'origin':[0,0,0],'x_axis':[1,0,0],'y_axis':[0,1,0],'normal':[1,0,0]}", "at odds")]
    [InlineData("Brep", "1", "gh_reference_objects")]
    [InlineData("Slider", "1e16", "up to 1e15")]
    public void A_value_of_another_type_is_refused(string type, string value, string advice) =>
        Assert.Contains(advice, Gh.Refused("INVALID_INPUT", "gh_add_component", $"{{'component_name':'{type}','value':{value}}}"));

    [Fact]
    public void Setting_an_input_or_a_panel_takes_its_wires_off()
    {
        Gh.BuildSum();
        Assert.Equal(
            1, (int)Gh.Call("gh_set_parameter_value", "{'nickname':'add','input_name':'B','value':[10,20]}")["disconnected_count"]!);
        Assert.Equal("[12,22]", Gh.Items("out"));
        Gh.Call("gh_set_parameter_value", "{'nickname':'out','value':'text'}");
        Assert.Equal("['text']", Gh.Items("out"));
    }

    [Fact]
    public void List_items_are_replaced_and_text_stays_text()
    {
        Add("list", "Value List", ",'value':1");
        var set = Gh.Call(
            "gh_set_value_list",
            "{'nickname':'list','items':[{'name':'1+1'},{'name':'Two','value':1e-7},{'name':'Raw','expression':'4'}]}");
        Assert.Equal(["\"1+1\"", "0.0000001", "4"], set["items"].Each("expression"));
        Assert.Equal(1, (int)set["selected_index"]!);
        Gh.Call("gh_set_value_list", "{'nickname':'list','items':[{'name':'Oak'},{'name':'Ash'}],'selected':'ash'}");
        Assert.Equal("['Ash']", Gh.Items("list"));
        Assert.Contains("0 \"Oak\"", Gh.Refused("NOT_FOUND", "gh_set_parameter_value", "{'nickname':'list','value':2}"));
        Assert.Contains(
            "quotation mark",
            Gh.Refused("INVALID_INPUT", "gh_set_value_list", new { nickname = "list", items = new[] { new { name = "2\" pipe" } } }));
    }

    [Fact]
    public void Port_options_change_one_at_a_time()
    {
        Add("series", "Series");
        Gh.Call("gh_set_parameter_value", "{'nickname':'series','input_name':'C','value':3}");
        Gh.Call("gh_set_port_options", "{'nickname':'series','output_index':0,'reverse':true,'simplify':true}");
        Assert.Equal("[2,1,0]", Gh.Items("series"));
        Assert.Equal(3, (int)Gh.Call("gh_set_port_options", "{'nickname':'series','output_name':'S','graft':true}")["branch_count"]!);
        Gh.Call("gh_set_port_options", "{'nickname':'series','output_index':0,'flatten':false,'reverse':false}");
        Gh.Call("gh_set_port_options", "{'nickname':'series','input_name':'Step','flatten':true}");
        Assert.Equal(
            (new PortFlags(Mapping.Graft, true, false), Mapping.Flatten),
            (Gh["series"].Outputs[0].Flags, Gh["series"].Inputs[1].Flags.Mapping));
        Gh.Refused("INVALID_INPUT", "gh_set_port_options", "{'nickname':'series','graft':true}");
        Gh.Refused("INVALID_INPUT", "gh_set_port_options", "{'nickname':'series','output_index':0,'graft':true,'flatten':true}");
    }
}
