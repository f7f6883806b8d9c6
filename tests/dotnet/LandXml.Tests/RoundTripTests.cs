using System.Xml.Linq;

namespace CadBridge.LandXml.Tests;

/// <summary>Reading what was written gives the same items, and other programs see the same geometry.</summary>
public class RoundTripTests
{
    private static readonly (string Attribute, string Element)[] References =
    [
        ("pntRef", "CgPoint"), ("refStart", "Struct"), ("refEnd", "Struct"), ("refPipe", "Pipe"), ("surfBase", "Surface"),
        ("surfCompare", "Surface"), ("surfaceRefs", "Surface"), ("alignmentRef", "Alignment"), ("alignmentRefs", "Alignment"),
    ];

    internal static int Rounds => int.TryParse(Environment.GetEnvironmentVariable("LANDXML_ROUNDS"), out var rounds) ? rounds : 1;

    [Theory]
    [InlineData(Files.Metres)]
    [InlineData(Files.Feet)]
    public void Random_sites_come_back(string units)
    {
        foreach (var seed in Enumerable.Range(0, 6 * Rounds))
        {
            var site = new RandomSite(seed, [], Item.FirstFreeHandle);
            site.AddEveryKind();
            site.AddEveryKind();
            var saved = Check(Files.With("", units), site.Items, seed);
            EditAndSave(saved.File, seed, saves: 2);
        }
    }

    [Fact]
    public void Random_edits_of_a_file_come_back()
    {
        var file = Files.Read(Files.Fixture("town.xml"));
        foreach (var seed in Enumerable.Range(0, 25 * Rounds))
        {
            EditAndSave(file, seed, saves: 2);
        }
    }

    [Theory]
    [MemberData(nameof(Samples.All), MemberType = typeof(Samples))]
    public void Random_edits_of_a_sample_come_back(string name)
    {
        var file = Samples.Open(name);
        foreach (var seed in Enumerable.Range(0, Rounds))
        {
            EditAndSave(file, seed, saves: 2);
        }
    }

    [Fact]
    public void New_elements_follow_the_schema()
    {
        Assert.SkipUnless(Files.HasSchema, "LANDXML_SCHEMA names no copy of LandXML-1.2.xsd.");
        Assert.NotEmpty(Files.SchemaErrors(Files.With("<Alignments/>").Save([]).Bytes));
        foreach (var seed in Enumerable.Range(0, 20 * Rounds))
        {
            var file = seed % 2 == 0 ? SiteFile.Empty : Files.Read(Files.Fixture("town.xml"));
            var site = new RandomSite(seed, file.Items, file.NextHandle);
            site.AddEveryKind();
            Enumerable.Range(0, 30).ToList().ForEach(_ => site.Edit());

            // A structure of the file stays in it when its last pipe goes, though the schema wants two and a pipe between them.
            var errors = Files.SchemaErrors(file.Save(site.Items).Bytes).Where(error =>
                seed % 2 == 0 || !(error.Contains("'Invert'", StringComparison.Ordinal) || IsShortOfParts(error)));
            Assert.True(!errors.Any(), $"Seed {seed}: {errors.FirstOrDefault()}");
        }

        static bool IsShortOfParts(string error) => error.Contains("incomplete", StringComparison.Ordinal)
            && (error.Contains("'Structs'", StringComparison.Ordinal) || error.Contains("'Pipes'", StringComparison.Ordinal));
    }

    /// <param name="isSound">False for a damaged file, of which only the items must come back.</param>
    internal static void EditAndSave(SiteFile file, int seed, int saves, bool isSound = true)
    {
        for (var save = 0; save < saves; save++)
        {
            var site = new RandomSite((seed * 10) + save, file.Items, file.NextHandle);
            Enumerable.Range(0, 12).ToList().ForEach(_ => site.Edit());
            file = Check(file, site.Items, seed, isSound).File;
        }
    }

    private static Saved Check(SiteFile file, List<Item> items, int seed, bool isSound = true)
    {
        try
        {
            var saved = file.Save(items);
            if (!isSound)
            {
                return saved;
            }

            Assert.Equal(saved.Bytes, saved.File.Save(saved.File.Items).Bytes);
            Assert.True(saved.File.Unread.Count <= file.Unread.Count, $"Unread: {string.Join(", ", saved.File.Unread)}");
            Assert.Subset(Dangling(file.Save(file.Items).Document), Dangling(saved.Document));
            RequireStandardGeometry(items, saved.Standard);
            return saved;
        }
        catch (Exception error)
        {
            throw new InvalidOperationException($"Seed {seed} failed.", error);
        }
    }

    private static HashSet<string> Dangling(XDocument document)
    {
        var names = document.Descendants().Select(element => (element.Name.LocalName, element.Value("name"))).ToHashSet();
        return
        [
            .. from element in document.Descendants()
               from reference in References
               let value = element.Value(reference.Attribute) ?? ""
               from name in reference.Attribute.EndsWith("Refs", StringComparison.Ordinal) ? value.Split(' ') : [value]
               where name != "" && !names.Contains((reference.Element, name))
               select $"{reference.Attribute} {name}",
        ];
    }

    // The stored Feature would hide a fault in the standard elements, so these are read without it.
    private static void RequireStandardGeometry(List<Item> items, SiteFile standard)
    {
        var written = standard.Items.ToLookup(item => item.GetType(), Figures);
        foreach (var item in items)
        {
            var figures = Figures(item);
            var isSeen = written[item.GetType()].Any(other => other.Length == figures.Length && other.Zip(figures).All(IsClose));
            Assert.True(isSeen || figures.Length == 0, $"Other programs do not see {item.GetType().Name} {item.Name}.");
        }

        static bool IsClose((double First, double Second) pair) =>
            pair.First.Equals(pair.Second) || Math.Abs(pair.First - pair.Second) < 1e-4;
    }

    private static double[] Figures(Item item) => item switch
    {
        PointItem { Location: var at } => [at.X, at.Y, at.Z],
        SurfaceItem { Tin: var tin } => [tin.TriangleCount, tin.Corners.Sum(index => tin.Points[index].X + tin.Points[index].Z)],
        AlignmentItem { Route: var route } road =>
            [road.StartStation, road.Equations.Length, road.Speeds.Length, route.Length, route.PointAt(route.Length).X, route.PointAt(1).Y],
        ProfileItem profile => [.. profile.Line.KeyElevations, .. profile.Pvis.Select(pvi => pvi.Station)],
        SectionItem section => [.. section.Points.Select(point => point.Station + point.Elevation)],
        ParcelItem parcel => [parcel.Enclosure.Area, parcel.Enclosure.Centroid.X],
        FeatureLineItem { Line: var line } => [line.Length3D, line.PointOn(line.SideCount - 1, 0.5).Y],
        PipeItem pipe => [pipe.Start.Z, pipe.End.Z, pipe.Section.Width ?? 0, pipe.Section.Height ?? 0],
        _ => [],
    };
}
