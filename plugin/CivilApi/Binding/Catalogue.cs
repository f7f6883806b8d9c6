using System.Globalization;
using Autodesk.Civil.DatabaseServices;
using Autodesk.Civil.DatabaseServices.Styles;

namespace CadBridge.CivilApi;

internal sealed record FamilyItem(DomainType Domain) : Item;

internal sealed record SizeItem(PartSection Section) : Item;

/// <summary>The one parts list: common concrete pipes and manholes, and the sizes that the file's own parts have.</summary>
internal static class Catalogue
{
    private const double MetresPerInch = 0.0254;
    private const string NullStructure = "Null Structure";

    private static readonly int[] MetricPipes = [150, 225, 300, 375, 450, 525, 600, 750, 900, 1050, 1200, 1500];
    private static readonly int[] ImperialPipes = [6, 8, 10, 12, 15, 18, 21, 24, 30, 36, 42, 48, 60];
    private static readonly int[] MetricManholes = [1050, 1200, 1500, 1800, 2400];
    private static readonly int[] ImperialManholes = [48, 60, 72, 96];

    public static IEnumerable<Item> For(SiteFile file)
    {
        var isMetric = file.Units.IsMetric;
        var pipes = Concrete(isMetric ? MetricPipes : ImperialPipes, "Pipe", file.Units);
        var manholes = Concrete(isMetric ? MetricManholes : ImperialManholes, "Manhole", file.Units);
        var filePipes = file.Items.OfType<PipeItem>().Select(pipe => pipe.Section);
        var fileStructures = file.Items.OfType<StructureItem>().Select(structure => structure.Section);
        (DomainType Domain, string Name, List<SizeItem> Sizes)[] families =
        [
            (DomainType.Pipe, "Concrete Pipe", pipes),
            (DomainType.Structure, "Concrete Manhole", manholes),
            (DomainType.Structure, NullStructure, [new(new(PartShape.None)) { Name = NullStructure }]),
            (DomainType.Pipe, "Pipes of this file", Further(filePipes, pipes, file.Units)),
            (DomainType.Structure, "Structures of this file", Further(fileStructures, manholes, file.Units)),
        ];

        var handle = Template.PartsList;
        yield return new Fixture(typeof(PartsList)) { Handle = handle, Name = StyleItem.Standard };
        foreach (var (domain, name, sizes) in families.Where(family => family.Sizes.Count > 0))
        {
            var family = new FamilyItem(domain) { Handle = ++handle, Owner = Template.PartsList, Name = name, Description = name };
            yield return family;
            foreach (var size in sizes)
            {
                yield return size with { Handle = ++handle, Owner = family.Handle };
            }
        }
    }

    /// <summary>Sizes are saved in other units than they are held in, so they come back with rounding.</summary>
    public static bool AreAlike(PartSection first, PartSection second) => Rounded(first) == Rounded(second);

    /// <summary>Such as "300 mm Circular PVC", or "48 x 36 inch Rectangular".</summary>
    public static string NameOf(PartSection section, SiteUnits units)
    {
        var (perUnit, unitName) = SizeUnit(units);
        var sizes = new[] { section.Width, section.Height }.OfType<double>().Distinct()
            .Select(size => (size * perUnit).ToString("0.###", CultureInfo.InvariantCulture));
        var size = section.Width is null ? "" : $"{string.Join(" x ", sizes)} {unitName} ";
        return section.Shape == PartShape.None ? NullStructure : $"{size}{section.Shape} {section.Material}".TrimEnd();
    }

    private static (double PerUnit, string Name) SizeUnit(SiteUnits units) => units.IsMetric ? (1000, "mm") : (12, "inch");

    private static PartSection Rounded(PartSection section)
    {
        static double? Round(double? size) => size is { } known ? Math.Round(known, 9) : null;
        return section with { Width = Round(section.Width), Height = Round(section.Height), Wall = Round(section.Wall) };
    }

    // The wall is a twelfth of the diameter and an inch, as for wall B of ASTM C76.
    private static List<SizeItem> Concrete(int[] diameters, string kind, SiteUnits units)
    {
        var ((perUnit, unitName), inch) = (SizeUnit(units), units.IsMetric ? MetresPerInch : 1 / 12.0);
        SizeItem Size(int diameter) => new(new(PartShape.Circular, diameter / perUnit, null, (diameter / perUnit / 12) + inch, "Concrete"))
        {
            Name = FormattableString.Invariant($"{diameter} {unitName} Concrete {kind}"),
        };
        return [.. diameters.Select(Size)];
    }

    // The handles below Item.FirstFreeHandle have room for this many.
    private static List<SizeItem> Further(IEnumerable<PartSection> sections, List<SizeItem> standard, SiteUnits units) =>
    [
        .. sections.Distinct()
            .Where(section => section.Width is not null && !standard.Exists(known => AreAlike(known.Section, section)))
            .Select(section => new SizeItem(section) { Name = NameOf(section, units) })
            .DistinctBy(size => size.Name, StringComparer.OrdinalIgnoreCase)
            .Take(150),
    ];
}
