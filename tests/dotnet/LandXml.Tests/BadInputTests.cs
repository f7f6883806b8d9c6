using System.Text;

namespace CadBridge.LandXml.Tests;

public class BadInputTests
{
    private const string WholeRoad = "Alignment ProfSurf ProfAlign CrossSects";

    private readonly string town = Files.Fixture("town.xml");

    [Theory]
    [InlineData("", "Line 1: The file is not well-formed")]
    [InlineData("<html/>", "starts with <html>, not <LandXML>")]
    [InlineData("<LandXML/>", "does not say whether it is in metres or feet")]
    [InlineData("<LandXML><Units>\n<Metric linearUnit='millimeter'/></Units></LandXML>", "Line 2: The linear unit is \"millimeter\"")]
    [InlineData("<LandXML><Units><Metric/></Units></LandXML>", "The linear unit is \"\"")]
    [InlineData("<LandXML><Units><Metric linearUnit='meter'/><Imperial linearUnit='foot'/></Units></LandXML>",
        "two different linear units")]
    [InlineData("<LandXML>\n<a>\n</b></LandXML>", "Line 3: The file is not well-formed")]
    [InlineData("<LandXML/><LandXML/>", "not well-formed")]
    [InlineData("<?xml version='1.0' encoding='runes'?><LandXML/>", "runes")]
    [InlineData("<!DOCTYPE LandXML [<!ENTITY a 'b'>]><LandXML>&a;</LandXML>", "has a DOCTYPE")]
    public void A_file_that_cannot_be_served_is_refused_with_its_cause(string text, string cause)
    {
        var error = Assert.Throws<CadException>(() => Files.Read(text));
        Assert.Equal(Codes.FileError, error.Code);
        Assert.Contains(cause, error.Message, StringComparison.Ordinal);
    }

