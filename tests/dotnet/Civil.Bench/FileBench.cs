using System.Xml;
using CadBridge.CivilGeometry.Tests;
using CadBridge.LandXml;

namespace CadBridge.Civil.Bench;

/// <summary>Opening and saving a LandXML surface, with every digit of national-grid coordinates.</summary>
internal static class FileBench
{
    private const double MaxOverBarePass = 3;
    private const double MaxGrowth = 15;

    public static IEnumerable<Comparison> Run(int triangles)
    {
        var (large, small) = (new Survey(triangles), new Survey(triangles / 10));
        Comparison Growth(string job, Action<Survey> work) =>
            Comparison.Of(job, () => work(large), "a tenth of the triangles", () => work(small), MaxGrowth);
        yield return Comparison.Of(
            "Open", () => SiteFile.Read(large.Bytes), "a bare XmlReader pass", () => Pass(large.Bytes), MaxOverBarePass);
        yield return Growth("Open", survey => SiteFile.Read(survey.Bytes));
        yield return Growth("Save a new surface", survey => SiteFile.Empty.Write(survey.File.Items, Stream.Null));
        yield return Growth("Save an untouched surface", survey => survey.File.Write(survey.File.Items, Stream.Null));
    }

    private static void Pass(byte[] bytes)
    {
        using var reader = XmlReader.Create(new MemoryStream(bytes));
        while (reader.Read())
        {
        }
    }

    private sealed class Survey
    {
        public Survey(int triangles)
        {
            var tin = Grounds.Of(new Random(1).Scatter(triangles / 2, Math.Sqrt(triangles)), Grounds.Hills, Grounds.OriginFor(1));
            using var stream = new MemoryStream();
            SiteFile.Empty.Write([new SurfaceItem(tin) { Handle = Item.FirstFreeHandle, Name = "EG" }], stream);
            Bytes = stream.ToArray();
            File = SiteFile.Read(Bytes);
        }

        public byte[] Bytes { get; }

        public SiteFile File { get; }
    }
}
