namespace CadBridge.Live.Tests;

public sealed class DocumentSwitchTests
{
    private const string Barn = "/work/barn.3dm";

    [Fact]
    public void Opening_the_open_file_on_Windows_discards_its_changes()
    {
        var desk = new Desk(isWindows: true);
        new DocumentSwitch(desk).Open(Desk.House);
        Assert.Equal((Desk.House, false, "house"), (desk.Active.Path, desk.Active.Modified, desk.Contents));
    }

    [Theory]
    [InlineData(false, true, Desk.House)]
    [InlineData(true, false, Desk.House)]
    [InlineData(true, true, Desk.House)]
    [InlineData(true, true, Desk.Shed)]
    [InlineData(false, true, Desk.Shed)]
    public void An_open_that_cannot_start_keeps_the_unsaved_work_and_its_mark(bool isWindows, bool canWrite, string path)
    {
        var desk = new Desk(isWindows) { CanWrite = canWrite, CanRead = _ => false };
        var failure = Assert.Throws<CadException>(() => new DocumentSwitch(desk).Open(path));
        Assert.Equal(Outcome.NotStarted, failure.Outcome ?? Outcome.NotStarted);
        Assert.Equal((true, "edited house"), (desk.Active.Modified, desk.Contents));
    }

    [Fact]
    public void A_reload_that_fails_half_way_says_that_the_changes_are_gone()
    {
        var desk = new Desk(isWindows: true) { CanRead = path => path != Desk.House };
        var failure = Assert.Throws<CadException>(() => new DocumentSwitch(desk).Open(Desk.House));
        Assert.Equal(Outcome.Unknown, failure.Outcome);
        Assert.StartsWith("The changes are discarded", failure.Message, StringComparison.Ordinal);
    }

    [Fact]
    public void On_a_Mac_the_first_window_keeps_its_work_and_is_not_mistaken_for_the_active_one()
    {
        var desk = new Desk(isWindows: false);
        var documents = new DocumentSwitch(desk);
        documents.Open(Desk.Shed);
        documents.Open(Desk.Shed);
        Assert.Equal([true, false], desk.All.Select(document => document.Modified));
        var failure = Assert.Throws<CadException>(() => documents.Open(Desk.House));
        Assert.Contains("another Rhino window", failure.Message, StringComparison.Ordinal);
    }

    [Fact]
    public void A_path_that_Rhino_respells_is_still_reached()
    {
        var desk = new Desk(isWindows: false) { Respell = path => "/private" + path };
        var documents = new DocumentSwitch(desk);
        Assert.Null(documents.Save(1, Barn, asCopy: false));
        documents.Open(Desk.Shed);
        Assert.Equal(("shed", 2), (desk.Contents, desk.All.Count()));
    }

    [Theory]
    [InlineData(true, false)]
    [InlineData(true, true)]
    [InlineData(false, false)]
    [InlineData(false, true)]
    public void After_a_save_as_the_next_save_goes_to_the_new_file(bool isWindows, bool keepsOldPath)
    {
        var desk = new Desk(isWindows) { KeepsOldPath = keepsOldPath };
        var documents = new DocumentSwitch(desk);
        Assert.Equal(keepsOldPath, documents.Save(1, Barn, asCopy: false) is not null);
        Assert.Null(documents.Save(desk.Active.Serial, desk.Active.Path, asCopy: false));
        Assert.Equal(("house", "edited house", false), (desk.Files[Desk.House], desk.Files[Barn], desk.Active.Modified));
    }

    [Fact]
    public void A_save_as_that_leaves_Rhino_in_the_old_file_fails_and_keeps_the_unsaved_mark()
    {
        var desk = new Desk(isWindows: false) { KeepsOldPath = true, CanRead = _ => false };
        var failure = Assert.Throws<CadException>(() => new DocumentSwitch(desk).Save(1, Barn, asCopy: false));
        Assert.Equal((Outcome.Committed, true), (failure.Outcome, desk.Active.Modified));
        Assert.Contains($"is still \"{Desk.House}\"", failure.Message, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData(true, true)]
    [InlineData(false, false)]
    public void A_copy_or_a_failed_save_leaves_the_document_unsaved(bool asCopy, bool canWrite)
    {
        var desk = new Desk(isWindows: true) { CanWrite = canWrite };
        Assert.Equal(canWrite, Record.Exception(() => new DocumentSwitch(desk).Save(1, Barn, asCopy)) is null);
        Assert.Equal(new(1, Desk.House, Modified: true), desk.Active);
    }
}
