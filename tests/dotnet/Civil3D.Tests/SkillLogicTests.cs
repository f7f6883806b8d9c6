using System.Text.Json.Nodes;

namespace CadBridge.Civil3D.Tests;

/// <summary>Runs the code that skills share, where it needs no Autodesk type, as scripts in the real engine.</summary>
public sealed class SkillLogicTests(RunningPlugin plugin) : IClassFixture<RunningPlugin>
{
    private const string Surfaces = """new[] { ("EG", "A1"), ("FG", "A2"), ("fg", "A3"), ("Pond", "A4"), ("Pond", "A5") }, s => s.Item1, s => s.Item2""";

    [Theory]
    [InlineData("paging", "Page(new[] { 1, 0, 4, 5 }, 1, 2, n => n, n => n > 0 ? 8 / n : throw new FormatException(\"zero\"))", """{"total":4,"nextSkip":3,"items":[{"item":0,"error":"zero"},2]}""")]
    [InlineData("paging", "Page(new[] { 1, 2 }, 1, 5, n => n, n => n)", """{"total":2,"nextSkip":null,"items":[2]}""")]
    [InlineData("capped", "Capped(\"abc\", 2)", """{"total":3,"items":["a","b"]}""")]
    [InlineData("each", "Each(new[] { (1, 2), (3, 0) }, p => p.Item2 > 0 ? p.Item1 : throw new FormatException(\"no\"))", """[1,{"item":[3,0],"error":"no"}]""")]
    [InlineData(
        "each",
        "Each(new[] { (3, 0) }, p => throw new FormatException()).Select(x => x.GetType().GetProperty(\"item\").GetValue(x) is List<object>)",
        "[true]")]
    [InlineData("batch", "Batch(new[] { 1, 2, 3 }, n => n, n => n != 2 ? n : throw new FormatException(\"no\"))", """{"succeeded":2,"failed":1,"items":[1,3],"failures":[{"item":2,"error":"no"}]}""")]
    [InlineData("pick", $$"""new[] { "eg", "fg", "FG", "a5" }.Select(name => Pick("surface", name, {{Surfaces}}).Item2)""", """["A1","A3","A2","A5"]""")]
    [InlineData("pick", """Pick("site", "", new[] { "only" }, s => s)""", "\"only\"")]
    [InlineData("wildcard", """new[] { Matches("ep1", "TOB, EP*"), Matches("XEP", "EP*"), Matches(null, "*"), Matches(@"A\B", @"a\?"), Matches("I", "i"), Matches("Main St, north", "main st, north") }""", "[true,false,true,true,true,true]")]
    [InlineData("plain_text", """PlainMText("{a}\\P 5%%d\r\nb")""", "\"\\\\{a\\\\}\\\\\\\\P 5%%%%%%d\\\\Pb\"")]
    [InlineData("file_names", """new[] { @"road-..\..\A1: plan.", "con.x", "..", "道路-1" }.Select(SafeFileName)""", """["road-.._.._A1_ plan","_con.x","_","道路-1"]""")]
    [InlineData("earthwork", "Earthwork(100, 40, 1.25, 1.5)", """{"cut":100,"fill":40,"net":-60,"adjustedCut":125,"adjustedFill":60,"adjustedNet":-65}""")]
    [InlineData("station_range", "(StationRange(double.NaN, double.NaN, 5, 90), StationRange(-1, 50, 5, 90))", "[[5,90],[5,50]]")]
    [InlineData(
        "station_series",
        "(StationSeries((-25, 40), 20), StationSeries((0, 0.4), 0.1), StationSeries((7, 7), 5))",
        "[[-25,-20,0,20,40],[0,0.1,0.2,0.3,0.4],[7]]")]
    [InlineData("station_name", """new[] { 1234.5, 14.01, 999.999, -20, -0.001 }.Select(at => StationName("{station} K{km}+{m}", at, 3, 2)).Append(StationName("{station}", 7.5, 0, 0))""", """["1234.50 K1+234.50","014.01 K0+014.01","1000.00 K1+000.00","-020.00 K-0+020.00","000.00 K0+000.00","8"]""")]
    [InlineData("one_or_many", """(WithPair(new[] { (3.0, 4.0) }, 1, 2, ""), WithPair(new[] { (3.0, 4.0) }, double.NaN, double.NaN, ""))""", "[[[1,2],[3,4]],[[3,4]]]")]
    [InlineData("coverage", "GapsAndOverlaps(new[] { (120.0, 150.0), (100, 0), (20, 30), (50, 50), (150.0005, 160) }, 0.001)", """[["overlap",20,30],["gap",100,120]]""")]
    [InlineData(
        "shown_station",
        "new[] { 50.0, 100, 150, 200, 230 }.Select(raw => ShownStation(raw, new[] { (200.0, 900.0, false), (100, 1000, true) }))",
        "[50,1000,1050,900,870]")]
    [InlineData(
        "length_by_size",
        """LengthBySize(new[] { ("a", 2.0), ("b", 3), ("a", 4), ("b", double.NaN) }, pipe => pipe.Item1, pipe => pipe)""",
        """[{"a":6,"b":3},{"total":1,"items":[{"item":"b","error":"It has no length."}]}]""")]
    [InlineData("turn", "Math.Round(Turn(6.2, 0.1), 6)", "0.183185")]
    [InlineData(
        "vertical_curves",
        "new[] { false, true }.Select(byK => VerticalCurveLengths(new[] { (0.0, 100.0, 0.0), (200, 106, 20), (400, 102, 30), (600, 102, 0) }, byK))",
        "[[0,20,30,0],[0,100,60,0]]")]
    [InlineData(
        "sheet_fit",
        "(FitSheet(380, 257, 120, 120, 10), FitSheet(380, 257, 250, 90, 10), FitSheet(380, 257, 400, 50, 10).columns)",
        "[[3,2,false],[1,3,true],0]")]
    [InlineData(
        "survey_rows",
        "SurveyRows(new[] { (40.0, -5.0), (18.1, 9), (19.5, -8), (20, 0), (20.5, 3), (21, 7), (30, 1), (40.5, 0), (41, 6) }, 2, 3)",
        "[[20.25,4,-8,7],[40.5,3,-5,6]]")]
    [InlineData("survey_strings", """SurveyStrings(new[] { (3L, "ep1 kerb", 5.0, 0.0, 2.0), (1, "EP1", 0, 0, 1), (2, "EP2", 0, 7, 1), (4, "EP1", 5, 0, 9), (5, "EP1", 90, 0, 3) }, 30)""", """[["EP1",[[0,0,1],[5,0,2]]],["EP1",[[90,0,3]]],["EP2",[[0,7,1]]]]""")]
    [InlineData(
        "polygon",
        "Flatten(new[] { (0.0, 0.0, 1.0), (2, 0, 0), (0, 0, 0) }, 0.3).Select(p => (Math.Round(p.x, 9) + 0, Math.Round(p.y, 9) + 0))",
        "[[0,0],[1,-1],[2,0],[0,0]]")]
    [InlineData(
        "pipe_checks",
        """PipeFindings(new() { new("P1", "A", "B", 10, 9, 100, 0.5, 0.75), new("P2", "B", "C", 9.5, 9.25, 100, 0.25, null), new("P3", "C", null, 9, 10, 50, 0.5, 2), new("P4", "D", "E", 9, 4, 25, 0.5, 1) }, 0.5, 10, 1)""",
        """[["P1","too little cover",0.75],["P2","too flat",0.25],["P2","leaves above the invert of P1",0.5],["P2","is smaller than P1 upstream",0.25],["P3","no downstream structure",null],["P3","rises in the direction of flow",-2],["P4","too steep",20]]""")]
    public async Task Shared_code_gives_the_right_value(string shared, string expression, string expected)
    {
        var reply = await plugin.RunWithHelpersAsync(shared, $"return {expression};");
        Assert.True(JsonNode.DeepEquals(JsonNode.Parse(expected), reply["result"]), reply.ToJsonString());
    }

