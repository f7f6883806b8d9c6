using System.Drawing;
using System.Text;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>What travels with objects into and out of a file, and what does not.</summary>
public sealed class ExchangeTests
{
    private const string PicturePath = @"P:\Projects\Maps\brick.png";
    private const string OtherPicturePath = @"P:\Projects\Maps\secret.png";

    private static readonly Guid TextureId = Guid.NewGuid();

    [Theory]
    [InlineData(5)]
    [InlineData(8)]
    public void An_export_holds_what_its_objects_use_and_nothing_else(int version)
    {
        using var bench = new Workbench(path => WriteProject(path, version));
        var path = Export(bench, item => item.Name == "Wanted");
        Assert.True(Holds(bench.ModelPath, "secret"));
        Assert.False(Holds(path, "secret"));

        using var file = File3dm.ReadWithLog(path, out var log);
        var member = file.Objects.Single(item => item.Attributes.IsInstanceDefinitionObject).Attributes;
        var layer = file.AllLayers.FindIndex(member.LayerIndex);
        Assert.Equal(
            ("", 2, Rhino.UnitSystem.Feet, "Site::Walls", "Stone", "Brick", "Fence"),
            (log,
                file.Objects.Count,
                file.Settings.ModelUnitSystem,
                layer.FullPath,
                file.AllMaterials.FindIndex(layer.RenderMaterialIndex).Name,
                file.AllMaterials.FindIndex(member.MaterialIndex).Name,
                file.AllLinetypes.FindIndex(member.LinetypeIndex).Name));
        Assert.True(Holds(path, PicturePath));
    }

    [Fact]
    public void An_export_of_a_model_with_unsaved_edits_holds_what_its_objects_use_now()
    {
        using var source = new Workbench(path => WriteProject(path, 8));
        using var bench = new Workbench();
        bench.Write(model =>
        {
            var (gone, unused) = (model.AddLayer("Gone"), model.Tables.AddMaterial(new() { Name = "Gone" }));
            Import(model, source.ModelPath);
            model.Add(new Rhino.Geometry.Point(Point3d.Origin), "secret point");
            model.DeleteLayer(gone);
            model.Tables.DeleteMaterial(unused);
        });
        var path = Export(bench, item => item.Name == "Wanted");
        Assert.False(Holds(path, "secret"));
        using var file = File3dm.Read(path);
        Assert.Equal(["Brick", "Stone"], file.AllMaterials.Select(material => material.Name).Order());
    }

    [Fact]
    public void An_export_has_no_preview_picture_and_no_data_of_plug_ins()
    {
        uint[] previews = [0x20008023, 0x20008025];
        using var bench = Workbench.OnSample("v5_extrusions.3dm");
        (bool, int) Extras(string path) => ArchiveChunks.Read(path, archive => (
            archive.Inside(ArchiveChunks.PropertiesTable).Any(record => previews.Contains(record.Code)),
            archive.Tables.Count(table => archive.PlugInOf(table) is not null && !RenderData.IsIn(archive, table))));
        Assert.True(Extras(bench.ModelPath) is (true, > 0));
        Assert.Equal((false, 0), Extras(Export(bench, item => item == bench.Model.Objects[0])));
    }

    [Theory]
    [MemberData(nameof(ReplayTests.Samples), MemberType = typeof(ReplayTests))]
    public void Exported_objects_of_real_files_look_as_they_did(string sample)
    {
        using var bench = Workbench.OnSample(sample);
        var chosen = bench.Model.Objects.Where((_, place) => place % 2 == 0).ToHashSet();
        using var whole = bench.SaveAndRead();
        using var part = File3dm.Read(Export(bench, chosen.Contains));
        var originals = OpenNurbs.ObjectsOf(whole);
        Assert.Equal(chosen.Count, part.Objects.Count(item => !item.Attributes.IsInstanceDefinitionObject));
        Assert.All(part.Objects, item => Assert.Equal(Look(originals[item.Id], whole), Look(item, part)));
    }

