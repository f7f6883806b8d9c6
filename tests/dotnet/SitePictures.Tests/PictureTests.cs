using NetTopologySuite.Geometries;

namespace CadBridge.SitePictures.Tests;

/// <summary>To look at the pictures, set CADBRIDGE_PICTURES to a folder.</summary>
public sealed class PictureTests
{
    private static readonly Site Site = new(Estate.Items, new());
    private static readonly PictureOptions Small = new(640, 480);

    public PictureTests() => Assert.SkipUnless(Pictures.HasFont, "This machine has no font.");

    [Fact]
    public void A_plan_names_what_it_shows()
    {
        var plan = Draw("plan", sheet => PlanPicture.Draw(sheet, Site));
        Assert.Subset(Texts(plan), new HashSet<string> { "Mill Lane", "1+100", "2+100", "1+330 back = 2+010 ahead" });
        Assert.Subset(Texts(plan), new HashSet<string> { "Lot 2", "MH1", "Ø300 mm 1.24%", "Old well", "50" });
        Assert.DoesNotContain("1+400", Texts(plan));
        Assert.Subset(plan.Captions.ToHashSet(), new HashSet<string> { "Metres", "N", "50 m", "Existing, every 0.5 m" });
    }

    [Fact]
    public void A_small_plan_counts_the_labels_that_it_leaves_out()
    {
        var plan = Draw("small plan", sheet => PlanPicture.Draw(sheet, Site), Small);
        var numbered = plan.Labels.Count(placed => placed.Label.Kind == LabelKind.Point);
        Assert.InRange(numbered, 1, 253);
        Assert.Contains(
            FormattableString.Invariant($" {254 - numbered} point numbers."), string.Join(' ', plan.Captions), StringComparison.Ordinal);
    }

    [Fact]
    public void A_layer_that_is_off_changes_only_a_note()
    {
        Item[] without = [.. Estate.Items.Where(item => item is not (LayerItem or CircleItem or TextItem))];
        Item[] off = [.. Estate.Items.Select(item => item is LayerItem layer ? layer with { IsOff = true } : item)];
        SKColor[] Drawing(Item[] items) => Pixels(Pictures.Plan(items, new(), Small))[..(640 * 420)];
        Assert.Equal(Drawing(without), Drawing(off));
        Assert.NotEqual(Drawing(without), Drawing(Estate.Items));
        var captions = Draw("off", sheet => PlanPicture.Draw(sheet, new(off, new())), Small).Captions;
        Assert.Contains(captions, line => line.Contains("off or frozen: 2.", StringComparison.Ordinal));
    }

    [Fact]
    public void A_window_shows_only_its_part_at_the_given_interval()
    {
        var options = Small with { Window = new(Estate.At(190, 20), Estate.At(230, 90)), ContourInterval = 0.25 };
        var plan = Draw("window", sheet => PlanPicture.Draw(sheet, Site), options);
        Assert.Equal(["MH1"], plan.Labels.Where(placed => placed.Label.Kind == LabelKind.Structure).Select(placed => placed.Label.Text));
        Assert.Contains("Existing, every 0.25 m", plan.Captions);
    }

    [Fact]
    public void Cut_is_red_and_fill_is_blue_with_the_zero_line_between()
    {
        var (level, tilted) = (Grounds.Of(Grounds.Grid(3), _ => 0), Grounds.Of(Grounds.Grid(2), place => (place.X - 30) / 10));
        var map = Draw("wedges", sheet => CutFillPicture.Draw(sheet, new([], new(LinearUnit.Foot)), new(level), new(tilted)), Small);
        Assert.Subset(map.Captions.ToHashSet(), new HashSet<string> { "Cut: 166.7 cu yd", "Fill: 907.4 cu yd", "Net fill: 740.7 cu yd" });
        var row = Pixels(map.Png).AsSpan(640 * 250, 480).ToArray();
        var (cut, fill) = (row.Count(pixel => pixel.Red > pixel.Blue + 20), row.Count(pixel => pixel.Blue > pixel.Red + 20));
        Assert.Equal(0.3, (double)cut / (cut + fill), 0.02);
        Assert.Contains(row.SkipWhile(pixel => pixel.Red <= pixel.Blue + 20).Skip(cut - 2).Take(5), pixel => pixel.Red + pixel.Blue < 300);
    }

    [Fact]
    public void A_pad_has_both_cut_and_fill() => Assert.Subset(
        Draw("pad", sheet => CutFillPicture.Draw(sheet, Site, Estate.Ground, Estate.Pad)).Captions.ToHashSet(),
        new HashSet<string> { "Cut and fill from Existing to Pad", "Cut 0 to 1 m", "Fill 0 to 1 m" });

    [Fact]
    public void A_profile_has_grades_and_curves_and_leaves_its_gap_open()
    {
        var profile = Draw("profile", sheet => ProfilePicture.Draw(sheet, Site, Estate.Road, Estate.Ground));
        Assert.Subset(Texts(profile), new HashSet<string> { "+2.00%", "-3.91%", "PVI 2+060.000\nElev 46.00\nL 100.00 m, K 16.3" });
        SKPoint Place(string text) => profile.Labels.Single(placed => placed.Label.Text == text).Placing.MapPoint(0, 0);
        var exaggeration = (Place("45").Y - Place("55").Y) / 10 / ((Place("1+200").X - Place("1+000").X) / 200);
        Assert.Contains(FormattableString.Invariant($"Metres, vertical exaggeration {exaggeration:0.##} times"), profile.Captions);
        var pixels = Pixels(profile.Png);
        bool HasGroundAt(string station)
        {
            var column = (int)Place(station).X;
            var near = Enumerable.Range(50, 700).SelectMany(row => pixels.Skip((1280 * row) + column - 8).Take(16));
            return near.Contains(Palette.Ground(0));
        }

        Assert.Equal([true, false, true], new[] { "1+050", "1+100", "1+150" }.Select(HasGroundAt));
    }