    [Theory]
    [InlineData("pick", $"""Pick("surface", "Pon", {Surfaces})""", "No surface is called \"Pon\". Choose from 5: \"Pond\", \"Pond\", \"EG\"")]
    [InlineData("pick", $"""Pick("surface", "pond", {Surfaces})""", "More than one surface is called \"pond\". Choose from 2: \"Pond\" (A4), \"Pond\" (A5).")]
    [InlineData("pick", $"""Pick("surface", "", {Surfaces})""", "Name the surface. Choose from 5")]
    [InlineData("pick", """Pick("site", "", new string[0], s => s)""", "There is no site to choose from.")]
    [InlineData("batch", "Batch(new[] { 7, 8 }, n => n, n => throw new FormatException(\"no\"))", "All 2 items failed. The first, 7: no")]
    [InlineData("require", """Require(false, "plain " + "{0}")""", "plain {0}")]
    [InlineData("require", """System.Globalization.CultureInfo.CurrentCulture = new("de-DE"); Require(false, $"at {1.5}")""", "at 1.5")]
    [InlineData("paging", "Page(new int[0], 0, 501, n => n, n => n)", "limit from 1 to 500")]
    [InlineData("station_range", "StationRange(100.5, double.NaN, 5, 90)", "100.5 lies outside 5 to 90")]
    [InlineData("station_range", "StationRange(50, 20, 5, 90)", "50, is after the last, 20")]
    [InlineData("one_or_many", """WithPair(new (double, double)[0], 1, double.NaN, "x and y")""", "Give x and y together")]
    [InlineData("station_series", "StationSeries((0, 1e9), 1)", "more than 100000 stations")]
    [InlineData(
        "vertical_curves",
        "VerticalCurveLengths(new[] { (0.0, 0.0, 0.0), (50, 2, 101), (400, 0, 0) }, false)",
        "need 50.5 between pviData[0] and pviData[1]")]
    [InlineData(
        "vertical_curves",
        "VerticalCurveLengths(new[] { (0.0, 0.0, 0.0), (50, 2, -10), (400, 0, 0) }, true)",
        "pviData[1]: the curve value is negative")]
    [InlineData(
        "horizontal_curves",
        "RequireCurvesFit(new[] { (0.0, 0.0, 0.0, 0.0, 0.0), (100, 0, 150, 0, 0), (100, 500, 0, 0, 0) })",
        "need 150 between pis[0] and pis[1], which are 100 apart")]
    [InlineData(
        "horizontal_curves",
        "RequireCurvesFit(new[] { (0.0, 0.0, 0.0, 0.0, 0.0), (900, 0, 100, 160, 160), (900, 900, 0, 0, 0) })",
        "must be under 314.159")]
    public async Task Bad_input_is_refused_with_its_cause(string shared, string call, string expected) =>
        Assert.Contains(
            expected, (string?)(await plugin.RunWithHelpersAsync(shared, $"{call};"))["error"]?["message"], StringComparison.Ordinal);

