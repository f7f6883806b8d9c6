using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

public sealed class RecoveryTests : IDisposable
{
    private readonly Workbench bench = new();
    private readonly StringWriter report = new();
    private readonly Recovery recovery;

    public RecoveryTests() => recovery = new(bench.Host, Folder, report);

    private string Folder => bench.PathOf("recovery");

    [Fact]
    public async Task One_copy_follows_the_unsaved_work_and_goes_once_it_is_saved()
    {
        for (var count = 1; count <= 2; count++)
        {
            await EditAndPauseAsync();
            using var copy = File3dm.Read(Assert.Single(Directory.GetFiles(Folder)));
            Assert.Equal((count, true), (copy.Objects.Count, bench.Document.HasUnsavedChanges));
        }

        bench.Document.Save();
        Assert.True(recovery.KeepUnsavedWork());
        Assert.Equal((0, ""), (Directory.GetFiles(Folder).Length, report.ToString()));
    }

    [Fact]
    public async Task The_next_host_tells_where_the_copy_is()
    {
        await EditAndPauseAsync();
        new Recovery(new(bench.ModelPath), Folder, report).ReportEarlierCopy();
        Assert.Contains(Assert.Single(Directory.GetFiles(Folder)), report.ToString(), StringComparison.Ordinal);
    }

    [Fact]
    public async Task A_copy_that_was_opened_stays()
    {
        await EditAndPauseAsync();
        bench.Document.Open(Directory.GetFiles(Folder)[0]);
        Assert.True(recovery.KeepUnsavedWork());
        Assert.Single(Directory.GetFiles(Folder));
    }

    [Fact]
    public void The_copy_goes_beside_the_model_when_its_folder_cannot_be_written()
    {
        File.WriteAllText(Folder, "");
        bench.Write(model => model.Add(new Point(Point3d.Origin)));
        Assert.True(recovery.KeepUnsavedWork());
        Assert.Contains(Assert.Single(Directory.GetFiles(bench.PathOf(""), "model.*.3dm")), report.ToString(), StringComparison.Ordinal);
    }

    public void Dispose()
    {
        report.Dispose();
        bench.Dispose();
    }

    private Task EditAndPauseAsync()
    {
        bench.Write(model => model.Add(new Point(Point3d.Origin)));
        return recovery.Refresh(Folder).Finished;
    }
}
