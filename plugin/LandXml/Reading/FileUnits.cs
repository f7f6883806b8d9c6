using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>What a file's Units element says, as factors to and from its linear unit.</summary>
internal sealed class FileUnits
{
    private const double Foot = 0.3048;

    // No pipe or manhole is this many metres wide, and none is so few millimetres.
    private const double LargestDiameterInMetres = 15;

    private static readonly Dictionary<string, LinearUnit> LinearUnits = new(StringComparer.OrdinalIgnoreCase)
    {
        ["meter"] = LinearUnit.Metre,
        ["foot"] = LinearUnit.Foot,
        ["USSurveyFoot"] = LinearUnit.SurveyFoot,
    };

    public FileUnits(Element root)
    {
        var systems = root.All("Units").SelectMany(SystemsIn).ToList();
        System = systems.FirstOrDefault() ?? throw Parser.Refusal(
            root.First("Units")?.Line ?? root.Line,
            "The file does not say whether it is in metres or feet. Export it again, or add a Units element to a copy.");
        if (systems.Find(other => !other.Says("linearUnit", Unit("linearUnit"))) is { } second && second != System)
        {
            throw Parser.Refusal(second.Line, "The file states two different linear units. Delete the wrong Units element in a copy.");
        }

        if (!LinearUnits.TryGetValue(Unit("linearUnit"), out var linear))
        {
            throw Parser.Refusal(System.Line, $"The linear unit is \"{Names.Shorten(Unit("linearUnit"))}\", but only meter, foot and "
                + "USSurveyFoot are read. Export the file in one of those.");
        }

        Site = new(linear, AngularUnitOf(Unit("angularUnit")), CoordinateSystemOf(root.First("CoordinateSystem")));
        DiameterUnit = Unit("diameterUnit") is { Length: > 0 } stated ? stated : CustomaryDiameterUnit(root);
    }

    /// <summary>The Metric or Imperial element.</summary>
    public Element System { get; }

    public SiteUnits Site { get; }

    public string DiameterUnit { get; }

    /// <summary>Square linear units in the file's unit of area. Null when that is unknown.</summary>
    public double? Area => Unit("areaUnit").ToUpperInvariant() switch
    {
        "SQUAREMETER" => Power("meter", 2),
        "HECTARE" => 1e4 * Power("meter", 2),
        "SQUAREMILLIMETER" => Power("millimeter", 2),
        "SQUARECENTIMETER" => Power("centimeter", 2),
        "SQUAREFOOT" => Power("foot", 2),
        "SQUAREINCH" => Power("inch", 2),
        "ACRE" => 43560 * Power("foot", 2),
        "SQUAREMILES" => 5280.0 * 5280 * Power("foot", 2),
        _ => null,
    };

    public double? Volume => Unit("volumeUnit").ToUpperInvariant() switch
    {
        "CUBICMETER" => Power("meter", 3),
        "LITER" => 1e-3 * Power("meter", 3),
        "HECTAREMETER" => 1e4 * Power("meter", 3),
        "CUBICINCH" => Power("inch", 3),
        "CUBICFEET" => Power("foot", 3),
        "CUBICYARD" => 27 * Power("foot", 3),
        "ACREFEET" => 43560 * Power("foot", 3),
        "US_GALLON" => 231 * Power("inch", 3),
        "IMP_GALLON" => 4.54609e-3 * Power("meter", 3),
        _ => null,
    };

    /// <summary>Linear units in one unit of a part's size. A list of pipes or structures may have units of its own.</summary>
    /// <param name="size">The attribute, such as diameter or height.</param>
    public double SizeFactor(Element? list, string size)
    {
        var own = list?.Slots is [{ Name: "Units" } units, ..] ? SystemsIn(units).FirstOrDefault() : null;
        if (own is not null && !own.Says("linearUnit", Unit("linearUnit")))
        {
            throw new BadContentException(own, $"Its list has another linear unit than the file: \"{own["linearUnit"]}\".");
        }

        var attribute = size switch { "diameter" => "diameterUnit", "height" => "heightUnit", _ => "widthUnit" };
        var unit = own?[attribute] ?? System[attribute] ?? (size == "diameter" ? DiameterUnit : Unit("linearUnit"));
        return Length(unit) ?? throw new BadContentException(own ?? System, $"The {attribute} \"{Names.Shorten(unit)}\" is unknown.");
    }

    private static IEnumerable<Element> SystemsIn(Element units) => units.Children.Where(child => child.Name is "Metric" or "Imperial");

    private static AngularUnit AngularUnitOf(string name) => name.ToUpperInvariant() switch
    {
        "" or "RADIANS" => AngularUnit.Radians,
        "GRADS" => AngularUnit.Grads,
        _ => AngularUnit.Degrees,
    };

    private static string CoordinateSystemOf(Element? system) =>
        new[] { system?["horizontalCoordinateSystemName"], system?["epsgCode"] is { Length: > 0 } code ? $"EPSG:{code}" : system?["name"] }
            .FirstOrDefault(name => !string.IsNullOrWhiteSpace(name)) ?? "";

    private string Unit(string attribute) => System[attribute]?.Trim() ?? "";

    private string CustomaryDiameterUnit(Element root)
    {
        var diameters = root.All("PipeNetworks").SelectMany(networks => networks.AndDescendants())
            .Select(element => Numbers.TryParse(element["diameter"], out var diameter) ? diameter : 0)
            .Where(diameter => diameter > 0);
        var isMetres = diameters.DefaultIfEmpty(double.MaxValue).Max() <= LargestDiameterInMetres;
        return !Site.IsMetric ? "inch" : isMetres ? "meter" : "millimeter";
    }

    // In a file of survey feet, inches, acres and yards are of that foot too.
    private double? Length(string unit) => unit.Trim().ToUpperInvariant() switch
    {
        "MILLIMETER" => 1e-3 / Site.Metres,
        "CENTIMETER" => 1e-2 / Site.Metres,
        "METER" => 1 / Site.Metres,
        "KILOMETER" => 1e3 / Site.Metres,
        "FOOT" or "USSURVEYFOOT" => Site.IsMetric ? Foot : 1,
        "INCH" => Length("foot") / 12,
        _ => null,
    };

    private double Power(string unit, int power) => Math.Pow(Length(unit)!.Value, power);
}
