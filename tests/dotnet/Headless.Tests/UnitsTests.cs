using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

/// <summary>Any model, converted, saved and read again, has the same physical quantities.</summary>
public sealed class UnitsTests
{
    private static readonly double[] Factors = [0.001, 1000, 1 / 25.4, 304.8];

    [Theory]
    [MemberData(nameof(ReplayTests.Samples), MemberType = typeof(ReplayTests))]
    public void A_real_model_keeps_its_sizes(string sample)
    {
        using var bench = Workbench.OnSample(sample);
        RequireSameSizes(bench, 0.001);
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void So_does_a_random_one_with_nested_blocks_annotations_hatches_and_layouts(int seed)
    {
        using var built = new Workbench(path => WithViews().Write(path, 8));
        built.Write(model => Fill(model, new(seed)));
        using var reopened = new Workbench(path => built.Document.Save(path, asCopy: true));
        RequireSameSizes(seed % 2 == 0 ? built : reopened, Factors[seed / 2 % Factors.Length]);
    }

    [Fact]
    public void A_dimension_keeps_its_digits_and_its_tolerance()
    {
        using var bench = new Workbench();
        var plan = new DimensionStyle { Name = "Plan", Id = Guid.NewGuid(), LengthResolution = 0, ToleranceUpperValue = 5 };
        bench.Write(model => AddStyle(model, plan));
        bench.Write(model => model.Rescale(0.001));
        using var saved = bench.SaveAndRead();
        var style = saved.AllDimStyles.FindName("Plan");
        Assert.Equal((3, 0.005), (style.LengthResolution, style.ToleranceUpperValue));
    }

    [Fact]
    public void A_linked_block_is_refused()
    {
        var file = WithViews();
        file.Objects.AddInstanceObject(file.AllInstanceDefinitions.AddLinked("site.3dm", "Site", ""), Transform.Identity);
        using var bench = new Workbench(path => file.Write(path, 8));
        Refused(Codes.Unsupported, () => bench.Write(model => model.Rescale(0.001)));
    }

    private static void AddStyle(HeadlessModel model, DimensionStyle style)
    {
        style.ClearAllFieldOverrides();
        model.Tables.AddStyle(style);
    }

    private static File3dm WithViews()
    {
        var file = new File3dm();
        file.AllLayers.AddDefaultLayer("Default", System.Drawing.Color.Black);
        var view = new ViewInfo();
        view.Viewport.SetCameraLocation(new(100, -200, 300));
        foreach (var name in new[] { "Entrance", "The same again" })
        {
            view.Name = name;
            file.AllNamedViews.Add(view);
        }

        file.AllNamedConstructionPlanes.Add("Level 2", Plane.WorldXY with { Origin = new(0, 0, 3500) });
        file.Settings.ModelBasepoint = new(7, 8, 9);
        return file;
    }

    private static void Fill(HeadlessModel model, Random random)
    {
        DimensionStyle[] styles =
        [
            new() { Name = "Model size", Id = Guid.NewGuid(), TextHeight = 200 },
            new() { Name = "Paper size", Id = Guid.NewGuid(), TextHeight = 2.5, DimensionScale = 50 },
        ];
        Array.ForEach(styles, style => AddStyle(model, style));
        List<ModelBlock> blocks = [];
        GeometryBase Any() => random.Next(blocks.Count > 0 ? 7 : 5) switch
        {
            0 => Block(0, 0, 0, 1000, random.Between(1, 900), 30).Moved(random.Motion()),
            1 => Ring(random.Between(1, 500)).Moved(random.Motion()),
            2 => Hatch.Create(Plane.WorldXY, Square(0, 40), [], 0, 0, random.Between(1, 20)),
            3 or 4 => AnyAnnotation(styles[random.Next(2)], random),
            _ => new InstanceReferenceGeometry(blocks[random.Next(blocks.Count)].Id, random.Motion() * Transform.Diagonal(2, -1, 3)),
        };

        for (var level = 0; level < 4; level++)
        {
            blocks.Add(model.AddBlock($"Block {level}", "", [.. Enumerable.Range(0, 3).Select(_ => (Any(), model.NewAttributes()))]));
        }

        for (var count = 0; count < 30; count++)
        {
            var attributes = model.NewAttributes();
            attributes.Mode = count % 5 == 0 ? ObjectMode.Locked : ObjectMode.Normal;
            attributes.Space = count % 4 == 0 ? ActiveSpace.PageSpace : ActiveSpace.ModelSpace;
            attributes.ViewportId = count % 4 == 0 ? Guid.NewGuid() : Guid.Empty;
            model.Add(Any(), attributes);
        }
    }

    private static AnnotationBase AnyAnnotation(DimensionStyle style, Random random)
    {
        AnnotationBase annotation = random.Next(2) == 0
            ? TextEntity.Create("Hall", Plane.WorldXY, style, wrapped: false, rectWidth: 0, rotationRadians: 0)
            : Dimensions.Create(DimensionKind.Aligned, [Point3d.Origin, new(6000, 0, 0)], new(0, -900, 0), null, style, Tolerance);
        annotation.ParentDimensionStyle = style;
        annotation.TextHeight = random.Next(2) == 0 ? 250 : style.TextHeight;
        annotation.DimensionScale = random.Next(2) == 0 ? 4 : style.DimensionScale;
        return annotation;
    }

    private static void RequireSameSizes(Workbench bench, double factor)
    {
        var (before, savedBefore) = (Sizes(bench.Model, 1), SavedSizes(bench, 1));
        bench.Write(model => model.Rescale(factor));
        RequireSame(before, Sizes(bench.Model, factor));
        RequireSame(savedBefore, SavedSizes(bench, factor));
        bench.Document.Undo();
        RequireSame(savedBefore, SavedSizes(bench, 1));
    }

    private static void RequireSame(List<(string What, double Size)> expected, List<(string What, double Size)> actual)
    {
        Assert.Equal(expected.Select(entry => entry.What), actual.Select(entry => entry.What));
        Assert.DoesNotContain(
            expected.Zip(actual), pair => Math.Abs(pair.First.Size - pair.Second.Size) > 1e-5 * Math.Max(1, Math.Abs(pair.First.Size)));
    }

    private static List<(string, double)> SavedSizes(Workbench bench, double unit)
    {
        using var saved = new Workbench(path => bench.Document.Save(path, asCopy: true));
        var file = saved.Model.Original;
        var pages = file.Objects.Select(item => item.Attributes.ViewportId).Where(id => id != Guid.Empty).ToHashSet();
        List<(string, double)> sizes =
        [
            .. Sizes(saved.Model, unit),
            .. file.Views.SelectMany(view => Sizes(view, pages.Contains(view.Viewport.Id) ? 1 : unit)),
            .. file.AllNamedViews.SelectMany(view => Sizes(view, unit)),
            .. file.AllNamedConstructionPlanes.Select(plane => (plane.Name, plane.Plane.OriginZ / unit)),
            .. file.AllLayers.Select(layer => (layer.Name, (layer.GetCustomSectionStyle()?.HatchScale ?? 0) / unit)),
            ("base point", file.Settings.ModelBasepoint.X / unit),
        ];
        foreach (var item in saved.Model.Objects.Where(item => item.StoredGeometry is DetailView).OrderBy(item => item.Id))
        {
            FileViews.Edit((DetailView)item.Geometry, view => sizes.AddRange(Sizes(view, unit)));
        }

        return sizes;
    }

    private static (string, double)[] Sizes(ViewInfo view, double unit) =>
        [($"{view.Name} eye", view.Viewport.CameraLocation.Z / unit), ($"{view.Name} width", view.Viewport.FrustumWidth / unit)];

    // What a new instance or a new annotation would measure counts too.
    private static List<(string, double)> Sizes(HeadlessModel model, double unit) =>
    [
        .. model.Objects.OrderBy(item => item.Id).SelectMany(item => Sizes(item, item.IsOnLayout ? 1 : unit)),
        .. model.Objects.Where(item => !item.IsOnLayout).OrderBy(item => item.Id).SelectMany(item => item.Parts())
            .Where(part => part.Parent is not null).SelectMany(part => Sizes(part.Source, unit)),
        .. model.Tables.StoredStyles.Select(style => (style.Name, style.TextHeight * style.DimensionScale / unit)),
    ];

    private static IEnumerable<(string, double)> Sizes(ModelObject item, double unit)
    {
        var boxes = item.Parts()
            .Where(part => part.Source.StoredGeometry is not (AnnotationBase or Light or SubD))
            .Select(part => part.Extent.Box);
        double[] lengths = item.Geometry switch
        {
            AnnotationBase note when note.GetDimensionStyle(note.ParentDimensionStyle ?? new()) is var style
                && (item.IsOnLayout ? 1 : style.DimensionScale) is var scale =>
                [style.TextHeight * scale, style.ArrowLength * scale, .. AnnotationLayout.Path(note).Select(at => at.X)],
            Hatch hatch => [hatch.PatternScale],
            SubD subD => [Mesh.CreateFromSubDControlNet(subD).GetBoundingBox(true).Diagonal.Length],
            Light light => [light.Location.X],
            Curve curve => [Measure.Length(curve)],
            Extrusion { IsSolid: true } solid => [Math.Cbrt(Measure.Volume(solid).Amount)],
            _ => [],
        };
        return lengths
            .Concat(boxes.SelectMany(box => new[] { box.Min.X, box.Max.Y, box.Diagonal.Length }))
            .Append(item.StoredAttributes.GetCustomSectionStyle()?.HatchScale ?? 0)
            .Select((length, index) => ($"{item} {index}", length / unit));
    }
}
