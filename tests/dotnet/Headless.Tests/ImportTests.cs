using System.Drawing;
using Rhino;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>Imported objects look as they did, in a model whose tables are numbered otherwise.</summary>
public sealed class ImportTests
{
    [Fact]
    public void Materials_linetypes_print_widths_and_hatches_come_through_recovery_and_a_second_import_adds_no_pattern()
    {
        using var bench = new Workbench(path => WriteDrawing(path, UnitSystem.Millimeters, dash: 7, layerName: "Ours"));
        WriteDrawing(bench.PathOf("theirs.3dm"), UnitSystem.Meters, dash: 3, layerName: "Theirs");
        bench.Write(model => Import(model, bench.PathOf("theirs.3dm")), keep: false);
        bench.Write(model => Import(model, bench.PathOf("theirs.3dm")));
        bench.Write(model => Import(model, bench.PathOf("theirs.3dm")));
        bench.Restart();
        bench.Host.Recover(bench.ModelPath);

        using var saved = bench.SaveAndRead();
        var layer = saved.AllLayers.Single(layer => layer.Name == "Theirs");
        var linetype = saved.AllLinetypes.FindIndex(layer.LinetypeIndex);
        Assert.Equal((0.35, Color.Blue.ToArgb(), "B1"), (layer.PlotWeight, layer.PlotColor.ToArgb(), layer.GetUserString("Code")));
        Assert.Equal(("Dashed 01", 4), (linetype.Name, linetype.PatternLength));
        Assert.Equal("Theirs paint", saved.AllMaterials.FindIndex(layer.RenderMaterialIndex).Name);
        Assert.Equal((2, 2), (saved.AllLinetypes.Count, saved.AllHatchPatterns.Count));

        var item = saved.Objects.First(item => item.Attributes.LayerIndex == layer.Index && item.Geometry is Hatch);
        var (hatch, pattern) = ((Hatch)item.Geometry, saved.AllHatchPatterns.FindIndex(((Hatch)item.Geometry).PatternIndex));
        Assert.Equal((linetype.Index, 0.7), (item.Attributes.LinetypeIndex, item.Attributes.PlotWeight));
        Assert.Equal((3, pattern.Index), (pattern.HatchLineAt(0).Offset.Y, layer.GetCustomSectionStyle().HatchIndex));
        Figures.Near(2000, hatch.PatternScale);
        Figures.Near(1e6, Measure.Area(hatch).Amount);

        var text = bench.Model.Objects.Where(item => item.Layer.Name == "Theirs").Select(item => item.Geometry).OfType<TextEntity>().Last();
        Figures.Near(250, text.TextHeight * text.DimensionScale);
        Figures.Near(new Point3d(1000, 2000, 0), text.Plane.Origin);
    }

    [Theory]
    [MemberData(nameof(ReplayTests.Samples), MemberType = typeof(ReplayTests))]
    public void Objects_of_real_files_keep_their_look(string sample)
    {
        using var source = Workbench.OnSample(sample);
        using var target = new Workbench();
        target.Write(model => model.UpdateLayer(model.CurrentLayer with { Name = "Unrelated" }));
        Imported imported = new([], []);
        target.Write(model => imported = Import(model, source.ModelPath));
        using var saved = target.SaveAndRead();
        using var original = source.SaveAndRead();
        var (ours, theirs) = (OpenNurbs.ObjectsOf(saved), OpenNurbs.ObjectsOf(original));
        var brought = source.Model.Objects.Where(item => !item.IsOnLayout && item.StoredGeometry is not ClippingPlaneSurface).ToList();
        List<string> before = [.. brought.Select(item => Look(theirs[item.Id], original))];
        Assert.Equal(brought.Count, imported.Ids.Count + imported.Skipped.Count(item => !item.NeedsRhino));
        Assert.All(imported.Ids, id => Assert.True(before.Remove(Look(ours[id], saved)), Look(ours[id], saved)));
    }

    private static Imported Import(HeadlessModel model, string path) =>
        new ModelImporter(model).Import(path, FileFormat.Rhino, units: null);

    private static string Look(File3dmObject item, File3dm file)
    {
        var (own, layer) = (item.Attributes, file.AllLayers.FindIndex(item.Attributes.LayerIndex));
        object? MaterialAt(int index) => index >= 0 && file.AllMaterials.FindIndex(index) is { } material
            ? (material.Name, material.DiffuseColor, material.GetTextures().Length)
            : null;
        string? LinetypeAt(int index) => index < 0 ? null : file.AllLinetypes.FindIndex(index).Name;
        string? PatternAt(int? index) => index >= 0 ? file.AllHatchPatterns.FindIndex(index.Value).Name : null;
        object?[] parts =
        [
            layer.FullPath, layer.PlotWeight, MaterialAt(layer.RenderMaterialIndex), LinetypeAt(layer.LinetypeIndex),
            PatternAt(layer.GetCustomSectionStyle()?.HatchIndex), own.PlotWeight, MaterialAt(own.MaterialIndex),
            LinetypeAt(own.LinetypeIndex), PatternAt((item.Geometry as Hatch)?.PatternIndex),
            PatternAt(own.GetCustomSectionStyle()?.HatchIndex),
        ];
        return string.Join('|', parts);
    }

    private static void WriteDrawing(string path, UnitSystem units, double dash, string layerName)
    {
        using var file = new File3dm();
        file.Settings.ModelUnitSystem = units;
        var linetype = new Linetype { Name = "Dashed" };
        linetype.AppendSegment(dash, isSolid: true);
        linetype.AppendSegment(1, isSolid: false);
        file.AllLinetypes.Add(linetype);
        var pattern = new HatchPattern { Name = "Brick", FillType = HatchPatternFillType.Lines };
        pattern.AddHatchLine(new() { Offset = new(0, dash) });
        file.AllHatchPatterns.Add(pattern);
        file.AllMaterials.AddMaterial(new() { Name = $"{layerName} paint" });

        var layer = file.AllLayers.FindIndex(file.AllLayers.AddLayer(layerName, Color.Red));
        (layer.PlotWeight, layer.PlotColor, layer.LinetypeIndex, layer.RenderMaterialIndex) = (0.35, Color.Blue, 0, 0);
        layer.SetUserString("Code", "B1");
        layer.SetCustomSectionStyle(new() { HatchIndex = 0 });
        var hatch = Hatch.Create(Plane.WorldXY, Figures.Square(0, 1), [], 0, 0, 2);
        file.Objects.AddHatch(hatch, new() { LinetypeIndex = 0, PlotWeight = 0.7 });

        var style = new DimensionStyle { Name = "Notes", Id = Guid.NewGuid(), TextHeight = 0.25 };
        style.ClearAllFieldOverrides();
        file.AllDimStyles.Add(style);
        var text = TextEntity.Create("Hall", new(new(1, 2, 0), Vector3d.ZAxis), style, false, 0, 0);
        OpenNurbs.Add(file, new(null!, text, new() { ObjectId = Guid.NewGuid() }));
        Assert.True(file.Write(path, 8));
    }
}
