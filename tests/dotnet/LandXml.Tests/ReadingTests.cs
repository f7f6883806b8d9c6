using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace CadBridge.LandXml.Tests;

public class ReadingTests
{
    private readonly SiteFile town = Files.Read(Files.Fixture("town.xml"));

    public static TheoryData<string> Variants =>
        ["CRLF", "CR", "one line", "spacing", "prefix", "version 1.1", "letter case", "BOM", "utf-16", "utf-16BE", "windows-1252"];

    [Fact]
    public void Owners_come_first_and_what_is_not_served_is_counted()
    {
        Assert.Empty(town.Unread);
        Assert.All(town.Items, (item, place) => Assert.Equal(Item.FirstFreeHandle + place, item.Handle));
        Assert.All(town.Items, item => Assert.True(item.Owner < item.Handle));
        Assert.Equal(["DesignCrossSectSurf", "Monument", "Notes", "Roadway", "SourceData", "Superelevation"], town.Kept.Keys);
        Assert.Equal(new(LinearUnit.Metre, AngularUnit.Grads, "EPSG:25832"), town.Units);
    }

    [Fact]
    public void Points_get_numbers_and_groups_their_members()
    {
        Assert.Equal((new SpacePoint(100, 50, 12), "BM A"), (town.Point(3).Location, town.Point(3).Name));
        Assert.Equal(("IP", "Ecke ä", double.NaN), (town.Point(1).Description, town.Point(2).Description, town.Point(7).Location.Z));
        Assert.Equal([town.Point(1).Handle, town.Point(3).Handle], town.One<PointGroupItem>("Control").Members.ToArray());
        Assert.Equal([town.Point(7).Handle, town.Point(8).Handle], town.One<PointGroupItem>("Trees").Members.ToArray());

        var repeated = Files.With(
            """<CgPoints><CgPoint name="1">0 0</CgPoint><CgPoint name="1">1 1</CgPoint><CgPoint name="2">2 2</CgPoint></CgPoints>""");
        Assert.Equal([(1u, ""), (3u, "1"), (2u, "")], repeated.Items.OfType<PointItem>().Select(point => (point.Number, point.Name)));
    }

    [Fact]
    public void A_surface_is_its_visible_faces_turned_anticlockwise()
    {
        var tin = town.One<SurfaceItem>("EG").Tin;
        Assert.Equal((4, 5000, 5000, 10), (tin.Points.Length, tin[0].Area2D, tin[1].Area2D, tin.Statistics.Max.Z));
        Assert.Equal(100, town.One<SurfaceItem>("FG").Tin.Statistics.Area2D);
        Assert.Equal(town.One<SurfaceItem>("FG").Handle, town.One<VolumeSurfaceItem>("Pad").Comparison);
    }

    [Fact]
    public void Coordinates_are_read_to_the_last_bit()
    {
        var random = new Random(1);
        var words = Enumerable.Range(0, 20_000 * RoundTripTests.Rounds).Select(_ => Decimal())
            .Concat(["0.", "-0.", ".5", "+1", "1E3", "0.1", "536870912.00000006", "0.000000000000000001"]).ToList();
        var file = Files.With($"<CgPoints>{string.Concat(words.Select(word => $"<CgPoint>0 {word}</CgPoint>"))}</CgPoints>");
        Assert.Equal(
            words.Select(word => BitConverter.DoubleToInt64Bits(double.Parse(word, CultureInfo.InvariantCulture))),
            file.Items.Cast<PointItem>().Select(point => BitConverter.DoubleToInt64Bits(point.Location.X)));

        string Decimal() => $"{(random.Next(2) == 0 ? "-" : "")}{Digits(random.Next(1, 10))}.{Digits(random.Next(5, 15))}";

        string Digits(int count) => new(random.GetItems<char>("0123456789", count));
    }

    [Fact]
    public void A_road_has_its_geometry_profiles_and_sections()
    {
        var road = town.One<AlignmentItem>("High Street");
        Assert.Equal(120 + (50 * Math.PI), road.Route.Length, 1e-9);
        Assert.Equal([SegmentKind.Line, SegmentKind.Arc, SegmentKind.Clothoid], road.Route.Segments.Select(segment => segment.Kind));
        Assert.Equal((100, new Equation(150, 1000), new SpeedItem(100, 50)), (road.StartStation, road.Equations[0], road.Speeds[0]));
        Assert.Null(town.One<ProfileItem>("Ground").Line.ElevationAt(155));
        Assert.Equal(11 - (0.04 * 20 / 8), town.One<ProfileItem>("Design").Line.ElevationAt(150)!.Value, 1e-12);
        Assert.Equal(500, town.One<ProfileItem>("Design").Pvis[3].Radius);
        Assert.Equal("Lines", town.One<SampleGroupItem>().Name);
        Assert.Equal(["A", "B"], town.Items.OfType<SampleLineItem>().Select(line => line.Name));
        Assert.Equal([new(50, 5), new(50, -8)], town.One<SampleLineItem>("B").Points.ToArray());
        Assert.Equal(town.One<SurfaceItem>("EG").Handle, town.One<SectionItem>("EG").Surface);
        Assert.Empty(town.One<SectionItem>("FG").Points);
    }

