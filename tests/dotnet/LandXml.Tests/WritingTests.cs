namespace CadBridge.LandXml.Tests;

/// <summary>What other programs find in a saved file.</summary>
public class WritingTests
{
    private const long New = 9000;

    private readonly string text = Files.Fixture("town.xml");
    private readonly SiteFile town = Files.Read(Files.Fixture("town.xml"));

    [Fact]
    public void A_small_edit_changes_only_its_own_characters_every_time()
    {
        var design = town.One<ProfileItem>("Design");
        foreach (var level in new[] { 9, 8 })
        {
            var saved = town.SaveWith(
                design with { Pvis = design.Pvis.SetItem(0, new(100, level)) }, town.Point(1) with { Description = "a\"b" });
            Assert.Equal(text.Replace(">100 10</PVI>", $">100 {level}</PVI>").Replace("code=\"IP\"", "code='a\"b'"), saved.Text);
        }
    }

    [Fact]
    public void Moving_a_point_moves_nothing_that_named_it()
    {
        var saved = town.SaveWith(town.Point(1) with { Location = new(5, 5, 5) }, town.Point(2) with { Location = new(6, 6, 6) });
        var standard = saved.Standard;
        Assert.Equal(2500, standard.One<ParcelItem>().Enclosure.Area, 1e-9);
        Assert.Equal(new(0, 0, 10), standard.One<SurfaceItem>("EG").Tin.Points[0]);
        Assert.Equal(2, standard.One<PointGroupItem>("Control").Members.Length);
        Assert.Null(saved.Named("CgPoint", "2").Value("latitude"));
        Assert.Contains("Name an object that has changed: 1 Monument (\"Stone\").", saved.Notes);
    }

    [Fact]
    public void References_follow_new_names_even_when_two_are_swapped()
    {
        var saved = town.SaveWith(
            town.Point(1) with { Number = 2 },
            town.Point(2) with { Number = 1 },
            town.One<SurfaceItem>("EG") with { Name = "Old ground" },
            town.One<AlignmentItem>() with { Name = "Low Road" },
            town.One<NetworkItem>() with { Name = "Rain" });
        Assert.Equal("1", saved.Named("Monument", "Stone").Value("pntRef"));
        Assert.Equal(
            ("Low_Road", "Old_ground FG"), (saved.All("Roadway")[0].Value("alignmentRefs"), saved.All("Roadway")[0].Value("surfaceRefs")));
        Assert.Equal("Old_ground", saved.All("SurfVolume")[0].Value("surfBase"));
        Assert.Equal(new(0, 0), saved.Standard.One<AlignmentItem>("Low Road").Route.PointAt(0));
        Assert.Equal(8.15, saved.Standard.One<PipeItem>("P1").Start.Z);
    }

    [Fact]
    public void Erasing_leaves_no_reference_behind_and_names_what_went_with_it()
    {
        var saved = town.SaveWithout(town.One<AlignmentItem>(), town.One<SurfaceItem>("FG"), town.Point(3));
        Assert.Empty(saved.All("Alignments").Concat(saved.All("SurfVolumes")));
        Assert.Equal(("", "EG"), (saved.All("Roadway")[0].Value("alignmentRefs"), saved.All("Roadway")[0].Value("surfaceRefs")));
        Assert.Null(saved.All("PipeNetwork")[0].Value("alignmentRef"));
        Assert.DoesNotContain("BM A", saved.Text, StringComparison.Ordinal);
        Assert.Contains(saved.Notes, note => note.Contains("1 DesignCrossSectSurf (\"Kerb\"), 1 Superelevation", StringComparison.Ordinal));
        Assert.Contains(saved.Notes, note => note.Contains("1 VolumeSurface (\"Pad\")", StringComparison.Ordinal));
    }

    [Fact]
    public void A_changed_surface_keeps_what_is_unknown_and_loses_what_is_false()
    {
        var ground = town.One<SurfaceItem>("EG");
        var saved = town.SaveWith(ground with { Tin = ground.Tin.Raised(5) });
        var (surface, volume) = (saved.Named("Surface", "EG"), saved.Named("SurfVolume", "Pad"));
        Assert.Equal(("existing", "theirs"), (surface.Value("state"), surface.All("Feature")[0].Value("code")));
        Assert.Equal(["surfType"], surface.All("Definition")[0].Attributes().Select(attribute => attribute.Name.LocalName));
        Assert.Equal((300, 0, -300),
            (Math.Round(volume.Number("volCut"), 9), volume.Number("volFill"), Math.Round(volume.Number("volTotal"), 9)));
        Assert.Equal("composite", volume.Parent!.Value("surfVolCalcMethod"));
        Assert.Empty(saved.All("SourceData"));
        Assert.Contains("Left out, since what they describe was erased or changed: 1 SourceData (\"EG\").", saved.Notes);
        Assert.Contains("Written without the invisible faces that they had: 1 Surface (\"EG\").", saved.Notes);
    }

