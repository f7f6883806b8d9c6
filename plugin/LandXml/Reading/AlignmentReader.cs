using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

internal static class AlignmentReader
{
    public const string SpeedFeature = "SpeedStation";

    public static void Read(SiteReader site)
    {
        var alignments = site.Root.All("Alignments", "Alignment").ToList();
        var nameOf = SiteReader.Namer("Alignment", alignments);
        foreach (var element in alignments)
        {
            var profiles = element.All("Profile").SelectMany(list => list.Children).Where(child => child.Name is "ProfAlign" or "ProfSurf");
            if (site.Try(element, () => Alignment(site, element, nameOf(element))) is { } alignment)
            {
                ProfileReader.Read(site, alignment, [.. profiles]);
                SectionReader.Read(site, alignment, element);
                continue;
            }

            foreach (var dependent in profiles.Concat(element.All("CrossSects")))
            {
                var type = dependent.Name == "CrossSects" ? typeof(SampleGroupItem) : typeof(ProfileItem);
                site.Refuse(dependent, dependent.Line, $"Its alignment \"{element.Label()}\" was not read.", type);
            }
        }
    }

    public static bool IsStationed(Element child) => child.Name is "Profile" or "CrossSects" or "StaEquation";

    private static AlignmentItem Alignment(SiteReader site, Element element, string name)
    {
        var (segments, firstStation) = PiReader.Defines(element)
            ? (new PiReader(site).Layout(element), PiReader.StartStation(element))
            : Listed(site, element);
        return new()
        {
            // Civil 3D puts underscores in the name of an alignment that a corridor uses, and leaves the true name on its Profile.
            Name = element.All("Profile").Select(Values.Label).FirstOrDefault(label => label.Replace(' ', '_') == name) ?? name,
            Description = element.Description(),
            Parts = AlignmentParts.From(segments),
            StartStation = element.Finite("staStart") ?? firstStation ?? UnstatedStart(element),
            Equations = [.. element.All("StaEquation").Select(Equation)],
            Speeds = [.. element.Features(SpeedFeature).Select(Speed).OfType<SpeedItem>()],
            SuperelevationCount = element.All("Superelevation").Count(),
        };
    }

    private static (List<Segment> Segments, double? FirstStation) Listed(SiteReader site, Element element)
    {
        var sides = element.All("CoordGeom").SelectMany(new GeometryReader(site).Sides).Where(side => side.Plan.Length > 0).ToList();
        if (sides.Count == 0)
        {
            throw new BadContentException(element, $"The alignment has no lines, curves or spirals.");
        }

        if (sides.Find(side => side.Element.Name == "IrregularLine") is { } irregular)
        {
            throw new BadContentException(irregular.Element, $"An IrregularLine is not read in an alignment. Export it as lines.");
        }

        return (sides.ConvertAll(side => side.Plan), sides[0].Element.Finite("staStart"));
    }

    // Stations can count from 0 only if nothing else in the alignment depends on where they start.
    private static double UnstatedStart(Element alignment) =>
        alignment.Children.Any(IsStationed) ? alignment.Required("staStart") : 0;

    private static Equation Equation(Element equation) =>
        new(equation.Required("staInternal"), equation.Required("staAhead"), equation.Says("staIncrement", "decreasing"));

    private static SpeedItem? Speed(Element feature) =>
        feature.Property("station")?.Finite("value") is { } station && feature.Property("speed")?.Finite("value") is { } speed
            ? new(station, speed)
            : null;
}
