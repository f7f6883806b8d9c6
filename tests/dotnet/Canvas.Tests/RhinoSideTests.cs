namespace CadBridge.Canvas.Tests;

/// <summary>Baking, references and pictures.</summary>
public sealed class RhinoSideTests : OnCanvas
{
    [Fact]
    public void Baking_solves_first_skips_nulls_and_pages_the_ids()
    {
        Gh.Call("gh_build_graph", new
        {
            components = new[] { new { alias = "ball", component_name = "Sphere" } },
            values = new[] { new { target = "ball", input_name = "Radius", value = Enumerable.Range(0, 301) } },
            recompute = false,
        });
        var baked = Gh.Call("gh_bake", "{'nickname':'ball','layer':'A::B','name':'Ball'}");
        Assert.Equal((300, 1), ((int)baked["count"]!, (int)baked["skipped_count"]!));
        Assert.Equal(Gh.Host.Rhino.Keys, Gh.All(baked["ids"], baked["cursor"]).Select(id => (Guid)id));
        Assert.All(Gh.Host.Rhino.Values, item => Assert.Equal(new BakeTarget("A::B", "Ball"), item.Target));

        Gh.Call("gh_set_parameter_value", "{'nickname':'ball','input_name':'Radius','value':[1,-1]}");
        Assert.Contains("shape 1", Gh.Refused("GEOMETRY_FAILED", "gh_bake", "{'nickname':'ball','layer':'A'}"));
        Add("n", "Slider");
        Assert.Contains("no geometry", Gh.Refused("GEOMETRY_FAILED", "gh_bake", "{'nickname':'n','layer':'A'}"));
    }

    [Theory]
    [InlineData("Surface", ValueKind.Surface)]
    [InlineData("Brep", ValueKind.Brep)]
    [InlineData("Geometry", ValueKind.Surface)]
    [InlineData("Curve", null)]
    [InlineData("Number", null)]
    public void A_reference_must_suit_its_input(string parameter, ValueKind? readAs)
    {
        Add("p", parameter);
        var id = Gh.Host.AddToRhino(new Shape("Surface", 2, true), new("Default", null));
        Gh.Refused("NOT_FOUND", "gh_reference_objects", new { nickname = "p", object_ids = new[] { Guid.NewGuid() } });
        if (readAs is not { } kind)
        {
            Assert.Contains(
                "is a Surface", Gh.Refused("INVALID_INPUT", "gh_reference_objects", new { nickname = "p", object_ids = new[] { id } }));
            return;
        }

        Gh.Call("gh_reference_objects", new { nickname = "p", object_ids = new[] { id } });
        Assert.Equal([new RhinoReference(id, kind)], Gh.Canvas.Entries[Gh["p"].Id].Stored[0]);
        Assert.Equal("[{'radius':2}]", Gh.Items("p"));
    }

    [Fact]
    public void A_preview_frames_what_is_shown_and_hides_again_what_it_revealed()
    {
        Add("near", "Point", ",'value':[[0,0,0],[10,20,0]]");
        Add("far", "Point", ",'value':[100,0,0],'preview':false");
        Add("n", "Slider");
        var shot = Gh.Call("gh_capture_preview", "{'padding_factor':2}");
        Assert.Equal((1, 1), ((int)shot["hidden_skipped_count"]!, (int)shot["preview_incapable_skipped_count"]!));
        Assert.Equal([-5, -10, 0, 15, 30, 0], Gh.Host.LastShot!.Value.Shot.Frame.Min.Concat(Gh.Host.LastShot.Value.Shot.Frame.Max));

        Assert.Contains("1 are hidden", Gh.Refused("NOT_FOUND", "gh_capture_preview", "{'targets':['far']}"));
        Assert.Equal(
            "[100,0,0]", Gh.Call("gh_capture_preview", "{'targets':['far'],'include_hidden':true}")["padded_bounds"]!["center"].Text());
        Assert.Equal((2, false), (Gh.Host.LastShot.Value.Previewing, Gh["far"].Preview));
    }

    [Theory]
    [InlineData("gh_capture_preview", 4096, 4096)]
    [InlineData("gh_capture_preview", 4000, 400)]
    [InlineData("gh_capture_canvas", 3000, 1500)]
    public void Pictures_keep_their_shape_within_the_limits_of_clients(string command, int width, int height)
    {
        Add("p", "Point", ",'value':[1,2,3]");
        var reply = Gh.Send(command, new { width, height });
        Contracts.AssertResponse(command, reply["result"]!);
        Assert.InRange(((string)reply["images"]![0]!["data"]!).Length, 100_000, 999_999);
        Assert.Equal((double)width / height, (double)reply["result"]!["width"]! / (double)reply["result"]!["height"]!, 0.05);
    }

    [Fact]
    public void The_canvas_picture_holds_its_subjects()
    {
        Gh.BuildSum();
        Gh.Call("gh_add_component", "{'component_name':'Panel','position':[900000,0]}");
        Assert.Contains("too widely", Gh.Refused("INVALID_INPUT", "gh_capture_canvas"));
        Assert.Equal(4, (int)Gh.Call("gh_capture_canvas", "{'graph_id':'sum','width':300}")["object_count"]!);
        Assert.True(Gh.Host.Drawn.Left < Gh["a"].Bounds.Left && Gh["out"].Bounds.Right < Gh.Host.Drawn.Right);
    }
}
