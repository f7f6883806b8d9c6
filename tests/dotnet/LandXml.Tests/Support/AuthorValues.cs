using System.Globalization;
using System.Xml.Linq;

namespace CadBridge.LandXml.Tests;

/// <summary>Sets what is computed from a file's items beside the figures that its program wrote.</summary>
internal sealed class AuthorValues(byte[] bytes)
{
    private readonly SiteFile file = SiteFile.Read(bytes);
    private readonly XDocument document = XDocument.Load(new MemoryStream(bytes));

    /// <summary>For each kind of figure, how many were compared and the largest difference.</summary>
    public Dictionary<string, (int Count, double Worst)> Differences() => Surfaces().Concat(Alignments()).Concat(Parcels()).Concat(Pipes())
        .OfType<(string Figure, double Difference)>()
        .GroupBy(each => each.Figure, each => Math.Abs(each.Difference))
        .ToDictionary(figure => figure.Key, figure => (figure.Count(), figure.Max()));

    private static (string, double)? Compare(XElement element, string attribute, double computed) =>
        double.TryParse(element.Value(attribute), CultureInfo.InvariantCulture, out var written)
            ? ($"{element.Name.LocalName} {attribute}", written - computed)
            : null;

    private IEnumerable<(T Item, XElement Element)> Pairs<T>(string name, Func<XElement, bool>? isItem = null)
        where T : Item
    {
        var unread = file.Unread.Where(each => each.Kind == name).Select(each => each.Name).ToHashSet();
        var elements = document.All(name).Where(isItem ?? (_ => true))
            .Where(element => !unread.Contains(element.Value("name") ?? "")).ToList();
        Assert.Equal(elements.Count, file.Items.OfType<T>().Count());
        return file.Items.OfType<T>().Zip(elements);
    }

    private IEnumerable<(string, double)?> Surfaces() =>
        from pair in Pairs<SurfaceItem>("Surface")
        let definition = pair.Element.All("Definition")[0]
        let statistics = pair.Item.Tin.Statistics
        from difference in new[]
        {
            Compare(definition, "area2DSurf", statistics.Area2D), Compare(definition, "area3DSurf", statistics.Area3D),
            Compare(definition, "elevMin", statistics.Min.Z), Compare(definition, "elevMax", statistics.Max.Z),
        }
        select difference;

    private IEnumerable<(string, double)?> Alignments()
    {
        foreach (var (alignment, element) in Pairs<AlignmentItem>("Alignment"))
        {
            yield return Compare(element, "length", alignment.Route.Length);
            var sides = element.All("CoordGeom").Take(1).Elements()
                .Where(side => side.All("Start").Count > 0 && (double?)side.Attribute("length") != 0);
            foreach (var (segment, side) in alignment.Route.Segments.Zip(sides))
            {
                if (segment.Kind == SegmentKind.Clothoid)
                {
                    var end = side.All("End")[0].Value.Split(' ').Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToList();
                    yield return ("Spiral End", segment.PointAt(segment.Length).DistanceTo(new(end[1], end[0])));
                    continue;
                }

                yield return Compare(side, "length", segment.Length);
                yield return Compare(side, "radius", 1 / segment.MaxCurvature);
            }
        }
    }

    private IEnumerable<(string, double)?> Parcels() =>
        Pairs<ParcelItem>("Parcel", parcel => parcel.Elements().Any(child => child.Name.LocalName == "CoordGeom"))
            .Select(pair => Compare(pair.Element, "area", pair.Item.Enclosure.Area));

    private IEnumerable<(string, double)?> Pipes()
    {
        var percent = document.All("Application").Any(program => program.Value("name") == "Novapoint") ? 100 : 1;
        foreach (var (pipe, element) in Pairs<PipeItem>("Pipe"))
        {
            yield return Compare(element, "length", pipe.Start.DistanceTo(pipe.End));
            yield return Compare(element, "slope", percent * (pipe.Start.Z - pipe.End.Z) / pipe.Start.Plan.DistanceTo(pipe.End.Plan));
        }
    }
}