    [Fact]
    public void A_changed_alignment_keeps_its_other_segments_and_restations_them()
    {
        var road = town.One<AlignmentItem>();
        var saved = town.SaveWith(road with { Parts = road.Parts.SetItem(0, new(1, [Segments.Line(new(-20, 0), new(100, 0))])) });
        var (line, curve) = (saved.Named("Line", "first"), saved.All("Curve")[0]);
        Assert.Equal((null, 120, 1), (line.Value("dir"), line.Number("length"), line.All("Feature").Count));
        Assert.Equal((220, 100, 1), (curve.Number("staStart"), curve.Number("delta"), curve.All("PI").Count));
        Assert.Equal(140 + (50 * Math.PI), saved.All("Alignment")[0].Number("length"), 1e-9);
        Assert.Contains(saved.Notes,
            note => note.StartsWith("Kept as they were", StringComparison.Ordinal) && note.Contains("Superelevation"));
    }

    [Fact]
    public void An_alignment_with_no_stated_start_gets_one_with_its_first_profile()
    {
        var file = Files.With("""
            <Alignments><Alignment name="A"><CoordGeom><Line><Start>0 0</Start><End>0 9</End></Line></CoordGeom></Alignment></Alignments>
            """);
        var owner = file.Items.OfType<AlignmentItem>().Single().Handle;
        var saved = file.SaveWith(new ProfileItem(IsGround: false) { Handle = New, Owner = owner, Pvis = [new(0, 1), new(9, 2)] });
        Assert.Equal(("0", 1), (saved.All("Alignment")[0].Value("staStart"), saved.All("ProfAlign").Count));
    }

    [Fact]
    public void A_tight_or_reversing_clothoid_is_written_in_pieces()
    {
        var spiral = Segments.From(new(0, 0), 0, 200, -0.01, 0.06);
        var route = SiteFile.Empty.SaveWith(new AlignmentItem { Handle = New, Parts = [new(1, [spiral])] })
            .Standard.One<AlignmentItem>().Route;
        Assert.InRange(route.PointAt(200).DistanceTo(spiral.End), 0, 1e-9);
    }

    [Fact]
    public void Figures_are_in_the_files_own_units()
    {
        var square = new VertexLine([new(new(0, 0, 0)), new(new(660, 0, 0)), new(new(660, 66, 0)), new(new(0, 66, 0))], IsClosed: true);
        var pad = town.One<SurfaceItem>("FG").Tin;
        var saved = Files.With("", Files.Feet).SaveWith(
            new SiteItem { Handle = 1, Name = "S" },
            new ParcelItem(1, square.Plan.Segments) { Handle = 2, Owner = 1 },
            new SurfaceItem(pad) { Handle = 3 },
            new SurfaceItem(pad.Raised(2.7)) { Handle = 4 },
            new VolumeSurfaceItem(3, 4) { Handle = 5, FillFactor = 2 },
            new NetworkItem { Handle = 6 },
            new PipeItem(new(0, 0, 5), new(4, 0, 2), new(PartShape.Circular, 1.5, Wall: 0.25)) { Handle = 7, Owner = 6 });
        Assert.Equal(1, saved.All("Parcel")[0].Number("area"), 1e-12);
        Assert.Equal(10, saved.All("SurfVolume")[0].Number("volFill"), 1e-9);
        var shape = saved.All("CircPipe")[0];
        Assert.Equal((18, 0.25, 5), (shape.Number("diameter"), shape.Number("thickness"), shape.Parent!.Number("length")));
        Assert.Equal([4.25, 1.25], saved.All("Invert").Select(invert => invert.Number("elev")));
        Assert.Equal("inch", saved.All("Imperial")[0].Value("diameterUnit"));
        Assert.Empty(saved.Standard.Items.OfType<StructureItem>());
    }

    [Fact]
    public void A_new_pipe_is_sized_in_the_units_of_its_list()
    {
        var file = Files.Read(text.Replace("<Pipes>", """<Pipes><Units><Metric linearUnit="meter" diameterUnit="centimeter"/></Units>"""));
        var saved = file.SaveWith(file.One<PipeItem>("P1") with { Handle = New, Name = "P3", Section = new(PartShape.Circular, 0.45) });
        Assert.Equal(45, saved.Named("Pipe", "P3").All("CircPipe")[0].Number("diameter"));
    }

