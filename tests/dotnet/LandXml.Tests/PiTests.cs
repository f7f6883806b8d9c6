namespace CadBridge.LandXml.Tests;

/// <summary>Each road runs 1000 east to its PI, and 1000 north from there.</summary>
public class PiTests
{
    private const string Arc = """<Curve1><Curve rot="ccw" radius="200"><Start/><Center/><End/></Curve></Curve1>""";
    private const string In = """<InSpiral><Spiral length="60" radiusStart="0" radiusEnd="200" rot="ccw" spiType="clothoid"/></InSpiral>""";
    private const string Out = """<OutSpiral><Spiral length="60" radiusStart="200" radiusEnd="INF" rot="ccw"/></OutSpiral>""";
    private const string Second = """<Curve2><Curve rot="ccw" radius="100"/></Curve2>""";

    private const string PlacedArc =
        """<Curve1><Curve rot="ccw"><Start>0 800</Start><Center>200 800</Center><End>200 1000</End></Curve></Curve1>""";

    [Theory]
    [InlineData("", 2000)]
    [InlineData("<InSpiral/><Curve1/><OutSpiral/>", 2000)]
    [InlineData(Arc, 1600 + (100 * Math.PI))]
    [InlineData(PlacedArc, 1600 + (100 * Math.PI))]
    public void Tangents_and_arcs_have_their_closed_form(string curve, double length)
    {
        var road = Road(curve).One<AlignmentItem>();
        Assert.Equal((500, new PlanPoint(1000, 1000)), (road.StartStation, road.Route.PointAt(road.Route.Length)));
        Assert.Equal(length, road.Route.Length, 1e-9);
    }

    [Theory]
    [InlineData(In + Arc + Out)]
    [InlineData(Out + "<Curve1><Curve rot='ccw'/></Curve1>" + In)]
    public void Spirals_have_the_tangent_length_of_the_handbooks(string curve)
    {
        // The series for a clothoid's end, then the shift p and the abscissa k of its shifted circle.
        const double Angle = 60.0 / 400;
        var x = 60 * (1 - (Math.Pow(Angle, 2) / 10) + (Math.Pow(Angle, 4) / 216));
        var y = 60 * ((Angle / 3) - (Math.Pow(Angle, 3) / 42) + (Math.Pow(Angle, 5) / 1320));
        var tangent = 200 + (y - (200 * (1 - Math.Cos(Angle)))) + (x - (200 * Math.Sin(Angle)));
        double[] expected = [1000 - tangent, 60, (100 * Math.PI) - 60, 60, 1000 - tangent];
        Assert.Equal(expected, Lengths(Road(curve)), (first, second) => Math.Abs(first - second) < 1e-6);
    }

    [Fact]
    public void A_compound_curve_needs_the_length_of_one_arc()
    {
        // Each arc turns an eighth of a circle.
        var half = Math.Sqrt(0.5);
        double[] expected = [900 - (100 * half), 50 * Math.PI, 25 * Math.PI, 800 + (100 * half)];
        var file = Road(Arc.Replace("radius=", "length='157.07963268' radius=", StringComparison.Ordinal) + Second);
        Assert.Equal(expected, Lengths(file), (first, second) => Math.Abs(first - second) < 1e-6);
    }

    [Fact]
    public void Spirals_may_meet_without_an_arc()
    {
        var route = Road((In + Out).Replace("\"60\"", "\"314.16\"", StringComparison.Ordinal)).One<AlignmentItem>().Route;
        Assert.Equal("Line Clothoid Clothoid Line", string.Join(' ', route.Segments.Select(segment => segment.Kind)));
        Assert.Equal(0, route.Segments[2].End.DistanceTo(route.Segments[3].Start), 0.001);
    }

    [Theory]
    [InlineData(Arc + Second, "", "", "one must give its length")]
    [InlineData(In + Out, "", "", "must be 374.159 long")]
    [InlineData(Arc, "ccw", "cw", "turn the other way")]
    [InlineData(Arc, "200", "1200", "200 more of the tangent before")]
    [InlineData(Arc, "200", "0", "a radius above 0")]
    [InlineData(Arc, "radius=\"200\"", "", "neither a radius nor coordinates")]
    [InlineData(Arc, "radius=", "length='300' radius=", "but says 300")]
    [InlineData(In + Arc, "clothoid", "bloss", "\"bloss\"")]
    [InlineData(PlacedArc, "<PI>0 0", "<PI>-50 0", "from its tangent")]
    [InlineData("", "name=\"Road\"", "name='Road' length='1914.16'", "a length of 2000, but it says 1914.16")]
    [InlineData("", "<PI>0 1000", "<PI>0 0", "lies on the one before")]
    [InlineData("", "<PI>1000 1000</PI>", "<PI>1000 1000</PI>" + Arc, "last PI cannot have a curve")]
    public void What_the_file_leaves_open_or_contradicts_is_not_read(string curve, string good, string bad, string cause)
    {
        var file = Files.With(good == "" ? Markup(curve) : Markup(curve).Replace(good, bad, StringComparison.Ordinal));
        Assert.Contains(cause, Assert.Single(file.Unread).Cause, StringComparison.Ordinal);
    }

    [Fact]
    public void The_PIs_stay_until_the_road_changes_and_then_become_lines_and_curves()
    {
        var file = Road(In + Arc + Out);
        var road = file.One<AlignmentItem>();
        Assert.Empty(file.Kept);
        var renamed = file.SaveWith(road with { Name = "Lane" });
        Assert.Equal((1, 0), (renamed.All("AlignPIs").Count, renamed.All("CoordGeom").Count));

        foreach (var changed in new[] { road with { StartStation = 0 }, road with { Parts = road.Parts.RemoveAt(4) } })
        {
            var saved = file.SaveWith(changed);
            var read = saved.Standard.One<AlignmentItem>();
            Assert.Empty(saved.All("AlignPIs"));
            Assert.Equal(changed.StartStation, read.StartStation);
            Assert.Equal(changed.Route.Length, read.Route.Length, 1e-9);
        }

        foreach (var seed in Enumerable.Range(0, 20))
        {
            RoundTripTests.EditAndSave(file, seed, saves: 2, isSound: false);
        }
    }

    private static string Markup(string curve) => $"""
        <Alignments><Alignment name="Road"><AlignPIs>
        <AlignPI><Station>500</Station><PI>0 0</PI></AlignPI>
        <AlignPI><PI>0 1000</PI>{curve}</AlignPI>
        <AlignPI><PI>1000 1000</PI></AlignPI>
        </AlignPIs></Alignment></Alignments>
        """;

    private static SiteFile Road(string curve) => Files.With(Markup(curve));

    private static IEnumerable<double> Lengths(SiteFile file) => file.One<AlignmentItem>().Route.Segments.Select(segment => segment.Length);
}