    [Fact]
    public void Parcels_and_feature_lines_have_their_sites()
    {
        var (lot, kerb) = (town.One<ParcelItem>(), town.One<FeatureLineItem>());
        Assert.Equal((4, town.One<SiteItem>("Site 1").Handle), (lot.Number, lot.Owner));
        Assert.Equal(2500, lot.Enclosure.Area, 1e-9);
        Assert.Equal((town.One<SiteItem>("Grading").Handle, town.One<LayerItem>().Name), (kerb.Site, kerb.Layer));
        Assert.Equal(10 + double.Hypot(10 * Math.PI, 2), kerb.Line.Length3D, 1e-9);
    }

    [Fact]
    public void Pipes_lie_half_their_height_above_their_inverts()
    {
        var (first, second, manhole) = (town.One<PipeItem>("P1"), town.One<PipeItem>("P2"), town.One<StructureItem>("MH1"));
        Assert.Equal((new SpacePoint(0, 0, 8.15), new SpacePoint(40, 30, 7.15), Flow.StartToEnd), (first.Start, first.End, first.Flow));
        Assert.Equal((manhole.Handle, 0, Flow.EndToStart), (first.StartStructure, second.EndStructure, second.Flow));
        Assert.Equal(new(PartShape.Elliptical, 0.6, 0.4), second.Section);
        Assert.Equal((new PartSection(PartShape.Circular, 1.2, null, 0.1, "Concrete"), 0.5), (manhole.Section, manhole.SumpDepth));
        Assert.Equal((new PartSection(PartShape.Rectangular, 0.75, 2), null),
            (town.One<StructureItem>("MH2").Section, town.One<StructureItem>("MH2").Rim));
    }

    [Theory]
    [InlineData(Files.Feet, "", 48, 4)]
    [InlineData(Files.Metres, "", 1200, 1.2)]
    [InlineData(Files.Metres, "", 1.2, 1.2)]
    [InlineData(Files.Metres, """<Units><Metric linearUnit="meter" diameterUnit="centimeter"/></Units>""", 12, 0.12)]
    public void A_diameter_has_a_unit_of_its_own(string units, string listUnits, double diameter, double expected)
    {
        var file = Files.With(FormattableString.Invariant($"""
            <PipeNetworks><PipeNetwork><Structs>{listUnits}
            <Struct><Center>0 0</Center><CircStruct diameter="{diameter}"/></Struct></Structs></PipeNetwork></PipeNetworks>
            """), units);
        Assert.Equal(expected, file.One<StructureItem>().Section.Width!.Value, 1e-12);
    }

    [Fact]
    public void Stations_without_a_stated_start_count_from_0_unless_a_profile_depends_on_them()
    {
        const string Plan = "<CoordGeom><Line><Start>0 0</Start><End>0 9</End></Line></CoordGeom>";
        var file = Files.With($"<Alignments><Alignment>{Plan}</Alignment><Alignment name='B'>{Plan}<Profile/></Alignment></Alignments>");
        Assert.Equal((0, "B"), (file.One<AlignmentItem>().StartStation, Assert.Single(file.Unread).Name));
    }

    [Fact]
    public void A_curve_without_a_rot_passes_through_its_centre_point()
    {
        var file = Files.With("""
            <PlanFeatures><PlanFeature><CoordGeom>
            <Curve radius="5"><Start>0 5 1</Start><Center>5 0 1</Center><End>0 -5 1</End></Curve>
            </CoordGeom></PlanFeature></PlanFeatures>
            """);
        Assert.Equal(5 * Math.PI, file.One<FeatureLineItem>().Line.Length3D, 1e-12);
    }

