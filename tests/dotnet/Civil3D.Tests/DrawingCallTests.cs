using System.Text.Json.Nodes;

namespace CadBridge.Civil3D.Tests;

public sealed class DrawingCallTests
{
    private readonly MemoryDrawing drawing = new();

    private int Living => drawing.Objects.Values.Count(found => found is { IsErased: false, Kind: ObjectKind.Item });

    [Fact]
    public void A_write_commits_under_the_lock_and_saves_after_it()
    {
        var call = Run(Access.Write, keep: true, () => drawing.Add("Line"));
        call.Save();
        Assert.Equal(1, Living);
        Assert.Equal(["lock", "unlock", @"save C:\Jobs\road.dwg"], drawing.Log);
    }

    [Theory]
    [InlineData(Access.Query, true)]
    [InlineData(Access.Write, false)]
    public void A_script_that_commits_its_own_transaction_is_still_rolled_back(Access access, bool keep)
    {
        Run(access, keep, () =>
        {
            drawing.Add("Line");
            drawing.EndTransaction(commit: true);
        });
        Assert.Equal((0, 0, 0), (Living, drawing.OpenTransactions, drawing.Dbmod));
    }

    [Theory]
    [InlineData(true, 1)]
    [InlineData(false, 0)]
    public void A_transaction_that_the_script_leaves_open_shares_the_outcome(bool keep, int living)
    {
        Run(Access.Write, keep, () =>
        {
            drawing.StartTransaction();
            drawing.Add("Line");
        });
        Assert.Equal((living, 0), (Living, drawing.OpenTransactions));
    }

    [Fact]
    public void A_failure_rolls_back_unlocks_and_passes_through()
    {
        Assert.Throws<FormatException>(() => Run(Access.Write, keep: true, () =>
        {
            drawing.Add("Line");
            throw new FormatException();
        }));
        Assert.Equal((0, 0, "unlock"), (Living, drawing.OpenTransactions, drawing.Log[^1]));
    }

    [Fact]
    public void A_rollback_is_not_claimed_when_the_script_ended_the_outer_transaction()
    {
        var failure = Assert.Throws<CadException>(() => Run(Access.Query, keep: false, () =>
        {
            drawing.EndTransaction(commit: true);
            drawing.EndTransaction(commit: true);
        }));
        Assert.Equal(Codes.RollbackFailed, failure.Code);
    }

    [Fact]
    public void A_rollback_never_hides_unsaved_work()
    {
        drawing.Dbmod = 1;
        Run(Access.Query, keep: false, () => drawing.Add("Line"));
        Assert.Equal(1, drawing.Dbmod);
    }

    [Fact]
    public void What_survives_a_preview_is_reported_and_keeps_the_drawing_marked_as_changed()
    {
        var call = Run(Access.Write, keep: false, () => drawing.Survivors.Add(drawing.Add("Line")));
        var receipt = new JsonObject { ["changes"] = new JsonObject() };
        call.Annotate(receipt);
        Assert.Equal("""{"changes":{"leftAfterPreview":1},"dbmodBefore":0,"dbmodAfter":1}""", receipt.ToJsonString());
    }

    [Fact]
    public void The_sequence_end_of_a_rolled_back_polyline_is_not_a_leftover()
    {
        Run(
            Access.Write,
            keep: false,
            () => drawing.Survivors.Add(drawing.Add("SequenceEnd", ObjectKind.Container, drawing.Add("Polyline3d"))));
        Assert.Equal(0, drawing.Dbmod);
    }

    [Fact]
    public void The_change_list_names_objects_and_only_counts_containers()
    {
        var (moved, erased) = (drawing.Add("Circle"), drawing.Add("Arc"));
        var changes = ChangesOf(watchEdits: true, () =>
        {
            drawing.Add("Vertex", ObjectKind.Container, drawing.Add("Polyline3d"));
            drawing.Add("Line");
            drawing.Edit(drawing.Add("Line"));
            drawing.Edit(drawing.Add("Scratch"), erase: true);
            drawing.Edit(moved);
            drawing.Edit(erased);
            drawing.Edit(erased, erase: true);
        });
        Assert.Equal(new Dictionary<string, int> { ["Polyline3d"] = 1, ["Line"] = 2 }, changes.Added.ByType);
        Assert.Equal((3, 1), (changes.Added.Count, changes.Added.More));
        Assert.Equal([new ChangeItem("Circle", "A0", null, "0")], changes.Modified.Items);
        Assert.Equal([new ChangeItem("Arc", "A1", null, "0")], changes.Erased.Items);
        Assert.Equal((2, true), (changes.Containers, changes.Complete));
    }

    [Fact]
    public void The_change_list_says_when_it_is_incomplete()
    {
        var unwatched = ChangesOf(watchEdits: false, () => drawing.Add("Line"));
        Assert.Equal((1, false), (unwatched.Added.Count, unwatched.Complete));
        Assert.False(ChangesOf(watchEdits: true, () => drawing.NextHandle += ChangeTracker.MaxNewHandles + 1).Complete);
    }

    [Fact]
    public void The_autosave_file_is_never_taken_for_the_drawing()
    {
        drawing.File = drawing.File with { DatabaseFilename = @"C:\Temp\road_1_2_3.sv$" };
        var call = Call();
        call.Save();
        Assert.Equal((@"C:\Jobs\road.dwg", @"save C:\Jobs\road.dwg"), (call.Identity.DatabaseFilename, drawing.Log[0]));
    }

    [Fact]
    public void An_unsaved_drawing_goes_by_its_template_but_has_no_file()
    {
        drawing.File = drawing.File with { DocumentName = "Drawing1.dwg", DatabaseFilename = @"C:\Templates\metric.dwt", IsTitled = false };
        Assert.Equal((@"C:\Templates\metric.dwt", ""), (Call().Identity.DatabaseFilename, Call().FilePath));
    }

    [Theory]
    [InlineData("Drawing1.dwg", false, false, Codes.SavePathRequired)]
    [InlineData(@"C:\Jobs\survey.DXF", true, false, Codes.SavePathRequired)]
    [InlineData(@"C:\Jobs\road.dwg", true, true, Codes.DrawingReadOnly)]
    public void A_save_that_cannot_work_is_refused_beforehand(string name, bool titled, bool readOnly, string code)
    {
        drawing.File = drawing.File with { DocumentName = name, IsTitled = titled, IsReadOnly = readOnly };
        Assert.Equal(code, Assert.Throws<CadException>(Call().RequireSavable).Code);
    }

    private DrawingCall Call(bool watchEdits = true) => new(drawing, new SaveSettler(() => drawing, TimeSpan.Zero), watchEdits);

    private DrawingCall Run(Access access, bool keep, Action script)
    {
        var call = Call();
        call.Transact("test", access, _ =>
        {
            script();
            return keep;
        });
        return call;
    }

    private ChangeSet ChangesOf(bool watchEdits, Action script)
    {
        ChangeSet? changes = null;
        Call(watchEdits).Transact("test", Access.Write, transaction =>
        {
            script();
            changes = transaction.Changes(maxItems: 2);
            return true;
        });
        return changes!;
    }
}
