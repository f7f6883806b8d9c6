using System.Drawing;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;
using Point = Rhino.Geometry.Point;

namespace CadBridge.Headless.Tests;

/// <summary>What the sample models lack: layouts, sublayers, user data, gaps in tables and newer geometry in older files.</summary>
public sealed class SavingTests
{
    private static readonly Point Origin = new(Point3d.Origin);

    [Fact]
    public void An_edited_layout_object_keeps_its_page_group_and_user_data()
    {
        var (page, id) = (Guid.NewGuid(), Guid.Empty);
        using var bench = new Workbench(FileOf(7, file =>
        {
            var attributes = new ObjectAttributes { Space = ActiveSpace.PageSpace, ViewportId = page };
            attributes.AddToGroup(file.AllGroups.AddGroup());
            attributes.SetUserString("Sheet", "12");
            var line = new LineCurve(Point3d.Origin, new Point3d(1, 0, 0));
            line.SetUserString("Role", "Border");
            id = file.Objects.AddCurve(line, attributes);
            file.Notes = new() { Notes = "Issued for tender" };
            file.Strings.SetString("Project", "Client", "Zoë");
        }));
        bench.Write(model =>
        {
            model.Transform(id, Transform.Translation(5, 0, 0));
            model.Edit(id, attributes => attributes.Name = "Frame");
        });

        using var saved = bench.SaveAndRead();
        var (geometry, back) = (saved.Objects.FindId(id).Geometry, saved.Objects.FindId(id).Attributes);
        Assert.Equal((ActiveSpace.PageSpace, page, 1, "12"), (back.Space, back.ViewportId, back.GroupCount, back.GetUserString("Sheet")));
        Assert.Equal((5, "Border"), (((Curve)geometry).PointAtStart.X, geometry.GetUserString("Role")));
        Assert.Equal(
            (70, "Issued for tender", "Zoë"), (saved.ArchiveVersion, saved.Notes.Notes, saved.Strings.GetValue("Project", "Client")));
    }

    [Fact]
    public void Hiding_a_parent_hides_its_sublayers_and_keeps_their_own_settings()
    {
        using var bench = new Workbench();
        bench.Write(model =>
        {
            model.EnsureLayer("Site::Trees");
            model.UpdateLayer(model.EnsureLayer("Site::Survey") with { Visible = false, Locked = true });
            model.UpdateLayer(model.Layers.Get("Site") with { Visible = false, Locked = true });
        });
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);
        Assert.All(bench.Model.Layers.Skip(1), layer => Assert.Equal((false, false), (layer.IsShown, layer.IsEditable)));

