using System.Text.Json.Nodes;

namespace CadBridge.Civil3D.Tests;

public sealed class SaveSettlerTests : IDisposable
{
    private readonly string path = Path.Combine(Directory.CreateTempSubdirectory("cadbridge").FullName, "road.dwg");
    private readonly MemoryDrawing drawing = new();
    private readonly SaveSettler settler;

    public SaveSettlerTests()
    {
        drawing.File = drawing.File with { DocumentName = path };
        drawing.OnSave = () => File.AppendAllText(path, "x");
        settler = new SaveSettler(() => drawing, TimeSpan.Zero);
    }

    [Theory]
    [InlineData(0, true, 1, 0)]
    [InlineData(2, true, 3, 2)]
    [InlineData(9, false, 4, 3)]
    public async Task It_saves_again_while_dependents_update_but_three_times_at_most(int updates, bool clean, int checks, int extraSaves)
    {
        var receipt = await SaveAndSettle(() => drawing.Dbmod = updates-- > 0 ? 1 : 0);
        var report = receipt["saveSettle"]!;
        Assert.Equal((clean, checks, extraSaves), ((bool)report["clean"]!, (int)report["checks"]!, (int)report["extraSaves"]!));
        Assert.Equal((clean ? 0 : 1, 1L + extraSaves), ((int)receipt["dbmodAfter"]!, (long)receipt["fileBytes"]!));
    }

    [Fact]
    public async Task It_does_not_save_a_later_write_that_asked_for_no_save()
    {
        var receipt = await SaveAndSettle(() =>
            new DrawingCall(drawing, settler, true).Transact("later", Access.Write, _ => drawing.Add("Line") > 0));
        AssertStopped("Another write followed the save.", receipt);
    }

    [Fact]
    public async Task It_does_not_save_another_drawing()
    {
        var receipt = await SaveAndSettle(() => (drawing.File, drawing.Dbmod) = (drawing.File with { DocumentName = path + "2" }, 1));
        AssertStopped("The drawing is no longer the active one.", receipt);
    }

    [Fact]
    public async Task A_failed_extra_save_is_reported_and_not_thrown()
    {
        var receipt = await SaveAndSettle(() => (drawing.OnSave, drawing.Dbmod) = (() => throw new IOException("eFileAccessErr"), 1));
        AssertStopped("eFileAccessErr", receipt);
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public async Task The_backup_stays_the_file_from_before_the_change(bool extraSaveFails)
    {
        var (backup, saves) = (Path.ChangeExtension(path, ".bak"), 0);
        File.WriteAllText(path, "before");
        drawing.OnSave = () =>
        {
            File.Copy(path, backup, overwrite: true);
            File.WriteAllText(path, ++saves > 1 && extraSaveFails ? throw new IOException("eFileAccessErr") : "changed");
        };
        await SaveAndSettle(() => drawing.Dbmod = 1);
        Assert.Equal((extraSaveFails ? 2 : 4, "before"), (saves, File.ReadAllText(backup)));
        Assert.Equal([backup], Directory.GetFiles(Path.GetDirectoryName(path)!, "*.bak"));
    }

    public void Dispose() => Directory.Delete(Path.GetDirectoryName(path)!, recursive: true);

    private void AssertStopped(string reason, JsonObject receipt) =>
        Assert.Equal(
            (reason, false, "x"),
            ((string?)receipt["saveSettle"]!["stopped"], (bool)receipt["saveSettle"]!["clean"]!, File.ReadAllText(path)));

    private async Task<JsonObject> SaveAndSettle(Action duringEachPause)
    {
        var call = new DrawingCall(drawing, settler, watchEdits: true);
        var receipt = new JsonObject { ["fileBytes"] = 1L };
        call.Save();
        call.Annotate(receipt);
        await call.SettleAsync(receipt, work =>
        {
            duringEachPause();
            work();
            return Task.CompletedTask;
        });
        return receipt;
    }
}
