using System.Text.Json;
using System.Xml.Linq;

namespace CadBridge.LandXml.Tests;

/// <summary>cadbridge's own Feature, and what becomes of it when another program edits the file.</summary>
public class StoringTests
{
    private const long Ground = 0x300;
    private const long Design = 0x301;

    private static readonly AddPoints Survey = new([new(0, 0, 1), new(10, 0, 1), new(0, 10, 2)]);
    private static readonly Tin Slope = new(Survey.Points, [0, 1, 2]);

    /// <summary>
    /// Fixtures/stored-1.xml holds these. It must never be rewritten, as every later release has to open it.
    /// Give an item of a new type a handle from 0x400.
    /// </summary>
    private static readonly Item[] Site =
    [
        new LayerItem { Handle = 0x10, Name = "0", IsLocked = true, Colour = 3, IsOff = true, IsFrozen = true, IsPlottable = false },
        new StyleItem("Surface") { Handle = 0x250, Name = "Contours" },
        new PointItem(1, new(1, 1, double.NaN)) { Handle = 0x260, Layer = "V-NODE" },
        new PointItem(2, new(2, 2, 2)) { Handle = 0x261, Layer = "V-TREE", Colour = 1 },
        new PointItem(30, new(3, 3, 3)) { Handle = 0x262, Name = "BM" },
        new PointGroupItem([0x261])
        {
            Handle = 0x270, Name = "Trees", Query = new(false, new("2", "T*", ">1", "x"), new()), PointStyle = "Tree",
        },
        new SurfaceItem(Slope)
        {
            Handle = Ground, Name = "EG", Style = "Contours", AutoRebuild = true, MaxTriangleLength = 50,
            Steps =
            [
                new(Survey, StepSource.PointGroup) { Sources = [0x270], Name = "Trees" },
                new(new AddBreaklines([Survey.Points]), StepSource.Curves) { MidOrdinate = 0.1, Enabled = false },
                new(new AddBoundary([new(0, 0), new(10, 0), new(0, 10)], BoundaryKind.Outer, true)),
                new(new Paste(Slope), StepSource.Import),
                new(new DeletePoints([new(5, 5)])),
                new(new Raise(0)),
            ],
        },
        new SurfaceItem(Slope.Raised(1)) { Handle = Design, Name = "FG", Style = "Triangles" },
        new VolumeSurfaceItem(Ground, Design) { Handle = 0x302, Name = "Volume", CutFactor = 1.1, FillFactor = 0.9 },
        new AlignmentItem
        {
            Handle = 0x310, Name = "Road", Offset = new(0x311, 3.5, true), Speeds = [new(0, 30, "School")],
            Parts = [new(4, [Segments.Line(new(0, 1), new(8, 1))]), new(2, [Segments.Line(new(20, 1), new(30, 1))], IsJoined: false)],
        },
        new AlignmentItem { Handle = 0x311, Name = "Planned", Equations = [new(5, 100, true)], Site = 0x330 },
        new ProfileItem(IsGround: true) { Handle = 0x312, Owner = 0x310, Name = "EG", Pvis = [new(0, 1.1), new(8, 1.1)], Surface = Ground },
        new ProfileItem(IsGround: false) { Handle = 0x313, Owner = 0x311, Name = "Early", Pvis = [new(0, 1) { GapAfter = true }] },
        new SampleGroupItem { Handle = 0x314, Owner = 0x311, Name = "Lines", Sources = [new(Ground)] },
        new SampleLineItem(4, [new(4, 3), new(4, -1)]) { Handle = 0x315, Owner = 0x314 },
        new SectionItem([], Ground) { Handle = 0x316, Owner = 0x315, Name = "EG" },
        new NetworkItem { Handle = 0x320, Name = "Storm", ReferenceSurface = Ground },
        new StructureItem(new(1, 1), new(PartShape.Inlet))
            { Handle = 0x321, Owner = 0x320, Name = "Lone", SumpDepth = 1, RimFollowsSurface = true },
        new PipeItem(new(0, 0, 1), new(5, 0, 1), new(PartShape.None)) { Handle = 0x322, Owner = 0x320, Name = "P", Flow = Flow.BySlope },
        new SiteItem { Handle = 0x330, Name = "Site" },
        new ParcelItem(7, []) { Handle = 0x331, Owner = 0x330 },
        new FeatureLineItem(new([new(new(0, 0, 1)), new(new(4, 0, 2), IsLevelOnly: true), new(new(8, 0, 1))]))
            { Handle = 0x332, Layer = "C-TOPO" },
        new CurveItem(CurveKind.Polyline, new([new(new(0, 0, 0), 0.5), new(new(1, 0, 0))], IsClosed: true)) { Handle = 0x340 },
        new CircleItem(new(1, 2, 3), 4) { Handle = 0x341 },
        new MarkItem(new(1, 2, 3)) { Handle = 0x342 },
        new TextItem("Größe\\P<'&\">", new(1, 2, 0), 2.5, 1, false) { Handle = 0x343 },
    ];

    private readonly Saved saved = SiteFile.Empty.Save(Site);

    [Fact]
    public void A_file_of_the_first_version_opens_whole()
    {
        var file = Files.Read(Files.Fixture("stored-1.xml"));
        Assert.Empty(file.Unread);
        Assert.Null(SiteFile.FindLoss([.. Site.Where(item => item.Handle < 0x400)], file));
        Assert.True(file.NextHandle > 0x343);
    }

