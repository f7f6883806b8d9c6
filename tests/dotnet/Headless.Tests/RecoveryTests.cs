using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>What the next host finds. Closing a log writes nothing to it, so a restart here is what a kill leaves.</summary>
public sealed class RecoveryTests : IDisposable
{
    private readonly Workbench bench = new();

    private string[] Kept => Directory.GetFiles(bench.PathOf("home/recovery"));

    [Fact]
    public void Work_on_a_model_that_was_never_saved_comes_back_with_its_history()
    {
        Add(3);
        bench.Document.Undo();
        bench.Write(model => model.Add(new Point(Point3d.Origin)), keep: false);
        bench.Restart();
        Assert.Equal((0, 4), (bench.Model.ObjectCount, bench.Host.Recoverable?.Edits));

        Assert.Equal(new(4, null), bench.Host.Recover(bench.ModelPath));
        Assert.Equal((2, true, null), (bench.Model.ObjectCount, bench.Document.HasUnsavedChanges, bench.Host.Recoverable));
        Assert.True(bench.Document.Redo());
        Assert.Equal(3, bench.Model.ObjectCount);
    }

    [Fact]
    public void Nothing_is_offered_or_kept_once_the_work_is_saved_or_undone()
    {
        Add(1);
        bench.Document.Save();
        Add(1);
        bench.Document.Undo();
        bench.Restart();
        Assert.Null(bench.Host.Recoverable);
        bench.Host.Dispose();
        Assert.Empty(Kept);
    }

    [Fact]
    public void Undoing_past_a_save_is_unsaved_work()
    {
        Add(2);
        bench.Document.Save();
        bench.Document.Undo();
        Assert.Equal(1, RestartAndRecover().Edits);
        Assert.Equal((1, true), (bench.Model.ObjectCount, bench.Document.HasUnsavedChanges));
    }

    [Fact]
    public void Work_belongs_to_the_file_that_the_document_moved_to_and_not_to_a_copy_or_a_namesake()
    {
        var moved = Path.Combine(Directory.CreateDirectory(bench.PathOf("other")).FullName, "model.3dm");
        bench.Document.Save();
        bench.Document.Save(moved, asCopy: false);
        Add(1);
        bench.Document.Save(bench.PathOf("copy.3dm"), asCopy: true);
        bench.Restart();
        Assert.Null(bench.Host.Recoverable);
        Assert.Equal(Codes.NotFound, Assert.Throws<CadException>(() => bench.Host.Recover(bench.PathOf("copy.3dm"))).Code);

        bench.Host.Recover(moved);
        Assert.Equal((moved, 1), (bench.Model.Info.Path, bench.Model.ObjectCount));
    }

    [Fact]
    public void A_file_that_changed_meanwhile_is_never_overwritten_and_the_work_is_not_lost()
    {
        Add(1);
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);
        Add(2);
        bench.Restart();
        Add(5);
        bench.Document.Save();
        var theirs = File.ReadAllBytes(bench.ModelPath);
        Assert.Contains("has changed since", bench.Host.Recoverable?.Note, StringComparison.Ordinal);