    [Fact]
    public void Limits_of_size_and_nesting_are_kept()
    {
        var deep = string.Concat(Enumerable.Repeat("<a>", 100_000));
        Assert.Contains("64 levels", Assert.Throws<CadException>(() => Files.With(deep)).Message, StringComparison.Ordinal);

        var path = Path.GetTempFileName();
        using (var file = File.OpenWrite(path))
        {
            file.SetLength(SiteFile.MaxBytes + 1L);
        }

        var error = Assert.Throws<CadException>(() => SiteFile.Read(path));
        File.Delete(path);
        Assert.Contains("512 MiB", error.Message, StringComparison.Ordinal);
        Assert.StartsWith("Cannot read", Assert.Throws<CadException>(() => SiteFile.Read(path)).Message, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData("<F>5 6 9</F>", "<F>5 6 77</F>", "Surface SurfVolume", "names point 77")]
    [InlineData("<F>5 6 9</F>", "<F>5 6 4294967305</F>", "Surface SurfVolume", "three or four points")]
    [InlineData("<F>5 6 9</F>", "<F>5 6 9 8 5</F>", "Surface SurfVolume", "three or four points")]
    [InlineData("<F>5 6 9</F>", "<F>5 6.9 8</F>", "Surface SurfVolume", "three or four points")]
    [InlineData("<P id=\"9\">", "<P id=\"-9\">", "Surface SurfVolume", "must be a whole number")]
    [InlineData("<F>5 6 9</F>", "<F>5 6</F>", "Surface SurfVolume", "three or four points")]
    [InlineData(">0 100 10</P>", ">0 100</P>", "Surface SurfVolume", "needs a northing, an easting and an elevation")]
    [InlineData("<P id=\"9\">", "<P id=\"6\">", "Surface SurfVolume", "Two different points have the id 6")]
    [InlineData("\"clothoid\"", "\"bloss\"", WholeRoad, "spiral type \"bloss\"")]
    [InlineData("length=\"20\" radiusStart=\"100\"", "length=\"20\" radiusStart=\"90\"", WholeRoad, "from the spiral's End")]
    [InlineData("rot=\"ccw\" radius=\"100\"", "rot=\"ccw\" radius=\"99\"", WholeRoad, "with a radius of 99")]
    [InlineData("rot=\"ccw\" radius=\"100\"", "rot=\"cw\" length=\"157.08\"", WholeRoad, "in the sense of its rot")]
    [InlineData("<End>20 10 12", "<End>20.1 10 12", "PlanFeature", "10.1 from its end")]
    [InlineData("<Start pntRef=\"BM A\"/>", "<Start pntRef=\"BM B\"/>", "Parcel", "names point \"BM B\"")]
    [InlineData("<Start pntRef=\"BM A\"/><End pntRef=\"1\"/>", "<Start pntRef=\"BM A\"/><End>3 4</End>", "Parcel", "a gap of 5")]
    [InlineData(">30 20<", ">30,5 20<", "CgPoint", "has \"30,5 20\"")]
    [InlineData(">30 20<", ">INF 20<", "CgPoint", "has \"INF 20\"")]
    [InlineData("elevRim=\"10\"", "elevRim=\"ten\"", "Struct Pipe", "elevRim=\"ten\" is not a number")]
    [InlineData("refEnd=\"MH2 (Storm)\"", "refEnd=\"MH9\"", "Pipe", "\"MH9\" is not in its network")]
    public void A_bad_object_is_listed_and_kept_while_the_rest_is_served(string good, string bad, string kinds, string cause)
    {
        var text = town.Replace(good, bad, StringComparison.Ordinal);
        var file = Files.Read(text);
        Assert.Equal(kinds, string.Join(' ', file.Unread.Select(unread => unread.Kind)));
        Assert.Contains(cause, file.Unread[0].Cause, StringComparison.Ordinal);
        Assert.Contains(bad, text.Split('\n')[file.Unread[0].Line - 1], StringComparison.Ordinal);

        var saved = file.SaveWith(file.Point(7) with { Description = "ELM" });
        Assert.Equal(text.Replace("OAK", "ELM", StringComparison.Ordinal), saved.Text);
        foreach (var seed in Enumerable.Range(0, 4))
        {
            RoundTripTests.EditAndSave(file, seed, saves: 1);
        }
    }

    [Fact]
    public void An_unread_object_knows_its_type_and_owner()
    {
        var file = Files.Read(town.Replace("<PVI>350", "<PVI>50", StringComparison.Ordinal));
        var unread = Assert.Single(file.Unread);
        Assert.Equal(("Design", typeof(ProfileItem), file.One<AlignmentItem>().Handle), (unread.Name, unread.ItemType, unread.Owner));
    }

    [Fact]
    public void A_file_that_is_cut_short_is_refused()
    {
        var bytes = Encoding.UTF8.GetBytes(town.TrimEnd());
        for (var length = 0; length < bytes.Length; length += 97)
        {
            Assert.StartsWith("Line ", Assert.Throws<CadException>(() => SiteFile.Read(bytes[..length])).Message, StringComparison.Ordinal);
        }
    }

    [Fact]
    public void No_damage_gives_any_other_failure_and_what_opens_can_be_saved()
    {
        string[] values = ["", "0", "-1", "NaN", "INF", "1e308", "1e11", "1e-300", "x", "1", "0 0", "0 0 0"];
        var opened = 0;
        foreach (var seed in Enumerable.Range(0, 150 * RoundTripTests.Rounds))
        {
            var (random, document) = (new Random(seed), System.Xml.Linq.XDocument.Parse(town));
            var elements = document.Root!.Descendants().ToList();
            foreach (var element in Enumerable.Range(0, 6).Select(_ => elements[random.Next(elements.Count)]).Distinct())
            {
                var value = values[random.Next(values.Length)];
                Action[] harms =
                [
                    element.Remove, () => element.AddAfterSelf(element), () => element.SetValue(value),
                    .. element.Attributes().Select(attribute => new Action(() => attribute.Value = value)),
                ];
                harms[element.Parent is null ? 2 : random.Next(harms.Length)]();
            }

            if (Open(document.ToString()) is { } file)
            {
                opened++;
                RoundTripTests.EditAndSave(file, seed, saves: 1, isSound: false);
            }
        }

        Assert.True(opened > 100);
    }

    private static SiteFile? Open(string text)
    {
        try
        {
            return Files.Read(text);
        }
        catch (CadException)
        {
            return null;
        }
    }
}