    [Theory]
    [MemberData(nameof(Variants))]
    public void A_file_saved_another_way_gives_the_same_items_and_keeps_its_form(string variant)
    {
        var bytes = Vary(Files.Fixture("town.xml"), variant);
        var file = SiteFile.Read(bytes);
        Assert.Null(SiteFile.FindLoss(town.Items, file));
        Assert.Equal(bytes, file.Save(file.Items).Bytes);

        var saved = file.SaveWith(
            file.Point(1) with { Description = "東ä" }, new SurfaceItem(town.One<SurfaceItem>("FG").Tin) { Handle = 9000 });
        Assert.Equal("東ä", saved.Named("CgPoint", "1").Value("code"));
        Assert.Equal(bytes[..40], saved.Bytes[..40]);
        Assert.Single(saved.All("Surface").Concat(saved.All("F")).Select(element => element.Name.Namespace).Distinct());
    }

    [Theory]
    [InlineData("CRLF")]
    [InlineData("spacing")]
    [InlineData("prefix")]
    [InlineData("utf-16")]
    public void A_sample_saved_another_way_gives_the_same_items(string variant)
    {
        var text = Encoding.UTF8.GetString(Samples.Bytes(Samples.Camber)).Replace("<?xml version=\"1.0\"?>", "", StringComparison.Ordinal);
        Assert.Null(SiteFile.FindLoss(Samples.Open(Samples.Camber).Items, SiteFile.Read(Vary(text, variant))));
    }

    [Fact]
    public void A_group_holds_the_points_of_the_lists_inside_it()
    {
        var file = Files.With("""
            <CgPoints name="Lamps"><CgPoint name="1">0 0</CgPoint>
            <CgPoints name="North"><CgPoint name="2">1 1</CgPoint><CgPoint name="3">2 2</CgPoint></CgPoints></CgPoints>
            """);
        var (lamps, north) = (file.One<PointGroupItem>("Lamps"), file.One<PointGroupItem>("North"));
        Assert.Equal((3, 2), (lamps.Members.Length, north.Members.Length));

        var added = new PointItem(4, new(3, 3, 0)) { Handle = file.NextHandle };
        var saved = file.SaveWith(added, lamps with { Members = lamps.Members.Add(added.Handle) });
        Assert.Equal(["4"], saved.All("CgPoint").Select(entry => entry.Value("pntRef")).OfType<string>());
        foreach (var seed in Enumerable.Range(0, 20))
        {
            RoundTripTests.EditAndSave(file, seed, saves: 2);
        }
    }

    [Fact]
    public void An_arc_with_a_rounded_centre_gives_the_area_of_its_corners_wherever_the_outline_starts()
    {
        // A square of 1000, with one corner rounded to a radius of 100. The centre is 3 mm out.
        string[] corners = ["0 0", "0 1000", "900 1000", "1000 900", "1000 0"];
        var sides = corners.Select((corner, index) => $"<Start>{corner}</Start><End>{corners[(index + 1) % 5]}</End>")
            .Select((ends, index) => index == 2 ? $"<Curve rot='ccw'>{ends}<Center>900.003 900</Center></Curve>" : $"<Line>{ends}</Line>")
            .ToList();
        Assert.All(Enumerable.Range(0, 5), first =>
        {
            var outline = string.Concat(sides[first..].Concat(sides[..first]));
            var parcel = Files.With($"<Parcels><Parcel name='1'><CoordGeom>{outline}</CoordGeom></Parcel></Parcels>").One<ParcelItem>();
            Assert.Equal(990_000 + (2500 * Math.PI), parcel.Enclosure.Area, 0.1);
        });
    }

    private static byte[] Vary(string text, string variant)
    {
        if (variant is "utf-16" or "utf-16BE" or "windows-1252")
        {
            var encoding = Encoding.GetEncoding(variant);
            return [.. encoding.GetPreamble(), .. encoding.GetBytes(text.Replace("UTF-8", variant, StringComparison.Ordinal))];
        }

        return Encoding.UTF8.GetBytes(variant switch
        {
            "CRLF" => text.ReplaceLineEndings("\r\n"),
            "CR" => text.ReplaceLineEndings("\r"),
            "one line" => Regex.Replace(text, @">\s*\n\s*<", "><"),
            "spacing" => Regex.Replace(text, @">([-\d. ]+)<", match => $">\n {match.Groups[1].Value.Replace(" ", " \t\n")}\t<"),
            "prefix" => Regex.Replace(text, @"<(/?)(?=[A-Z])", "<$1lx:").Replace("xmlns=", "xmlns:lx=", StringComparison.Ordinal),
            "version 1.1" => text.Replace("LandXML-1.2", "LandXML-1.1", StringComparison.Ordinal),
            "letter case" => Regex.Replace(text, """(?<=(rot|spiType|flowDir|Unit)=")\w+""", match => match.Value.ToUpperInvariant()),
            _ => "\uFEFF" + text,
        });
    }
}
