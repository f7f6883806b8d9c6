using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>Deleting from a table shifts the indexes in a saved file, and every reference must follow.</summary>
public sealed class TableEditTests
{
    private static readonly string[] Entries = ["A", "B", "C"];

    private static readonly string[] Expected =
    [
        "block A holds 2 Point on Default", "block B holds 1 Brep on Kept", "group A", "group C", "layer Default is plain",
        "layer Kept is C", "material A", "material C", "object A shows block B, in A, of A", "object C shows block A, in C, of C",
    ];

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void Edits_reach_the_file_survive_a_crash_and_are_undone(bool comeFromFile)
    {
        using var maker = new Workbench();
        maker.Write(Fill);
        using var bench = new Workbench(comeFromFile ? path => maker.Document.Save(path, asCopy: true) : null);
        if (!comeFromFile)
        {
            bench.Write(Fill);
        }

        var before = Contents(bench);
        bench.Write(Tidy, keep: false);
        Assert.Equal(before, Contents(bench));
        bench.Write(Tidy);
        Assert.Equal(Expected, Contents(bench));

        bench.Restart();
        bench.Host.Recover(bench.ModelPath);
        Assert.Equal(Expected, Contents(bench));
        Assert.True(bench.Document.Undo());
        Assert.Equal(before, Contents(bench));
    }

    [Fact]
    public void A_redefined_block_keeps_its_user_text_and_link()
    {
        using var bench = new Workbench(path =>
        {
            using var file = new File3dm();
            file.AllInstanceDefinitions.Add("Door", "Oak", "door.pdf", "Sheet", Point3d.Origin, [new Point(Point3d.Origin)], [new()]);
            file.AllInstanceDefinitions.First().SetUserString("Maker", "Zoë");
            file.Write(path, 8);
        });
        bench.Write(model => model.Tables.RedefineBlock(model.Blocks[0].Id, [(new Point(new(1, 2, 3)), model.NewAttributes())]));
        using var saved = bench.SaveAndRead();
        var door = saved.AllInstanceDefinitions.Single();
        Assert.Equal(("Door", "Oak", "door.pdf", "Zoë"), (door.Name, door.Description, door.Url, door.GetUserString("Maker")));
        Assert.Single(saved.Objects);
    }

    [Fact]
    public void A_layer_under_a_newer_one_stays_there_through_saves_and_exports()
    {
        using var maker = new Workbench();
        maker.Write(model =>
        {
            var (first, second) = (model.AddLayer("Walls"), model.AddLayer("Also walls"));
            model.Add(new Point(Point3d.Origin), layer: "Walls");
            model.UpdateLayer(first with { ParentId = model.AddLayer("East").Id });
            var west = model.UpdateLayer(model.AddLayer("West") with { Visible = false });
            model.UpdateLayer(second with { Name = "Walls", ParentId = west.Id });
        });
        using var once = new Workbench(path => maker.Document.Save(path, asCopy: true));
        using var twice = new Workbench(path => once.Document.Save(path, asCopy: true));
        Assert.Equal(
            [("Default", true), ("East::Walls", true), ("West::Walls", false), ("East", true), ("West", false)],
            twice.Model.Layers.Select(layer => (layer.FullPath, layer.IsShown)));
        Assert.True(twice.Model.Layers.Get("West::Walls").Visible);

        using var exported = new Workbench(path =>
        {
            twice.Document.Save(path, asCopy: true);
            ModelSubset.Cut(path, SourceFile.NewestVersion, twice.Model.Objects);
        });
        Assert.Equal("East::Walls", exported.Model.Objects.Single().Layer.FullPath);
    }

    private static void Fill(HeadlessModel model)
    {
        var old = model.AddLayer("Old");
        model.AddLayer("Kept");
        foreach (var name in Entries)
        {
            var block = model.AddBlock(name, "", [(new Sphere(Point3d.Origin, 1).ToBrep(), new() { LayerIndex = old.Index })]);
            var attributes = model.NewAttributes(name);
            attributes.MaterialIndex = model.Tables.AddMaterial(new() { Name = name });
            attributes.MaterialSource = ObjectMaterialSource.MaterialFromObject;
            attributes.AddToGroup(model.Tables.AddGroup(name));
            model.Add(new InstanceReferenceGeometry(block.Id, Transform.Identity), attributes);
        }
    }

    private static void Tidy(HeadlessModel model)
    {
        var (tables, blocks) = (model.Tables, model.Blocks);
        model.Delete(model.Get("B").Id);
        tables.DeleteBlock(blocks[1].Id);
        tables.DeleteGroup(1);
        tables.DeleteMaterial(1);
        tables.RenameBlock(blocks[0].Id, "B", "");
        tables.RenameBlock(blocks[2].Id, "A", "");
        tables.RedefineBlock(blocks[2].Id, [(new Point(Point3d.Origin), new()), (new Point(new(1, 0, 0)), new())]);
        model.Replace(model.Get("C").Id, new InstanceReferenceGeometry(blocks[2].Id, Transform.Translation(1, 0, 0)));
        model.UpdateLayer(model.Layers.Get("Kept") with { MaterialIndex = 2 });
        model.MapLayers([("Old", "Kept")]);
    }

    private static List<string> Contents(Workbench bench)
    {
        using var file = bench.SaveAndRead();
        string Material(int index) => index < 0 ? "plain" : file.AllMaterials.FindIndex(index).Name;
        string Holds(List<File3dmObject> members) =>
            $"{members.Count} {members[0].Geometry.ObjectType} on {file.AllLayers.FindIndex(members[0].Attributes.LayerIndex).Name}";
        string Shows(File3dmObject item) =>
            $"{file.AllInstanceDefinitions.FindId(((InstanceReferenceGeometry)item.Geometry).ParentIdefId).Name}, "
            + $"in {file.AllGroups.FindIndex(item.Attributes.GetGroupList().Single()).Name}, of {Material(item.Attributes.MaterialIndex)}";
        var memberIds = file.AllInstanceDefinitions.SelectMany(block => block.GetObjectIds()).ToHashSet();
        List<string> lines =
        [
            .. file.AllInstanceDefinitions
                .Select(block => $"block {block.Name} holds {Holds([.. block.GetObjectIds().Select(file.Objects.FindId)])}"),
            .. file.AllGroups.Select(group => $"group {group.Name}"),
            .. file.AllLayers.Select(layer => $"layer {layer.Name} is {Material(layer.RenderMaterialIndex)}"),
            .. file.AllMaterials.Select(material => $"material {material.Name}"),
            .. file.Objects.Where(item => !memberIds.Contains(item.Id)).Select(item => $"object {item.Name} shows block {Shows(item)}"),
        ];
        return [.. lines.Order(StringComparer.Ordinal)];
    }
}