    [Fact]
    public void Every_type_of_item_round_trips_as_JSON()
    {
        foreach (var item in Site)
        {
            var json = JsonSerializer.Serialize(item, ItemJson.Options);
            var read = JsonSerializer.Deserialize<Item>(json, ItemJson.Options)!;
            Assert.Equal(json, JsonSerializer.Serialize(read, ItemJson.Options));
            Assert.Null(SiteFile.FindLoss([read, .. Site.Where(other => other != item)], saved.File));
            Assert.DoesNotMatch("Route|Enclosure|HalfHeight|Sweep|\"Plan\"", json);
        }

        var types = typeof(Item).Assembly.GetTypes().Where(type => type.IsSubclassOf(typeof(Item)) && !type.IsAbstract);
        Assert.Empty(types.Except(Site.Select(item => item.GetType())));
    }

    [Fact]
    public void A_long_entry_is_split_over_properties()
    {
        var text = new TextItem(string.Concat(Enumerable.Repeat("ab  ", 20_000)), default, 1, 0, false) { Handle = 0x400 };
        Assert.Equal(2, SiteFile.Empty.SaveWith(text).All("Property").Count(property => property.Value("label") == "more"));
    }

    [Fact]
    public void Reordering_and_respelling_lose_nothing()
    {
        var file = saved.ChangedBy(document =>
        {
            var points = document.All("CgPoints")[0];
            points.ReplaceNodes(points.Elements().Reverse());
            document.All("P").ForEach(point => point.Value = point.Value.Replace(" ", ".000\n", StringComparison.Ordinal));
        });
        Assert.Empty(file.Unread);
        Assert.Equal(["V-NODE", "V-TREE"], new uint[] { 1, 2 }.Select(number => file.Point(number).Layer));
        Assert.Equal(6, file.One<SurfaceItem>("EG").Steps.Length);
    }

    [Fact]
    public void Extras_follow_their_objects_when_names_are_swapped()
    {
        var file = saved.ChangedBy(document =>
            document.All("Surface").Zip(["FG", "EG"]).ToList().ForEach(pair => pair.First.SetAttributeValue("name", pair.Second)));
        var (ground, design) = (file.One<SurfaceItem>("FG"), file.One<SurfaceItem>("EG"));
        Assert.Equal((Ground, "Contours", "Triangles"), (ground.Handle, ground.Style, design.Style));
    }

    [Fact]
    public void Stored_geometry_gives_way_to_an_edited_element()
    {
        var file = saved.ChangedBy(document =>
        {
            document.All("P")[0].Value = "0 0 7";
            document.All("Alignment")[0].All("End")[0].Value = "1 9";
        });
        var ground = file.One<SurfaceItem>("EG");
        Assert.Equal((7, 0, "Contours", Ground), (ground.Tin.Points[0].Z, ground.Steps.Length, ground.Style, ground.Handle));
        Assert.Equal(9, Assert.Single(file.One<AlignmentItem>("Road").Parts).Segments[0].Length);
        Assert.Contains(file.Unread, unread => unread.Name == "Surface \"EG\"" && unread.Cause.Contains("Steps", StringComparison.Ordinal));
        Assert.Contains(file.Save(file.Items).Notes, note => note.StartsWith("Surface \"EG\": Another program", StringComparison.Ordinal));
    }

    [Fact]
    public void The_extras_of_a_removed_object_land_on_no_other()
    {
        var file = saved.ChangedBy(document =>
        {
            document.Named("Surface", "EG").Remove();
            document.Named("CgPoint", "1").ReplaceWith(
                new XElement(document.Root!.Name.Namespace + "CgPoint", new XAttribute("name", "30"), "9 9"));
        });
        Assert.Equal(("0", ""), (file.Point(30).Layer, file.Point(30).Name));
        Assert.DoesNotContain(file.One<PointItem>("BM").Number, new uint[] { 2, 30 });
        Assert.Equal((0, "Triangles"), (file.One<ProfileItem>("EG").Surface, file.One<SurfaceItem>().Style));
        Assert.DoesNotContain(file.Items, item => item.Handle is Ground or 0x260);
        Assert.Distinct(file.Items.Select(item => item.Handle));
    }

    [Theory]
    [InlineData("label=\"version\" value=\"1\"", "label=\"version\" value=\"2\"", "version 2")]
    [InlineData("V-TREE", "V-BUSH", "changed or shortened")]
    [InlineData("linearUnit=\"meter\"", "linearUnit=\"foot\"", "linear unit has been changed")]
    public void A_Feature_that_cannot_be_trusted_is_listed_and_kept(string was, string now, string cause)
    {
        var text = saved.Text.Replace(was, now, StringComparison.Ordinal);
        var file = Files.Read(text);
        Assert.Contains(cause, Assert.Single(file.Unread).Cause, StringComparison.Ordinal);
        Assert.Empty(file.Items.OfType<TextItem>());
        Assert.Equal(text, file.Save(file.Items).Text);

        var edited = file.SaveWith(file.Point(1) with { Layer = "New" });
        var feature = XDocument.Parse(text, LoadOptions.PreserveWhitespace).All("Project")[0].Elements().Single();
        Assert.Equal(feature.ToString(), edited.All("Project")[0].Elements().First().ToString());
    }
}
