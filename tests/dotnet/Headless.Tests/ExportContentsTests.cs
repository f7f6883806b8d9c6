using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>What live Rhino's exporters are given. The headless host's own writers are tested end to end.</summary>
public sealed class ExportContentsTests
{
    [Fact]
    public void A_mesh_that_would_crash_an_exporter_is_kept_from_it_and_other_damage_is_named()
    {
        using var bench = new Workbench(WriteDamagedModel);
        bench.Write(model =>
        {
            var contents = new ExportContents(model, null, null, FileFormat.Stl, writer: null);
            Assert.Equal(["box", "broken"], contents.Objects.Select(item => item.Name));
            Assert.Equal([("stray", false), ("broken", true)], contents.Damaged.Select(entry => (model.Get(entry.Id).Name, entry.Partly)));
            Assert.Equal(new Point3d(2, 3, 4), contents.Box.Max);

            var onlyStray = new Where(Name: "stray");
            Figures.Refused(Codes.GeometryFailed, () => _ = new ExportContents(model, null, onlyStray, FileFormat.Dwg, writer: null));
            Assert.Single(new ExportContents(model, null, onlyStray, FileFormat.Rhino, writer: null).Objects);
        });
    }

    private static void WriteDamagedModel(string path)
    {
        var stray = new Mesh();
        stray.Vertices.AddVertices([Point3d.Origin, new Point3d(900, 0, 0), new Point3d(0, 1, 0)]);
        stray.Faces.AddFace(0, 1, 250);
        var broken = Figures.Block(0, 0, 0, 9, 9, 9);
        broken.Loops.Add(BrepLoopType.Inner, broken.Faces[0]);
        using var file = new File3dm();
        file.AllLayers.AddDefaultLayer("Default", System.Drawing.Color.Black);
        (string, GeometryBase)[] shapes = [("box", Figures.Block(0, 0, 0, 2, 3, 4)), ("stray", stray), ("broken", broken)];
        foreach (var (name, shape) in shapes)
        {
            file.Objects.Add(shape, new ObjectAttributes { Name = name });
        }

        Assert.True(file.Write(path, 8));
    }
}