    [Fact]
    public void Stations_are_marked_on_round_displayed_values_also_where_they_count_down() => Assert.Equal(
        [(0, 0), (100, 100), (180, 900), (280, 800)],
        StationMarks.Between(new() { Equations = [new(150, 930, IsDecreasing: true)] }, 0, 300, 100));

    [Fact]
    public void What_cannot_be_drawn_is_refused_with_the_cause()
    {
        void Refused(string cause, Func<byte[]> draw) =>
            Assert.Contains(cause, Assert.Throws<GeometryException>(draw).Message, StringComparison.Ordinal);
        Refused("nothing to draw", () => Pictures.Plan([], new(), Small));
        Refused("4096 pixels", () => Pictures.Plan(Estate.Items, new(), new(100_000, 500)));
        Refused("second corner", () => Pictures.Plan(Estate.Items, new(), Small with { Window = new(new(5, 5), new(0, double.NaN)) }));
        Refused("larger interval", () => Pictures.Plan(Estate.Items, new(), Small with { ContourInterval = 1e-6 }));
        Refused("do not overlap", () => Pictures.CutFill([], new(), Estate.Ground, new(Tin.Empty), Small));
        Refused("Name a surface", () => Pictures.Profile([], new(), Estate.Road, Small));
        Assert.Throws<OperationCanceledException>(() => Pictures.Plan(Estate.Items, new(), Small with { Cancellation = new(true) }));
    }

    [Fact]
    public void Odd_items_are_drawn_with_the_rest()
    {
        Item[] odd =
        [
            new PointItem(7, new(5, 5, double.NaN)),
            new AlignmentItem(),
            new SurfaceItem(Tin.Empty),
            new ParcelItem(1, []),
            new SampleLineItem(0, []),
            new FeatureLineItem(new([])),
            new TextItem(new('\n', 500), new(5, 5, 0), 1, 0, false),
        ];
        Assert.Contains("7", Texts(Draw("odd", sheet => PlanPicture.Draw(sheet, new(odd, new())), new(400, 400))));
    }

    [Theory]
    [InlineData("camber_LandXMLTest")]
    [InlineData("Partridge_Survey")]
    [InlineData("subdivision")]
    [InlineData("UT-Alignment-Aplitop-1")]
    [InlineData("PR_Twin_Branch_section_alignment")]
    [InlineData("DrainageSystem-1-1")]
    public void Real_files_draw_with_no_label_over_another(string name)
    {
        var path = Path.Combine(AppContext.BaseDirectory, "../../../../../shared/samples/landxml", name + ".xml");
        Assert.SkipUnless(File.Exists(path), "The sample files are not in ../shared/samples.");
        var file = SiteFile.Read(path);
        var site = new Site(file.Items, file.Units);
        Draw(name, sheet => PlanPicture.Draw(sheet, site));
        var profiled = site.Shown<AlignmentItem>().Where(road => site.Shown<ProfileItem>().Any(profile => profile.Owner == road.Handle));
        foreach (var alignment in profiled)
        {
            Draw($"{name} {alignment.Name}", sheet => ProfilePicture.Draw(sheet, site, alignment, null), new(1280, 720));
        }

        if (site.Shown<SurfaceItem>().ToList() is [var first, var second, ..])
        {
            Draw($"{name} volumes", sheet => CutFillPicture.Draw(sheet, site, first, second));
        }
    }

    private static HashSet<string> Texts(Picture picture) => [.. picture.Labels.Select(placed => placed.Label.Text)];

    private static SKColor[] Pixels(byte[] png)
    {
        using var bitmap = SKBitmap.Decode(png);
        return bitmap.Pixels;
    }

    // Every picture is checked for labels that overlap.
    private static Picture Draw(string name, Action<Sheet> draw, PictureOptions? options = null)
    {
        var picture = Sheet.Draw(options ?? new(), draw);
        if (Environment.GetEnvironmentVariable("CADBRIDGE_PICTURES") is { Length: > 0 } folder)
        {
            File.WriteAllBytes(Path.Combine(folder, name + ".png"), picture.Png);
        }

        var boxes = new MultiPolygon([.. picture.Labels.Select(Box)]);
        Assert.NotEmpty(picture.Labels);
        Assert.Equal(boxes.Area, boxes.Union().Area, 1.0);
        return picture;
    }

    private static Polygon Box(PlacedLabel placed)
    {
        var (x, y) = (placed.Size.Width / 2, placed.Size.Height / 2);
        var corners = placed.Placing.MapPoints([new(-x, -y), new(x, -y), new(x, y), new(-x, y), new(-x, -y)]);
        return new(new LinearRing([.. corners.Select(corner => new Coordinate(corner.X, corner.Y))]));
    }
}
