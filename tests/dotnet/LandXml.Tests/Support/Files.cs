using System.Text;
using System.Xml;
using System.Xml.Linq;
using System.Xml.Schema;

namespace CadBridge.LandXml.Tests;

/// <summary>A file that was written, and what reading it gave.</summary>
internal sealed record Saved(byte[] Bytes, SiteFile File, IReadOnlyList<string> Notes)
{
    public string Text => Encoding.UTF8.GetString(Bytes);

    public XDocument Document => XDocument.Load(new MemoryStream(Bytes), LoadOptions.PreserveWhitespace);

    public List<XElement> All(string name) => Document.All(name);

    public XElement Named(string element, string name) => Document.Named(element, name);

    /// <summary>What a program that knows nothing of cadbridge's Feature sees.</summary>
    public SiteFile Standard =>
        ChangedBy(document => document.All("Feature").Where(feature => feature.Value("code") == "cadbridge").Remove());

    /// <summary>The file after another program has rewritten it.</summary>
    public SiteFile ChangedBy(Action<XDocument> change)
    {
        var document = Document;
        change(document);
        return Files.Read(document.ToString());
    }
}

internal static class Files
{
    public const string Metres = """
        <Metric areaUnit="squareMeter" linearUnit="meter" volumeUnit="cubicMeter" temperatureUnit="celsius" pressureUnit="mmHG"/>
        """;

    public const string Feet = """
        <Imperial areaUnit="acre" linearUnit="foot" volumeUnit="cubicYard" temperatureUnit="fahrenheit" pressureUnit="inHG"/>
        """;

    // The schema is not ours to ship. Name a copy of LandXML-1.2.xsd in this variable to have it checked.
    private static readonly Lazy<XmlSchemaSet?> Schema = new(() =>
    {
        if (Environment.GetEnvironmentVariable("LANDXML_SCHEMA") is not { Length: > 0 } path)
        {
            return null;
        }

        var schemas = new XmlSchemaSet();
        using var reader = XmlReader.Create(path);
        schemas.Add(null, reader);
        schemas.Compile();
        return schemas;
    });

    public static bool HasSchema => Schema.Value is not null;

    /// <summary>A whole file, whose body starts on line 3.</summary>
    public static string Around(string body, string units = Metres) => $"""
        <LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" version="1.2" date="2024-01-01" time="00:00:00">
        <Units>{units}</Units>
        {body}
        </LandXML>
        """;

    public static SiteFile With(string body, string units = Metres) => Read(Around(body, units));

    public static SiteFile Read(string text) => SiteFile.Read(Encoding.UTF8.GetBytes(text));

    public static string Fixture(string name) => File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "Fixtures", name));

    /// <summary>Writes the items, and requires that reading gives them back.</summary>
    public static Saved Save(this SiteFile file, IEnumerable<Item> items)
    {
        var (site, stream) = (items.ToList(), new MemoryStream());
        var report = file.Write(site, stream);
        var saved = new Saved(stream.ToArray(), SiteFile.Read(stream.ToArray()), report.Notes);
        Assert.Null(SiteFile.FindLoss(site, saved.File));
        return saved;
    }

    /// <summary>Saves with these items in place of those that have their handles.</summary>
    public static Saved SaveWith(this SiteFile file, params Item[] changed) =>
        file.Save(file.Items.ExceptBy(changed.Select(item => item.Handle), item => item.Handle).Concat(changed));

    public static Saved SaveWithout(this SiteFile file, params Item[] erased) => file.Save(Without(file.Items, erased));

    /// <summary>What an item owns goes with it.</summary>
    public static List<Item> Without(IEnumerable<Item> items, params Item[] erased)
    {
        var gone = erased.Select(item => item.Handle).ToHashSet();
        var rest = items.Where(item => !gone.Contains(item.Handle)).ToList();
        return erased.Length == 0 ? rest : Without(rest, [.. rest.Where(item => gone.Contains(item.Owner))]);
    }

    public static T One<T>(this SiteFile file, string? name = null)
        where T : Item => Assert.Single(file.Items.OfType<T>(), item => name is null || item.Name == name);

    public static PointItem Point(this SiteFile file, uint number) =>
        Assert.Single(file.Items.OfType<PointItem>(), point => point.Number == number);

    public static List<XElement> All(this XContainer parent, string name) =>
        [.. parent.Descendants().Where(element => element.Name.LocalName == name)];

    public static XElement Named(this XContainer parent, string element, string name) =>
        Assert.Single(parent.All(element), each => each.Value("name") == name);

    public static string? Value(this XElement element, string attribute) => (string?)element.Attribute(attribute);

    public static double Number(this XElement element, string attribute) => (double)element.Attribute(attribute)!;

    public static List<string> SchemaErrors(byte[] bytes)
    {
        var errors = new List<string>();
        var settings = new XmlReaderSettings { ValidationType = ValidationType.Schema, Schemas = Schema.Value! };
        settings.ValidationEventHandler += (_, error) => errors.Add(error.Message);
        using var reader = XmlReader.Create(new MemoryStream(bytes), settings);
        XDocument.Load(reader);
        return errors;
    }
}
