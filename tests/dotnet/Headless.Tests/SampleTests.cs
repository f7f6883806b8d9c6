using System.Text.RegularExpressions;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>Files that Rhino 2 to 8 wrote lose nothing on their way through the host.</summary>
public sealed partial class SampleTests
{
    public static TheoryData<string, int> Samples { get; } = new()
    {
        { "v2_MatchSrf.3dm", 50 },
        { "v3_HumanHead1.3dm", 50 },
        { "v4_example_file.3dm", 60 },
        { "v5_extrusions.3dm", 50 },
        { "V6_annotation.3dm", 60 },
        { "v6_rhino_subd_logo.3dm", 60 },
        { "v8_section_hatch.3dm", 80 },
        { "mesh.3dm", 80 },
    };

    [Theory]
    [MemberData(nameof(Samples))]
    public void Edits_that_are_rolled_back_or_undone_leave_the_file_as_openNURBS_alone_would_write_it(string sample, int version)
    {
        using var bench = Workbench.OnSample(sample);
        using var plain = File3dm.FromByteArray(bench.Model.Original.ToByteArray(new() { Version = version / 10 }));
        void Wreck(HeadlessModel model)
        {
            Unlock(model);
            model.UpdateLayer(model.CurrentLayer with { Name = "Renamed" });
            foreach (var item in model.Objects)
            {
                Assert.True(item.BoundingBox.IsValid);
                model.Transform(item.Id, Transform.Translation(1, 2, 3));
                model.Delete(item.Id);
            }
        }

        bench.Write(Wreck, keep: false);
        bench.Write(Wreck);
        Assert.Equal(0, bench.Model.ObjectCount);
        Assert.True(bench.Document.Undo());

        using var saved = bench.SaveAndRead();
        Assert.Equal(version, saved.ArchiveVersion);
        Assert.Equal(Contents(plain), Contents(saved));

        // Plug-in data cannot be read here, but losing any would shrink the file.
        Assert.InRange((double)saved.ToByteArray().Length / plain.ToByteArray().Length, 0.998, 1.01);
        Assert.Equal(plain.PlugInData.Select(data => data.PlugInId), saved.PlugInData.Select(data => data.PlugInId));
        Assert.Equal(plain.Objects.Select(Checksum), saved.Objects.Select(Checksum));
    }

    [Theory]
    [MemberData(nameof(Samples))]
    public void Every_kind_of_object_can_be_moved_renamed_and_saved(string sample, int version)
    {
        using var bench = Workbench.OnSample(sample);
        var before = bench.Model.Objects;
        var move = new Vector3d(100, 200, 300);
        bench.Write(model =>
        {
            Unlock(model);
            foreach (var item in before)
            {
                model.Transform(item.Id, Transform.Translation(move));
                model.Edit(item.Id, attributes => attributes.Name = $"Café {item.Id}");
            }
        });

        using var saved = bench.SaveAndRead();
        Assert.Equal((version, bench.Model.Original.Objects.Count), (saved.ArchiveVersion, saved.Objects.Count));
        Assert.All(before, item =>
        {
            var back = saved.Objects.Single(other => other.Id == item.Id);
            Assert.Equal(
                (item.StoredGeometry.GetType(), $"Café {item.Id}", item.LayerIndex),
                (back.Geometry.GetType(), back.Attributes.Name, back.Attributes.LayerIndex));
            Assert.Equal(0, (Anchor(item.StoredGeometry) + move).DistanceTo(Anchor(back.Geometry)), 1e-3);
            Assert.Equal(Details(item.StoredGeometry), Details(back.Geometry));
        });
    }

    [Fact]
    public void A_version_5_file_with_text_and_dimensions_stays_version_5()
    {
        using var sample = Workbench.OnSample("V6_annotation.3dm");
        using var bench = new Workbench(path => sample.Model.Original.Write(path, 5));
        bench.Write(model =>
            model.Transform(model.Objects.First(item => item.StoredGeometry is TextEntity).Id, Transform.Translation(1, 2, 0)));
        Assert.Equal(new SavedFile(5), bench.Document.Save(bench.PathOf("copy.3dm"), asCopy: true));
    }

