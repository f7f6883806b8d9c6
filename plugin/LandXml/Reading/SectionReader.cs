using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

internal static class SectionReader
{
    public static void Read(SiteReader site, AlignmentItem alignment, Element alignmentElement)
    {
        var nameOf = SiteReader.Namer("SL Collection -", alignmentElement.All("CrossSects"));
        foreach (var element in alignmentElement.All("CrossSects"))
        {
            var names = element.All("CrossSect", "CrossSectSurf").Select(NamesIn).ToList();
            var surfaces = names.Select(name => site.HandleOf<SurfaceItem>(name.Surface)).Where(handle => handle != 0).Distinct();
            var group = new SampleGroupItem
            {
                Owner = alignment.Handle,
                Name = element.Label() == "" && names is [{ Group: { } shared }, ..] ? shared : nameOf(element),
                Description = element.Description(),
                Sources = [.. surfaces.Select(handle => new SampledSurface(handle, IsDynamic: false))],
            };
            var owner = site.Add(group, element).Handle;
            foreach (var line in element.All("CrossSect").OrderBy(StationOrLast))
            {
                ReadSections(site, line, site.Try(line, () => SampleLine(site, alignment, line) with { Owner = owner }, alignmentElement));
            }
        }
    }

    private static double StationOrLast(Element line) => Numbers.TryParse(line["sta"], out var station) ? station : double.MaxValue;

    private static void ReadSections(SiteReader site, Element element, SampleLineItem? line)
    {
        foreach (var section in element.All("CrossSectSurf"))
        {
            var surface = NamesIn(section).Surface;
            site.Try(section, () => new SectionItem(PointsOf(section), site.HandleOf<SurfaceItem>(surface))
            {
                Owner = line?.Handle ?? throw new BadContentException(section, $"Its cross section was not read."),
                Name = surface,
                Description = section.Description(),
            });
        }
    }

    // Where a sample line misses the surface, Civil 3D writes its ends and middle at elevation 0.
    private static ImmutableArray<Pvi> PointsOf(Element section) => ProfileReader.PointLists(section) is var points
        && points.Length <= 3 && points.All(point => point.Elevation == 0) ? [] : points;

    private static SampleLineItem SampleLine(SiteReader site, AlignmentItem alignment, Element element)
    {
        var station = element.Required("sta");
        var along = station - alignment.StartStation;
        var offsets = element.All("CrossSectSurf").SelectMany(section => ProfileReader.PointLists(section))
            .Select(point => point.Station).DefaultIfEmpty().ToList();
        var (left, right, route) = (offsets.Min(), offsets.Max(), alignment.Route);
        var isPlaced = left < right && along > -0.01 && along < route.Length + 0.01 && (element.Finite("angleSkew") ?? 0) == 0;
        return new(station, isPlaced ? [route.PointAt(along, left), route.PointAt(along, right)] : [])
        {
            Name = element.Label() == "" ? Stationing.Text(station, site.Units.Site.IsMetric) : element.Label(),
            Description = element.Description(),
        };
    }

    // Civil 3D calls a section "group - sample line - surface(number)". Other programs call it after the surface.
    private static (string? Group, string Surface) NamesIn(Element section)
    {
        var (name, line) = (section.Label(), $" - {section.Parent!.Label()} - ");
        var (lineStart, numberStart) = (name.IndexOf(line, StringComparison.Ordinal), name.LastIndexOf('('));
        return lineStart > 0 && numberStart > lineStart + line.Length && name.EndsWith(')')
            ? (name[..lineStart], name[(lineStart + line.Length)..numberStart])
            : (null, name);
    }
}