    [Fact]
    public void A_texture_that_an_object_names_brings_its_picture_through_export_import_and_recovery()
    {
        using var source = new Workbench(WriteDecal);
        var exported = Export(source, _ => true);
        Assert.Equal([PicturePath], EmbeddedPaths(exported));

        using var target = new Workbench();
        target.Write(model => Import(model, source.ModelPath));
        target.Write(model => Import(model, exported));
        target.Restart();
        target.Host.Recover(target.ModelPath);
        target.Document.Save();
        Assert.Equal([PicturePath], EmbeddedPaths(target.ModelPath));

        using var saved = File3dm.Read(target.ModelPath);
        Assert.Equal(TextureId, Assert.Single(saved.RenderTextures).Id);
        Assert.Equal(2, saved.Objects.Count);
        Assert.True(Assert.Single(saved.EmbeddedFiles).SaveToFile(target.PathOf("picture.png")));
        Assert.Equal(PictureOf(PicturePath), File.ReadAllBytes(target.PathOf("picture.png")));
    }

    [Fact]
    public void A_save_keeps_the_Windows_paths_of_embedded_files()
    {
        using var bench = new Workbench(WriteDecal);
        bench.Document.Save();
        Assert.Equal([PicturePath, OtherPicturePath], EmbeddedPaths(bench.ModelPath));
    }