        Assert.Contains("another path", bench.Host.Recover(bench.ModelPath).Note, StringComparison.Ordinal);
        Assert.Equal(Codes.FileChanged, Assert.Throws<CadException>(bench.Document.Save).Code);
        Assert.Equal(theirs, File.ReadAllBytes(bench.ModelPath));
        using var rescued = bench.SaveAndRead();
        Assert.Equal(3, rescued.Objects.Count);
    }

    [Fact]
    public void Two_hosts_on_one_file_keep_their_work_apart_and_a_living_ones_is_not_offered()
    {
        var first = bench.Host;
        Add(1);
        bench.Start();
        Assert.Null(bench.Host.Recoverable);
        Add(2);
        first.Dispose();
        Assert.Equal(1, bench.Host.Recoverable?.Edits);
        File.SetLastWriteTimeUtc(LogFiles().MinBy(file => new FileInfo(file).Length)!, DateTime.UtcNow.AddHours(-1));

        bench.Restart();
        Assert.Contains("1 earlier host", bench.Host.Recoverable?.Note, StringComparison.Ordinal);
        bench.Host.DiscardRecovery(bench.ModelPath);
        Assert.Equal(1, bench.Host.Recover(bench.ModelPath).Edits);
    }

    [Fact]
    public void A_log_cut_at_any_byte_gives_the_whole_edits_before_the_cut_and_can_be_continued()
    {
        Add(1);
        var (log, ends) = (Assert.Single(LogFiles()), new List<long>());
        for (var edit = 0; edit < 3; edit++)
        {
            ends.Add(new FileInfo(log).Length);
            Add(1);
        }

        bench.Host.Dispose();
        var whole = File.ReadAllBytes(log);
        for (var cut = (int)ends[0]; cut < whole.Length; cut += 7)
        {
            File.WriteAllBytes(log, whole[..cut]);
            bench.Start();
            Assert.Equal(new(ends.Count(end => end <= cut), null), bench.Host.Recover(bench.ModelPath));
            Add(1);
            Assert.Equal(ends.Count(end => end <= cut) + 1, RestartAndRecover().Edits);
            bench.Host.Dispose();
        }
    }

    [Fact]
    public void Damage_to_any_byte_is_told_and_costs_only_the_edits_from_there_on()
    {
        Add(2);
        var log = Assert.Single(LogFiles());
        var start = (int)new FileInfo(log).Length;
        Add(1);
        bench.Host.Dispose();
        var whole = File.ReadAllBytes(log);
        foreach (var place in Enumerable.Range(start, 30).Append(whole.Length - 1))
        {
            File.WriteAllBytes(log, [.. whole[..place], (byte)(whole[place] ^ 0x10), .. whole[(place + 1)..]]);
            Assert.Contains("damaged", bench.Start().Recover(bench.ModelPath).Note, StringComparison.Ordinal);
            Assert.Equal(2, bench.Model.ObjectCount);
            bench.Host.Dispose();
        }
    }

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void A_host_that_dies_inside_a_save_is_judged_by_what_the_file_holds(bool wasReplaced)
    {
        Add(1);
        bench.Document.Save();
        Add(1);
        bench.Document.Save();
        Add(1);
        var log = Assert.Single(LogFiles());
        var before = new FileInfo(log).Length;
        bench.Document.Save();
        var twoRecords = new FileInfo(log).Length - before;
        Add(1);
        bench.Host.Dispose();
        File.WriteAllBytes(log, File.ReadAllBytes(log)[..(int)(before + (twoRecords / 2))]);
        if (!wasReplaced)
        {
            File.Move($"{bench.ModelPath}bak", bench.ModelPath, overwrite: true);
        }

        Assert.Equal(wasReplaced ? null : 1, bench.Start().Recoverable?.Edits);
        if (!wasReplaced)
        {
            bench.Host.Recover(bench.ModelPath);
        }

        Assert.Equal(3, bench.Model.ObjectCount);
        bench.Document.Save();
    }

    // Users' logs must open in every later release, so this one is never made again.
    [Fact]
    public void A_log_of_version_1_gives_its_model()
    {
        File.Copy(Workbench.InProject("tests/fixtures/version_1.edits"), bench.PathOf("old.edits"));
        using var log = Offline.EditLog.Resume(bench.PathOf("old.edits"));
        var model = new HeadlessModel(SourceFile.Empty(), bench.ModelPath);
        Assert.True(log.Replay(model.Replay));

        Assert.Equal(
            (Rhino.UnitSystem.Feet, "Zoë", "Site::Trees", 3, "Oak", "Pair", "Mark"),
            (model.Units, model.UserText["Client"], model.CurrentLayer.FullPath, model.Layers.Count,
                model.Tables.Materials[0].Material.Name, model.Tables.Groups[0].Name, model.Blocks[0].Name));
        var (tree, note, mark) = (model.Get("Tree"), (TextEntity)model.Get("Note").Geometry, model.Get("Mark"));
        Assert.Equal(
            (3, new Point3d(11, 2, 3), 0, 1, "Hall", 250, new Point3d(5, 0, 1)),
            (model.ObjectCount, tree.BoundingBox.Min, tree.Attributes.MaterialIndex, tree.Attributes.GroupCount,
                note.PlainText, note.TextHeight, mark.BoundingBox.Min));
    }

    [Fact]
    public void A_log_of_a_later_version_is_left_alone()
    {
        var later = bench.PathOf("home/recovery/later.edits");
        File.WriteAllText(later, "cadbridge edit log 2\n");
        Assert.Null(bench.Host.Recoverable);
        Assert.True(File.Exists(later));
    }

    [Fact]
    public void An_edit_that_cannot_be_logged_is_not_made()
    {
        Add(1);
        bench.Model.Log.BeforeCommit = (_, _) => throw new IOException();
        Assert.Throws<IOException>(() => Add(1));
        Assert.Throws<IOException>(() => bench.Document.Undo());
        Assert.Equal(1, bench.Model.ObjectCount);
    }

    [Fact]
    public void Moving_or_renaming_a_large_mesh_adds_little_to_the_log()
    {
        var (mesh, id) = (new Mesh(), Guid.Empty);
        var random = new Random(1);
        for (var face = 0; face < 5000; face++)
        {
            mesh.Vertices.AddVertices(Enumerable.Range(0, 3).Select(_ => new Point3d(random.Next(9999), random.Next(9999), face)));
            mesh.Faces.AddFace(3 * face, (3 * face) + 1, (3 * face) + 2);
        }

        bench.Write(model => id = model.Add(mesh));
        var before = new FileInfo(Assert.Single(LogFiles())).Length;
        bench.Write(model =>
        {
            model.Transform(id, Transform.Translation(1, 2, 3));
            model.Edit(id, attributes => attributes.Name = "Ground");
        });
        Assert.InRange(new FileInfo(LogFiles()[0]).Length - before, 1, 1000);
    }

    [Fact]
    public void The_log_and_its_copy_of_the_model_are_the_owners_alone()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Windows has access lists in place of modes.");
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);
        var ownerOnly = UnixFileMode.UserRead | UnixFileMode.UserWrite;
        Assert.Equal([ownerOnly, ownerOnly], Kept.Select(file => new FileInfo(file).UnixFileMode));
    }

    [Fact]
    public void The_log_goes_beside_the_model_when_its_folder_cannot_be_written()
    {
        bench.Host.Dispose();
        Directory.Delete(bench.PathOf("home/recovery"));
        File.WriteAllText(bench.PathOf("home/recovery"), "");
        bench.Start();
        Add(1);
        Assert.Equal(1, RestartAndRecover().Edits);
    }

    public void Dispose() => bench.Dispose();

    private string[] LogFiles() => [.. Kept.Where(file => file.EndsWith(".edits", StringComparison.Ordinal))];

    private Recovered RestartAndRecover()
    {
        bench.Restart();
        return bench.Host.Recover(bench.ModelPath);
    }

    private void Add(int steps)
    {
        for (var step = 0; step < steps; step++)
        {
            bench.Write(model => model.Add(new Point(Point3d.Origin)));
        }
    }
}
