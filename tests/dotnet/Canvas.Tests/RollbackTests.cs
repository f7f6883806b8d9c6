namespace CadBridge.Canvas.Tests;

public sealed class RollbackTests : OnCanvas
{
    public static TheoryData<int> Seeds => [.. Enumerable.Range(1, 30)];

    [Theory]
    [MemberData(nameof(Seeds))]
    public void Whichever_step_of_a_random_batch_fails_the_canvas_is_as_it_was(int seed)
    {
        var batches = new RandomBatches(seed);
        Gh.Call("gh_mutate_graph", batches.Start());
        Gh.Canvas.SetModified(seed % 2 == 0);
        var batch = batches.Change();

        // Fails each edit in turn, until the batch has too few to reach the fault.
        var (before, definition, faults) = (Gh.State(), Session.Definition(Gh.Canvas), 0);
        for (; ; faults++)
        {
            Gh.Canvas.Fault = (Gh.Canvas.Edits + (faults / 2) + 1, After: faults % 2 == 1);
            if (Gh.Send("gh_mutate_graph", batch)["error"] is not { } error)
            {
                break;
            }

            Assert.EndsWith("Injected fault.", (string?)error["message"], StringComparison.Ordinal);
            Assert.Equal("rolled_back", (string?)error["outcome"]);
            Assert.Equal(before, Gh.State());
        }

        Gh.Canvas.Fault = null;
        Assert.InRange(faults, 20, int.MaxValue);
        Assert.Equal(2, Gh.Canvas.UndoSteps.Count);
        var (after, (_, undo, redo)) = (Session.Definition(Gh.Canvas), Gh.Canvas.UndoSteps[^1]);
        foreach (var (play, expected) in new[] { (undo, definition), (redo, after), (undo, definition), (redo, after) })
        {
            play();
            Gh.Canvas.Solve();
            Assert.Equal(expected, Session.Definition(Gh.Canvas));
        }

        // Nothing that the batch changed was left stale.
        Gh.Call("gh_run_solution", "{'expire_all':true}");
        Assert.Equal(after, Session.Definition(Gh.Canvas));
    }

    [Fact]
    public void A_failed_check_brings_back_deletions_values_and_wires()
    {
        Gh.BuildSum();
        const string Change =
            "'operations':[{'op':'delete','target':'a'},{'op':'set','target':'add','input_name':'B','value':1}],'verify':{'outputs':[{'target':'add','expect_count_min':1}]}";
        var message = Gh.Refused("VERIFICATION_FAILED", "gh_mutate_graph", $"{{{Change},'fail_on_verification_error':true}}");
        Assert.Contains("Addition \"add\" (Expected at least 1 items, found 0.)", message);

        var kept = Gh.Call("gh_mutate_graph", $"{{{Change},'fail_on_verification_error':true,'rollback_on_error':false}}");
        Assert.Equal((false, false, 3), ((bool)kept["success"]!, (bool)kept["verified"]!, Gh.Canvas.Entries.Count));
    }

    [Fact]
    public void A_batch_of_commands_is_one_undo_step_and_a_preview_leaves_nothing()
    {
        const string Steps = """
            'steps':[{'command':'gh_add_component','params':{'component_name':'Slider','value':4}},{'command':'gh_add_component','params':{'component_name':'Pt3d'}},
                     {'command':'gh_connect_components','params':{'source_instance_id':'$0','target_instance_id':'$1'}},
                     {'command':'gh_bake','params':{'instance_id':'$1','layer':'Out'}},{'command':'gh_get_parameter_value','params':{'instance_id':'$1'}}]
            """;
        Assert.Equal("[[4,0,0]]", Gh.Call("rhino_batch", $"{{{Steps},'preview':true}}")["results"]![4]!["values"]![0]!["items"].Text());
        Assert.Equal((0, 0), (Gh.Host.Canvases.Count, Gh.Host.Rhino.Count));

        Gh.Call("rhino_batch", $"{{{Steps}}}");
        Assert.Equal((1, 1), (Gh.Canvas.UndoSteps.Count, Gh.Host.Rhino.Count));
        Gh.Refused(
            "NOT_FOUND",
            "rhino_batch",
            "{'steps':[{'command':'gh_clear_canvas'},{'command':'gh_delete_component','params':{'nickname':'gone'}}]}");
        Gh.Canvas.UndoSteps[0].Undo();
        Assert.Empty(Gh.Canvas.Entries);
    }

    [Fact]
    public void Clearing_the_canvas_can_be_undone()
    {
        Gh.BuildSum();
        var before = Session.Definition(Gh.Canvas);
        Assert.Equal(4, (int)Gh.Call("gh_clear_canvas")["deleted_count"]!);
        Gh.Canvas.UndoSteps[^1].Undo();
        Gh.Canvas.Solve();
        Assert.Equal(before, Session.Definition(Gh.Canvas));
    }

    [Fact]
    public void An_edit_that_changes_nothing_records_nothing()
    {
        Gh.BuildSum();
        Gh.Canvas.SetModified(false);
        Gh.Call("gh_set_parameter_value", "{'nickname':'a','value':2}");
        Assert.Equal((1, false), (Gh.Canvas.UndoSteps.Count, Gh.Canvas.Status.IsModified));
    }

    [Fact]
    public void A_wire_that_does_not_take_is_an_error_and_a_rollback_that_does_not_take_is_unknown()
    {
        Gh.BuildSum();
        Gh.Canvas.IgnoresWires = true;
        Assert.Contains(
            "did not accept",
            Gh.Refused("VERIFICATION_FAILED", "gh_connect_components", "{'source_nickname':'a','target_nickname':'out'}"));
        var error = Gh.Send(
            "rhino_batch", "{'preview':true,'steps':[{'command':'gh_delete_component','params':{'nickname':'a'}}]}")["error"]!;
        Assert.Equal(("RHINO.ROLLBACK_FAILED", "unknown"), ((string?)error["code"], (string?)error["outcome"]));
    }

    [Theory]
    [InlineData("gh_set_parameter_value", "{'nickname':'a','value':1}")]
    [InlineData("gh_clear_canvas", "{}")]
    [InlineData("gh_expire_solution", "{}")]
    [InlineData("gh_run_solution", "{}")]
    public void Nothing_is_edited_during_a_solution(string command, string arguments)
    {
        Gh.BuildSum();
        Gh.Canvas.IsSolving = true;
        Gh.Refused("BUSY", command, arguments);
    }
}