        bench.Write(model => model.UpdateLayer(model.Layers.Get("Site") with { Visible = true, Locked = false }));
        using var again = bench.SaveAndRead();
        Assert.Equal(
            [("Site", true, false), ("Trees", true, false), ("Survey", false, true)],
            again.AllLayers.Skip(1).Select(layer => (layer.Name, layer.IsVisible, layer.IsLocked)));
    }

    [Fact]
    public void A_new_block_keeps_its_ids_through_every_save()
    {
        using var bench = new Workbench();
        ModelBlock block = null!;
        bench.Write(model =>
        {
            block = model.AddBlock(
                "Tree", "", [(new Sphere(Point3d.Origin, 2).ToBrep(), model.NewAttributes(layer: model.AddLayer("Planting").Name))]);
            model.Add(new InstanceReferenceGeometry(block.Id, Transform.Translation(10, 0, 0)));
        });
        GC.Collect();
        GC.WaitForPendingFinalizers();
        bench.Document.Save();
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);

        var member = Assert.Single(bench.Model.FindBlock(block.Id)!.Members);
        Assert.Equal((block.Members[0].Id, "Planting"), (member.Id, member.Layer.Name));
        Assert.Equal(new BoundingBox(8, -2, -2, 12, 2, 2), Assert.Single(bench.Model.Objects).BoundingBox);
    }

    [Theory]
    [InlineData(5)]
    [InlineData(6)]
    public void A_SubD_survives_in_an_older_file_and_any_change_of_version_is_reported(int version)
    {
        using var sample = Workbench.OnSample("v6_rhino_subd_logo.3dm");
        using var bench = new Workbench(FileOf(version, _ => { }));
        bench.Write(model => model.Add(sample.Model.Objects.First(item => item.Kind == "SUBD").Geometry));

        var result = bench.Document.Save(bench.ModelPath, asCopy: false);
        using var saved = File3dm.Read(bench.ModelPath);
        Assert.IsType<SubD>(Assert.Single(saved.Objects).Geometry);
        Assert.Equal((result.Version * 10, result.Version != version), (saved.ArchiveVersion, result.Note is not null));
    }

    [Fact]
    public void A_part_of_a_brep_is_stored_as_geometry_of_its_own()
    {
        using var bench = new Workbench();
        using (var box = new BoundingBox(0, 0, 0, 1, 2, 3).ToBrep())
        {
            bench.Write(model => Array.ForEach<GeometryBase>([box.Faces[0], box.Edges[0], box.Vertices[0]], part => model.Add(part)));
            Assert.Throws<CadException>(() => bench.Write(model => model.Add(box.Loops[0])));
        }

        using var saved = bench.SaveAndRead();
        Assert.Equal(["BREP", "LINE", "POINT"], saved.Objects.Select(item => Kinds.Of(item.Geometry)));
    }

    [Fact]
    public void Text_in_any_script_comes_back_whole()
    {
        const string Text = "𠮷田 Säule 🏛";
        using var bench = new Workbench();
        bench.Write(model =>
        {
            model.Edit(model.Add(Origin, Text, model.AddLayer(Text).Name), attributes => attributes.SetUserString(Text, Text));
            model.SetUserText(Text, Text);
        });
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);

        var item = bench.Model.Get(Text);
        Assert.Equal((Text, Text, Text), (item.Layer.Name, item.UserText[Text], bench.Model.UserText[Text]));
    }

    [Theory]
    [InlineData("(E) Wall")]
    [InlineData("Two\nlines")]
    [InlineData("Wall ")]
    [InlineData("Wall\0 2")]
    public void A_name_that_a_file_would_not_keep_is_refused(string name)
    {
        using var bench = new Workbench();
        Assert.Throws<CadException>(() => bench.Write(model => model.Add(Origin, name)));
        Assert.Throws<CadException>(() => bench.Write(model => model.AddLayer(name)));
    }

    [Fact]
    public void What_a_script_is_handed_cannot_change_the_model()
    {
        using var bench = new Workbench();
        var (given, id) = (new Point(Point3d.Origin), Guid.Empty);
        bench.Write(model => id = model.Add(given, "Mark"));
        given.Translate(1, 0, 0);
        bench.Model.Get(id).Geometry.Translate(1, 0, 0);
        bench.Model.Get(id).Attributes.Name = "Other";

        using var saved = bench.SaveAndRead();
        var back = Assert.Single(saved.Objects);
        Assert.Equal((Point3d.Origin, "Mark"), (((Point)back.Geometry).Location, back.Attributes.Name));
        Assert.Throws<InvalidOperationException>(() => bench.Model.Delete(id));
    }

    [Fact]
    public void History_is_bounded_and_work_older_than_it_still_counts_as_unsaved()
    {
        using var bench = new Workbench();
        for (var step = 0; step < ChangeLog.MaxSteps + 3; step++)
        {
            bench.Write(model => model.Add(Origin));
        }

        Assert.Equal(ChangeLog.MaxSteps, Enumerable.Range(0, 2000).Count(_ => bench.Document.Undo()));
        Assert.Equal((3, true), (bench.Model.ObjectCount, bench.Document.HasUnsavedChanges));
    }

    [Theory]
    [InlineData(5)]
    [InlineData(8)]
    public void The_current_layer_is_saved_as_an_index_and_as_an_id(int version)
    {
        using var bench = new Workbench(FileOf(version, file => file.AllLayers.AddLayer("Gone", Color.Red)));
        bench.Write(model =>
        {
            model.CurrentLayer = model.EnsureLayer("Site::Trees");
            model.DeleteLayer(model.Layers.Get("Gone"));
        });
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);
        Assert.Equal("Site::Trees", bench.Model.CurrentLayer.FullPath);

        // openNURBS checks the CRC of the settings, and writes the id again only if it has read it.
        using var saved = File3dm.ReadWithLog(bench.ModelPath, out var log);
        var trees = saved.AllLayers.Single(layer => layer.Name == "Trees");
        Assert.Equal(("", (trees.Index, trees.Id)), (log, ArchiveOutline.Read(bench.ModelPath)!.CurrentLayer));
        saved.Write(bench.PathOf("again.3dm"), 8);
        Assert.Equal(trees.Id, ArchiveOutline.Read(bench.PathOf("again.3dm"))!.CurrentLayer.Id);
    }

    [Fact]
    public void An_upgrade_keeps_the_current_layer_and_tells_of_plug_in_data_that_it_drops()
    {
        using var bench = Workbench.OnSample("v2_MatchSrf.3dm");
        Assert.Contains("plug-ins", bench.Document.Save(bench.ModelPath, asCopy: false).Note, StringComparison.Ordinal);
        Assert.Equal(8, ArchiveOutline.Read(bench.ModelPath)!.CurrentLayer.Index);
    }

    [Fact]
    public void A_file_that_Rhino_has_open_is_not_replaced_through_a_link()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Making a link takes a privilege on Windows.");
        using var bench = new Workbench(FileOf(8, _ => { }));
        bench.Document.Open(File.CreateSymbolicLink(bench.PathOf("link.3dm"), bench.ModelPath).FullName);
        File.WriteAllText($"{bench.ModelPath}.rhl", "");
        Assert.Equal(Codes.DrawingReadOnly, Assert.Throws<CadException>(bench.Document.Save).Code);
    }

    [Fact]
    public void A_model_too_large_to_write_in_memory_gives_the_same_outline()
    {
        using var bench = new Workbench(FileOf(7, file => file.Objects.AddPoint(1, 2, 3)));
        bench.Write(model => model.Add(Origin, layer: (model.CurrentLayer = model.AddLayer("Marks")).Name));
        var saved = ModelWriter.Write(bench.Model, bench.ModelPath, maxBytesInMemory: 0);
        var outline = ArchiveOutline.Read(bench.ModelPath)!;
        Assert.Equal((7, 2, 2, 1), (saved.Version, outline.ObjectCount, outline.LayerCount, outline.CurrentLayer.Index));
    }

    private static Action<string> FileOf(int version, Action<File3dm> fill) => path =>
    {
        using var file = new File3dm();
        file.AllLayers.AddDefaultLayer("Default", Color.Black);
        fill(file);
        Assert.True(file.Write(path, version));
    };
}
