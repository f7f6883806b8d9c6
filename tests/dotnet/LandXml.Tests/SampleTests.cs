using System.Globalization;

namespace CadBridge.LandXml.Tests;

/// <summary>Files of other programs: what is computed from their geometry agrees with what those programs wrote.</summary>
public class SampleTests(ITestOutputHelper output)
{
    public static TheoryData<string> FurtherFiles => Environment.GetEnvironmentVariable("LANDXML_FILES") is { Length: > 0 } folder
        ? [.. Directory.GetFiles(folder).Order()]
        : [""];

    [Theory]
    [MemberData(nameof(Samples.All), MemberType = typeof(Samples))]
    public void A_sample_is_read_whole_and_saved_byte_for_byte(string name)
    {
        var file = Samples.Open(name);
        Assert.Empty(file.Unread);
        var saved = file.Save(file.Items);
        Assert.Equal(Samples.Bytes(name), saved.Bytes);
        Assert.Empty(saved.Notes);
    }

    [Theory]
    [InlineData(Samples.Camber, "Definition area2DSurf", 1, 1e-9)]
    [InlineData(Samples.Camber, "Definition area3DSurf", 1, 1e-9)]
    [InlineData(Samples.Camber, "Definition elevMin", 1, 0)]
    [InlineData(Samples.Camber, "Definition elevMax", 1, 0)]
    [InlineData(Samples.Camber, "Alignment length", 11, 1e-10)]
    [InlineData(Samples.Camber, "Parcel area", 1, 1e-8)]
    [InlineData(Samples.Camber, "Pipe length", 4, 1e-10)]
    [InlineData(Samples.Camber, "Pipe slope", 4, 1e-13)]
    [InlineData(Samples.Subdivision, "Parcel area", 83, 6e-5)]
    [InlineData(Samples.Subdivision, "Alignment length", 6, 1e-6)]
    [InlineData(Samples.Aplitop, "Spiral End", 7, 1.5e-6)]
    [InlineData(Samples.Aplitop, "Alignment length", 1, 5e-4)]
    [InlineData(Samples.OpenRoads, "Alignment length", 1, 1e-8)]
    public void Computed_figures_agree_with_the_authors(string name, string figure, int count, double tolerance)
    {
        var found = new AuthorValues(Samples.Bytes(name)).Differences()[figure];
        Assert.Equal(count, found.Count);
        Assert.InRange(found.Worst, 0, tolerance);
    }

    // Pipe 210 ends short of its structure's centre.
    [Theory]
    [InlineData("8", 0.3416159443)]
    [InlineData("54", 0.4508264230)]
    [InlineData("60", 0.2418945298)]
    [InlineData("210", 13.2610372833)]
    [InlineData("191", 48.8996971400)]
    public void Slopes_agree_with_Novapoints_percentages(string name, double percent)
    {
        var pipe = Samples.Open(Samples.Drainage).One<PipeItem>(name);
        Assert.Equal(percent, 100 * (pipe.Start.Z - pipe.End.Z) / pipe.Start.Plan.DistanceTo(pipe.End.Plan), 1e-4);
        Assert.Equal(PartShape.Circular, pipe.Section.Shape);
    }

    [Fact]
    public void Ground_profiles_agree_with_the_sampled_surface()
    {
        var file = Samples.Open(Samples.Subdivision);
        var grounds = file.Items.OfType<ProfileItem>().Where(profile => profile.IsGround).ToList();
        Assert.Equal(6, grounds.Count);
        foreach (var ground in grounds)
        {
            var road = (AlignmentItem)file.Items.Single(item => item.Handle == ground.Owner);
            var sampled = new GradeLine(file.One<SurfaceItem>("EG").Tin.Sample(road.Route));
            var worst = ground.Pvis.Max(pvi =>
                Math.Abs(sampled.ElevationAt(Math.Min(pvi.Station - road.StartStation, road.Route.Length))!.Value - pvi.Elevation));
            Assert.InRange(worst, 0, road.Name == "loop" ? 0.035 : 2e-6);
        }
    }

    [Fact]
    public void Objects_have_the_names_that_Civil_3D_shows()
    {
        var file = Samples.Open(Samples.Camber);
        Assert.Equal(new(LinearUnit.SurveyFoot, AngularUnit.Degrees, "CA83-IIF"), file.Units);
        Assert.Equal(60, file.One<AlignmentItem>("Alignment - (1)").Speeds[0].Speed);
        Assert.Equal(
            new(PartShape.Circular, 1, null, 0.166666666667, "Reinforced Concrete Pipe"), file.One<PipeItem>("Pipe - (1)").Section);
        Assert.Equal(0, file.One<StructureItem>("Structure - (2)").SumpDepth);
        Assert.Equal(file.One<SiteItem>("Site 1").Handle, file.One<FeatureLineItem>("Feature 19").Site);
        Assert.Equal(46.723499320523, 1 / file.One<FeatureLineItem>("Feature 18").Line.Side(1).MaxCurvature, 1e-8);
        Assert.Equal("SL Collection - 1", file.One<SampleGroupItem>().Name);
        Assert.All(
            file.Items.OfType<SectionItem>(), section => Assert.Equal(("Grading Group 1", 0), (section.Name, section.Points.Length)));
        Assert.Equal(1, file.Kept["Roadway"]);
    }

    [Fact]
    public void A_survey_is_read_through_its_point_references()
    {
        var file = Samples.Open(Samples.Partridge);
        Assert.Equal((2896, 118), (file.Items.OfType<PointItem>().Count(), file.Items.OfType<FeatureLineItem>().Count()));
        Assert.Equal(file.Point(234).Location, file.Items.OfType<FeatureLineItem>().First().Line.Vertices[0].Point);
        Assert.Equal("Survey", Assert.Single(file.Kept).Key);
    }

    /// <summary>Prints what stayed unread, and how far the figures lie from the author's.</summary>
    [Theory]
    [MemberData(nameof(FurtherFiles))]
    public void A_further_file_survives_saves_and_edits(string path)
    {
        Assert.SkipWhen(path == "", "LANDXML_FILES names no folder of further files.");
        var (bytes, file) = (File.ReadAllBytes(path), SiteFile.Read(path));
        var causes = file.Unread.GroupBy(unread => unread.Kind).Select(kind => $"{kind.Count()} like {kind.First()}");
        output.WriteLine(
            $"{Path.GetFileName(path)}: {file.Items.Count} items; kept {string.Join("", file.Kept)}; unread {string.Join(", ", causes)}");
        output.WriteLine(string.Join("; ", new AuthorValues(bytes).Differences().Select(figure =>
            string.Create(CultureInfo.InvariantCulture, $"{figure.Key} x{figure.Value.Count} {figure.Value.Worst:G2}"))));
        Assert.Equal(bytes, file.Save(file.Items).Bytes);
        RoundTripTests.EditAndSave(file, bytes.Length % 1000, saves: 1);
    }
}