    [Fact]
    public void A_save_keeps_the_drive_of_every_path_in_an_old_file()
    {
        using var bench = Workbench.OnSample("v4_example_file.3dm");
        bench.Document.Save();
        using var saved = File3dm.ReadWithLog(bench.ModelPath, out var log);
        Assert.Equal("", log);
        Assert.Equal(
            (true, false), (Holds(bench.ModelPath, @"C:\Documents and Settings\"), Holds(bench.ModelPath, "/Documents and Settings/")));
    }

    [Fact]
    public void An_import_leaves_out_what_is_not_valid_and_names_it()
    {
        using var broken = new Mesh();
        broken.Vertices.AddVertices([Point3d.Origin, new Point3d(1, 0, 0), new Point3d(0, 1, 0)]);
        broken.Faces.AddFace(0, 1, 2);
        broken.Faces.AddFace(0, 1, 900_000);
        using var source = new File3dm();
        source.Settings.ModelUnitSystem = Rhino.UnitSystem.Meters;
        source.AllLayers.AddDefaultLayer("Scan", Color.Black);
        source.Objects.AddMesh(broken, new() { Name = "Ground" });
        source.Objects.AddPoint(1, 2, 3);
        var block = source.AllInstanceDefinitions.Add("Rock", "", Point3d.Origin, broken, new());
        source.Objects.AddInstanceObject(block, Transform.Identity, new() { Name = "Boulder" });

        using var bench = new Workbench();
        Assert.True(source.Write(bench.PathOf("scan.3dm"), 8));
        bench.Write(model =>
        {
            var (ids, skipped) = Import(model, bench.PathOf("scan.3dm"));
            Assert.Equal(new(1000, 2000, 3000), model.Get(Assert.Single(ids)).BoundingBox.Min);
            Assert.Collection(
                skipped,
                item => Assert.Matches("^MESH \"Ground\".* Scan .*vertex ind", $"{item.Object} {item.Layer} {item.Reason}"),
                item => Assert.Contains("in the block \"Rock\"", item.Object, StringComparison.Ordinal),
                item => Assert.Contains("Boulder", item.Object, StringComparison.Ordinal));
        });
    }

    private static Imported Import(HeadlessModel model, string path) =>
        new ModelImporter(model).Import(path, FileFormat.Rhino, units: null);

    /// <summary>By the headless host's way, which must give the same file as live Rhino's way of cutting down a saved copy.</summary>
    private static string Export(Workbench bench, Func<ModelObject, bool> isChosen)
    {
        var (direct, cut) = (bench.PathOf("export.3dm"), bench.PathOf("cut.3dm"));
        List<ModelObject> chosen = [.. bench.Model.Objects.Where(isChosen)];
        var version = bench.Document.WriteSubset(direct, version: null, chosen);
        bench.Document.Save(cut, asCopy: true);
        ModelSubset.Cut(cut, version, chosen);
        Assert.Equal(Inventory(cut), Inventory(direct));
        Assert.Equal(Holds(cut, "secret"), Holds(direct, "secret"));
        return direct;
    }

    private static List<string> Inventory(string path)
    {
        using var file = File3dm.Read(path).WithParentsFrom(path);
        var entries = file.AllLayers.Concat<ModelComponent>(file.AllMaterials).Concat(file.AllLinetypes).Concat(file.AllGroups)
            .Concat(file.AllHatchPatterns).Concat(file.AllDimStyles).Concat(file.AllInstanceDefinitions);
        return
        [
            .. file.Objects.Select(item => $"{item.Id} {item.Geometry.GetBoundingBox(false)} {Look(item, file)}"),
            .. entries.Select(entry => $"{entry.ComponentType} {entry.Name}"),
            .. ArchiveChunks.Read(path, Asset.AllIn).Select(asset => asset.Name.ToString()),
            .. ArchiveChunks.Read(path, archive => archive.Tables.Select(table => table.Code.ToString("X", null)).ToList()),
        ];
    }

    private static bool Holds(string path, string text) =>
        new[] { Encoding.Unicode, Encoding.UTF8 }.Any(encoding => File.ReadAllBytes(path).AsSpan().IndexOf(encoding.GetBytes(text)) >= 0);

    private static string[] EmbeddedPaths(string path) =>
        [.. ArchiveChunks.Read(path, RenderData.Read)!.Files.Select(file => file.Name.Key)];

    private static string Look(File3dmObject item, File3dm file)
    {
        var (own, layer) = (item.Attributes, file.AllLayers.FindIndex(item.Attributes.LayerIndex));
        Guid? MaterialAt(int index) => index < 0 ? null : file.AllMaterials.FindIndex(index).Id;
        Guid? LinetypeAt(int index) => index < 0 ? null : file.AllLinetypes.FindIndex(index).Id;
        Guid? PatternAt(int? index) => index >= 0 ? file.AllHatchPatterns.FindIndex(index.Value).Id : null;
        var note = item.Geometry as AnnotationBase;
        object?[] parts =
        [
            layer.FullPath, MaterialAt(layer.RenderMaterialIndex), MaterialAt(own.MaterialIndex), LinetypeAt(layer.LinetypeIndex),
            LinetypeAt(own.LinetypeIndex), PatternAt((item.Geometry as Hatch)?.PatternIndex),
            PatternAt(own.GetCustomSectionStyle()?.HatchIndex),
            note?.GetDimensionStyle(file.AllDimStyles.FindId(note.DimensionStyleId)).TextHeight,
            .. (own.GetGroupList() ?? []).Select(index => (object)file.AllGroups.FindIndex(index).Id),
        ];
        return string.Join('|', parts);
    }

    // Everything that the object called Wanted does not need is called secret.
    private static void WriteProject(string path, int version)
    {
        using var file = new File3dm { Notes = new() { Notes = "secret notes" }, StartSectionComments = "secret comment" };
        file.Settings.ModelUnitSystem = Rhino.UnitSystem.Feet;
        file.Settings.ModelUrl = "secret address";
        file.EarthAnchorPoint = new() { Name = "secret site", EarthBasepointLatitude = 1, EarthBasepointLongitude = 2 };
        file.Strings.SetString("Fee", "secret fee");
        file.NamedViews.Add(new() { Name = "secret view" });
        file.Views.Add(new() { Name = "secret viewport" });
        file.AllNamedConstructionPlanes.Add("secret plane", Plane.WorldXY);
        file.AllGroups.FindIndex(file.AllGroups.AddGroup()).Name = "secret group";
        file.AllDimStyles.Add(new() { Name = "secret style" });
        file.AllHatchPatterns.Add(new() { Name = "secret pattern" });
        foreach (var name in new[] { "secret linetype", "Fence" })
        {
            var linetype = new Linetype { Name = name };
            linetype.AppendSegment(1, isSolid: true);
            file.AllLinetypes.Add(linetype);
        }

        Array.ForEach(["secret material", "Stone", "Brick"], name => file.AllMaterials.AddMaterial(new() { Name = name }));
        file.AllMaterials.FindIndex(2).SetBitmapTexture("/Stand-in/for/a/brick.png");
        file.AllLayers.AddDefaultLayer("secret layer", Color.Red);
        var site = file.AllLayers.FindIndex(file.AllLayers.AddLayer("Site", Color.Red));
        var walls = file.AllLayers.FindIndex(file.AllLayers.AddLayer("Walls", Color.Red, site.Id));
        walls.RenderMaterialIndex = 1;

        var line = new LineCurve(Point3d.Origin, new Point3d(1, 0, 0));
        file.AllInstanceDefinitions.Add("secret block", "", Point3d.Origin, line, new() { Name = "secret member" });
        var own = new ObjectAttributes { MaterialSource = ObjectMaterialSource.MaterialFromObject };
        (own.LayerIndex, own.MaterialIndex, own.LinetypeIndex) = (walls.Index, 2, 1);
        var block = file.AllInstanceDefinitions.Add("Wall", "", Point3d.Origin, line, own);
        file.Objects.AddCurve(line, new() { Name = "secret object" });
        file.Objects.AddInstanceObject(block, Transform.Identity, new() { Name = "Wanted", LayerIndex = site.Index });
        Assert.True(file.Write(path, version));
        Embed(path, []);
    }

    private static void WriteDecal(string path)
    {
        using var file = new File3dm();
        file.AllLayers.AddDefaultLayer("Default", Color.Black);
        var attributes = new ObjectAttributes();

        // Rhino3dm cannot add a decal. This too puts the id of the texture among the attributes.
        attributes.AddHideInDetailOverride(TextureId);
        file.Objects.AddBrep(new BoundingBox(0, 0, 0, 1, 1, 1).ToBrep(), attributes);
        Assert.True(file.Write(path, 8));
        Embed(path, [Texture(TextureId, PicturePath), Texture(Guid.NewGuid(), OtherPicturePath)]);
    }

    private static Asset Texture(Guid id, string picture) => new(new(AssetKind.RenderTexture, id.ToString()), Encoding.UTF8.GetBytes($"""
        <texture type-name="rcm-basic-texture" type-id="57E0ED08-1907-4529-B01B-0C4A242455FD" instance-id="{id}" instance-name="t{id:N}">
        <parameters><filename type="string">{picture}</filename></parameters></texture>
        """));

    // Rhino3dm cannot make a texture, nor embed a file under a Windows path on other systems.
    private static void Embed(string path, Asset[] textures)
    {
        static Asset Stored(string name)
        {
            var bytes = PictureOf(name);
            var crc = Rhino.RhinoMath.CRC32(0, bytes);
            byte[] buffer = [.. BitConverter.GetBytes(bytes.Length), .. BitConverter.GetBytes(crc), 0, .. bytes];
            return new(new(AssetKind.EmbeddedFile, name), buffer);
        }

        ArchiveEditor.Rewrite(path, (archive, table) => RenderData.IsIn(archive, table)
            ? RenderData.Read(archive)!.With([.. textures, Stored(PicturePath), Stored(OtherPicturePath)]).Replacing(archive, table)
            : null);
    }

    private static byte[] PictureOf(string name) => Encoding.ASCII.GetBytes($"The pixels of {Path.GetFileName(name.Replace('\\', '/'))}");
}
