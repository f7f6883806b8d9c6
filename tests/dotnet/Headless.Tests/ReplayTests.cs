using System.Drawing;
using Rhino;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>Every kind of edit, on every kind of object in real files, saves the same after a recovery as before it.</summary>
public sealed class ReplayTests
{
    public static TheoryData<string> Samples { get; } = [.. SampleTests.Samples.Select(row => row.Data.Item1)];

    [Theory]
    [MemberData(nameof(Samples))]
    public void A_recovered_model_saves_as_the_one_that_was_lost(string sample)
    {
        using var bench = Workbench.OnSample(sample);
        RequireSameAfterRecovery(bench);
    }

    // openNURBS makes styles and ids of its own as it reads such a file, and they differ at each reading.
    [Fact]
    public void So_does_a_version_5_file_with_text_and_dimensions()
    {
        using var sample = Workbench.OnSample("V6_annotation.3dm");
        using var bench = new Workbench(path => sample.Model.Original.Write(path, 5));
        RequireSameAfterRecovery(bench);
    }

    [Fact]
    public void So_does_a_new_model()
    {
        using var bench = new Workbench();
        bench.Write(model => Array.ForEach([1, 2, 3], radius => model.Add(new Sphere(Point3d.Origin, radius).ToBrep())));
        RequireSameAfterRecovery(bench);
    }

    private static void RequireSameAfterRecovery(Workbench bench)
    {
        bench.Write(EditTables);
        bench.Document.Save();
        bench.Write(EditObjects);
        bench.Write(model => model.Rescale(0.0254));
        bench.Write(model => model.Delete(model.Objects[0].Id));
        using var before = bench.SaveAndRead();
        var current = bench.Model.CurrentLayer.FullPath;

        bench.Restart();
        bench.Host.Recover(bench.ModelPath);
        using var after = bench.SaveAndRead();
        Assert.Equal(Contents(before), Contents(after));
        Assert.Equal(current, bench.Model.CurrentLayer.FullPath);
    }

    private static void EditTables(HeadlessModel model)
    {
        model.Layers.ToList().ForEach(layer => model.UpdateLayer(layer with { Locked = false, Color = Color.Teal }));
        var gone = model.AddLayer("Gone");
        model.CurrentLayer = model.AddLayer("Süd 🏛", Color.Red, model.CurrentLayer);
        model.DeleteLayer(gone);
        (model.Units, model.Tolerance) = (UnitSystem.Feet, 0.0125);
        model.SetUserText("Client", "Zoë");
        model.Tables.AddGroup("Trees");
        model.Tables.AddMaterial(new() { Name = "Oak", DiffuseColor = Color.Brown, Id = Guid.NewGuid() });
        model.Tables.AddStyle(new() { Name = "Large", TextHeight = 7, Id = Guid.NewGuid() });
    }

    private static void EditObjects(HeadlessModel model)
    {
        var originals = model.Objects;
        foreach (var item in originals)
        {
            model.Edit(item.Id, attributes => attributes.Mode = ObjectMode.Normal);
            model.Edit(item.Id, attributes =>
            {
                (attributes.LayerIndex, attributes.MaterialIndex) = (model.CurrentLayer.Index, model.Tables.MaterialCount - 1);
                attributes.AddToGroup(model.Tables.Groups.Count - 1);
                attributes.SetUserString("Phase", "2");
            });
            model.Transform(item.Id, Transform.Rotation(0.3, new Point3d(1, 2, 0)));
        }

        var valid = model.Objects.Where(item => item.StoredGeometry.IsValid).ToList();
        valid.ForEach(item => model.Add(item.Geometry, item.Attributes));
        model.Replace(originals[0].Id, valid[^1].Geometry);
        var block = model.AddBlock("Copy", "Of three", [.. valid.Take(3).Select(item => (item.Geometry, item.Attributes))]);
        model.Add(new InstanceReferenceGeometry(block.Id, Transform.Translation(5, 6, 7)));
        model.Delete(originals[^1].Id);
    }

    // Leaves out the ids of what the file came with, which an old file does not keep.
    private static List<string> Contents(File3dm file) =>
    [
        $"{file.Settings.ModelUnitSystem} {file.Settings.ModelAbsoluteTolerance} {file.Strings.GetValue("Client")}",
        .. file.AllLayers.Select(layer => $"{layer.FullPath} {layer.Color} {layer.IsVisible} {layer.IsLocked}"),
        .. file.AllGroups.Select(group => group.Name),
        .. file.AllMaterials.Select(material => $"{material.Name} {material.DiffuseColor}"),
        .. file.AllDimStyles.Select(style => $"{style.Name} {style.TextHeight}"),
        .. file.AllInstanceDefinitions.Select(block => $"{block.Name} {block.Description} {block.GetObjectIds().Length}"),
        .. file.Objects.SelectMany(item => new[] { Describe(item.Geometry, file), WithoutId(item.Attributes) }),
    ];

    private static string Describe(GeometryBase geometry, File3dm file) => geometry switch
    {
        AnnotationBase note when file.AllDimStyles.FindId(note.DimensionStyleId) is var style =>
            $"{note.Plane} {note.RichText} {style?.Name} {note.HasPropertyOverrides} {note.GetDimensionStyle(style ?? new()).TextHeight}",
        InstanceReferenceGeometry instance => $"{file.AllInstanceDefinitions.FindId(instance.ParentIdefId).Name} {instance.Xform}",
        Hatch hatch => $"{hatch.PatternIndex} {Sha256Text.Of(hatch.ToJSON(new()))}",

        // In single precision, since a symmetric SubD works out its other half anew, to within the last digit.
        SubD subD when Mesh.CreateFromSubDControlNet(subD) is var net =>
            $"{string.Join(' ', net.Vertices.ToFloatArray())} {string.Join(' ', net.Faces.ToIntArray(asTriangles: false))}",
        Light light => $"{light.Location} {light.Direction} {light.Intensity}",
        _ => $"{geometry.GetType().Name} {Sha256Text.Of(geometry.ToJSON(new()))}",
    };

    private static string WithoutId(ObjectAttributes attributes)
    {
        var copy = attributes.Duplicate();
        copy.ObjectId = Guid.Empty;
        int?[] indexes = [copy.LayerIndex, copy.MaterialIndex, copy.LinetypeIndex, copy.GetCustomSectionStyle()?.HatchIndex];
        return $"{string.Join(',', indexes)} {string.Join(',', copy.GetGroupList() ?? [])} {Sha256Text.Of(copy.ToJSON(new()))}";
    }
}