    [Fact]
    public void A_lowered_pipe_changes_its_invert_and_no_longer_claims_its_slope()
    {
        var pipe = town.One<PipeItem>("P1");
        var saved = town.SaveWith(pipe with { End = pipe.End with { Z = 6.15 }, Name = "Main" });
        var (element, invert) = (saved.Named("Pipe", "Main"), saved.All("Invert")[1]);
        Assert.Equal((6, "north", "Main"), (invert.Number("elev"), invert.Value("desc"), invert.Value("refPipe")));
        Assert.Equal((double.Hypot(50, 2), null), (element.Number("length"), element.Value("slope")));
        Assert.Equal(0.013, element.All("CircPipe")[0].Number("mannings"));
    }

    [Fact]
    public void An_erased_structure_leaves_its_pipes_where_they_were_even_unread_ones()
    {
        var file = Files.Read(text.Replace("<ElliPipe span", "<Center>1 1</Center><ElliPipe span"));
        var saved = file.Save(Files.Without(file.Items, file.One<StructureItem>("MH2")));
        Assert.Equal(file.One<PipeItem>().End, saved.Standard.One<PipeItem>().End);
        Assert.Contains(saved.All("Struct"), structure => structure.Value("name") == saved.Named("Pipe", "P2 (Storm)").Value("refStart"));
    }

    [Fact]
    public void A_group_that_holds_its_points_lets_them_go_without_losing_them()
    {
        var trees = town.One<PointGroupItem>("Trees");
        var changed = town.SaveWith(trees with { Members = [town.Point(8).Handle, town.Point(1).Handle] }).Standard;
        Assert.Equal([changed.Point(8).Handle, changed.Point(1).Handle], changed.One<PointGroupItem>("Trees").Members.ToArray());
        Assert.Equal("OAK", changed.Point(7).Description);
        Assert.Equal(5, town.SaveWithout(trees).Standard.Items.OfType<PointItem>().Count());
    }

    [Fact]
    public void A_new_point_does_not_take_a_name_that_an_unread_object_waits_for()
    {
        var file = Files.Read(text.Replace("<Start pntRef=\"BM A\"/>", "<Start pntRef=\"44\"/>"));
        var saved = file.SaveWith(new PointItem(44, new(100, 50, 0)) { Handle = New });
        Assert.Equal("Parcel", Assert.Single(saved.File.Unread).Kind);
    }

    [Fact]
    public void What_the_format_cannot_hold_is_stored_and_named()
    {
        var open = new ParcelItem(9, [Segments.Line(new(0, 0), new(9, 9))])
        { Handle = New, Owner = town.One<ParcelItem>().Owner, Name = "Open" };
        var saved = town.SaveWith(open, new AlignmentItem { Handle = New + 1, Name = "Planned" }, town.Point(1) with { Layer = "V-NODE" });
        Assert.Empty(saved.File.Unread);
        Assert.Equal(
            [
                "Stored in a Feature, where other programs will not see these objects: 1 Parcel (\"Open\"), 1 Alignment (\"Planned\").",
                "Stored in a Feature, where other programs will not see some values of: Point (Layer).",
            ],
            saved.Notes);
    }

    [Theory]
    [InlineData(0x7, "U+0007")]
    [InlineData(0xD800, "U+D800")]
    [InlineData(0xFFFF, "U+FFFF")]
    public void A_character_that_XML_cannot_hold_is_refused_by_name(int character, string name)
    {
        var target = new MemoryStream();
        var note = new TextItem($"a{(char)character}", default, 1, 0, true) { Handle = New, Name = "Note" };
        var error = Assert.Throws<CadException>(() => town.Write([.. town.Items, note], target));
        Assert.StartsWith($"Text \"Note\" has the character {name}", error.Message, StringComparison.Ordinal);
        Assert.Equal(0, target.Length);
    }

    [Fact]
    public void A_loss_is_found_and_described()
    {
        var (road, ground) = (town.One<AlignmentItem>(), town.One<SurfaceItem>("EG"));
        Assert.Equal("Alignment \"High Street\" differs in Equations[0].Ahead.", Loss(road with { Equations = [new(150, 1000.00001)] }));
        Assert.Equal("Surface \"EG\" differs in Tin.", Loss(ground with { Tin = ground.Tin.Raised(1e-5) }));
        Assert.Equal("Point 7 differs in Location.", Loss(town.Point(7) with { Location = new(20, 20, 0) }));
        Assert.Equal("Layer \"L\" is missing.", Loss(new LayerItem { Handle = New, Name = "L" }));
        Assert.Equal("Point 1 has appeared.", SiteFile.FindLoss([.. town.Items.Skip(1)], town));

        string? Loss(Item item) => SiteFile.FindLoss([item, .. town.Items.Where(other => other.Handle != item.Handle)], town);
    }
}