    [Fact]
    public void Reading_or_copying_text_does_not_cost_it_its_height()
    {
        using var bench = Workbench.OnSample("V6_annotation.3dm");
        double[] Heights(Func<ModelObject, GeometryBase> read) =>
            [.. bench.Model.Objects.Select(read).OfType<TextEntity>().Select(text => text.TextHeight)];
        Assert.Equal([10, 2.5], Heights(item => item.StoredGeometry));

        var loose = (TextEntity)bench.Model.Objects[0].Geometry.Duplicate();
        Assert.Equal(10, loose.TextHeight);
        bench.Write(model => model.Add(loose));
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);
        Assert.Equal([10, 2.5, 10], Heights(item => item.Geometry));
    }

    [Fact]
    public void Scaling_text_scales_its_height()
    {
        using var bench = Workbench.OnSample("V6_annotation.3dm");
        var texts = bench.Model.Objects.Where(item => item.StoredGeometry is TextEntity).ToList();
        bench.Write(model => texts.ForEach(text => model.Transform(text.Id, Transform.Scale(Point3d.Origin, 2))));

        using var saved = bench.SaveAndRead();
        Assert.Equal([20, 5], texts.Select(text => ((TextEntity)saved.Objects.FindId(text.Id).Geometry).TextHeight));
    }

    [Fact]
    public void New_objects_go_on_the_layer_that_was_current_in_Rhino()
    {
        using var bench = Workbench.OnSample("v3_HumanHead1.3dm");
        Assert.StartsWith("24 surface", bench.Model.CurrentLayer.Name, StringComparison.Ordinal);
    }

    [Fact]
    public void A_damaged_file_is_refused_or_read_whole()
    {
        using var bench = Workbench.OnSample("v2_MatchSrf.3dm");
        var (bytes, random, path) = (File.ReadAllBytes(bench.ModelPath), new Random(1), bench.PathOf("damaged.3dm"));
        List<string> refusals = [];
        for (var round = 0; round < 80; round++)
        {
            var damaged = bytes.ToArray();
            random.NextBytes(damaged.AsSpan(random.Next(bytes.Length - 8), 8));
            File.WriteAllBytes(path, round % 10 == 0 ? bytes[..random.Next(bytes.Length)] : damaged);
            try
            {
                using var file = SourceFile.Read(path, path).File;
                Assert.Equal(40, file.Objects.Count);
            }
            catch (CadException refusal)
            {
                refusals.Add(refusal.Message);
            }
        }

        Assert.Contains(refusals, message => message.Contains("a save would lose them", StringComparison.Ordinal));
    }

    private static void Unlock(HeadlessModel model)
    {
        foreach (var item in model.Objects.Where(item => item.Locked))
        {
            model.Edit(item.Id, attributes => attributes.Mode = ObjectMode.Normal);
        }
    }

    // That of a clipping plane takes in addresses in memory.
    private static object? Checksum(File3dmObject item) =>
        item.Geometry is ClippingPlaneSurface plane ? Details(plane) : item.Geometry.DataCRC(0);

    private static Point3d Anchor(GeometryBase geometry) => geometry switch
    {
        AnnotationBase note => note.Plane.Origin,
        InstanceReferenceGeometry instance => instance.Xform * Point3d.Origin,
        Light light => light.Location,
        _ => Bounds.Of(geometry).Box.Min,
    };

    private static object? Details(GeometryBase geometry) => geometry switch
    {
        AnnotationBase note => (note.PlainText, note.DimensionStyleId, note.HasPropertyOverrides),
        Light light => (light.LightStyle, light.Intensity, light.Diffuse),
        ClippingPlaneSurface plane => string.Join(",", plane.ViewportIds()),
        Brep brep => (brep.Faces.Count, brep.Faces.Count(face => face.GetMesh(MeshType.Render) is not null)),
        Hatch hatch => (hatch.PatternIndex, hatch.PatternScale),
        InstanceReferenceGeometry instance => instance.ParentIdefId,
        _ => null,
    };

    private static string[] Contents(File3dm file) =>
        [.. file.Dump().Split('\n').Where(line => line.Trim().Length > 0 && !ChangesAtEveryRead().IsMatch(line))];

    [GeneratedRegex(
        @"Model component|[vV]ersion n|serial number|File length|typecode|SubD\[|Runtime:|SubdivisionPoint|toolkit version|Revision|Last edited|Created on")]
    private static partial Regex ChangesAtEveryRead();
}