    [Fact]
    public async Task A_flattened_arc_encloses_the_true_area_at_survey_coordinates()
    {
        var reply = await plugin.RunWithHelpersAsync("polygon", """
            var random = new Random(7);
            return Enumerable.Range(0, 200).Max(_ =>
            {
                var (radius, sweep, start) = (1 + 200 * random.NextDouble(), (0.2 + 5.8 * random.NextDouble()) * (random.Next(2) * 2 - 1), 7 * random.NextDouble());
                (double, double, double) At(double angle, double bulge) => (650000 + radius * Math.Cos(angle), 5200000 + radius * Math.Sin(angle), bulge);
                var ring = Flatten(new[] { At(start, Math.Tan(sweep / 4)), At(start + sweep, 0) }, 0.001);
                var exact = radius * radius * Math.Abs(sweep - Math.Sin(sweep)) / 2;
                return Math.Abs(RingArea(ring) - exact) / (radius * Math.Abs(sweep));
            });
            """);
        Assert.InRange((double)reply["result"]!, 0, 0.001);
    }

    [Fact]
    public async Task Tangent_lengths_agree_with_a_curve_walked_step_by_step()
    {
        var reply = await plugin.RunWithHelpersAsync("horizontal_curves", """
            var random = new Random(11);
            return Enumerable.Range(0, 40).Max(_ =>
            {
                var (radius, deflection) = (200 + 600 * random.NextDouble(), 0.5 + 2 * random.NextDouble());
                var (spiralIn, spiralOut) = (1 + 80 * random.NextDouble(), 1 + 80 * random.NextDouble());
                var length = radius * deflection + (spiralIn + spiralOut) / 2;
                double x = 0, y = 0, heading = 0, step = length / 20000;
                for (var along = step / 2; along < length; along += step)
                {
                    var turn = step / radius * Math.Min(1, Math.Min(along / spiralIn, (length - along) / spiralOut));
                    (x, y, heading) = (x + step * Math.Cos(heading + turn / 2), y + step * Math.Sin(heading + turn / 2), heading + turn);
                }

                var (back, ahead) = TangentLengths(deflection, radius, spiralIn, spiralOut);
                return double.Hypot(back + ahead * Math.Cos(deflection) - x, ahead * Math.Sin(deflection) - y);
            });
            """);
        Assert.InRange((double)reply["result"]!, 0, 0.005);
    }
}
