using System.Text;
using CadBridge.Modeling;
using Rhino;
using Rhino.Geometry;
using static System.FormattableString;

namespace CadBridge.Headless;

/// <summary>STL and OBJ. Neither has a field for units, so each names them in its heading. Z is up.</summary>
internal static class MeshFiles
{
    private const int StlHeading = 80;

    public static void WriteStl(IEnumerable<Skin> skins, UnitSystem units, Stream output)
    {
        using var writer = new BinaryWriter(output, Encoding.ASCII, leaveOpen: true);
        writer.Write(Encoding.ASCII.GetBytes(Heading(units).PadRight(StlHeading)));
        var count = 0;
        writer.Write(count);
        foreach (var facet in skins.SelectMany(skin => Enumerable.Range(0, skin.TriangleCount).Select(triangle => skin[triangle])))
        {
            var normal = facet.Normal;
            normal.Unitize();
            foreach (var point in (ReadOnlySpan<Point3d>)[new(normal), facet.A, facet.B, facet.C])
            {
                writer.Write((float)point.X);
                writer.Write((float)point.Y);
                writer.Write((float)point.Z);
            }

            writer.Write((ushort)0);
            count++;
        }

        writer.Seek(StlHeading, SeekOrigin.Begin);
        writer.Write(count);
    }

    public static void WriteObj(IEnumerable<(ModelPart Part, Skin Skin)> bodies, UnitSystem units, Stream output)
    {
        using var writer = new StreamWriter(output, leaveOpen: true) { NewLine = "\n" };
        writer.WriteLine($"# {Heading(units)}");
        var (first, names) = (1, new FreeNames([]));
        foreach (var (part, skin) in bodies)
        {
            var name = Array.Find([part.Source.Name, part.Owner.Name], own => own.Length > 0) ?? part.Source.Layer.Name;
            writer.WriteLine($"o {Word(names.Take(Word(name)))}");
            skin.Points.ForEach(point => writer.WriteLine(Invariant($"v {point.X} {point.Y} {point.Z}")));
            foreach (var face in skin.Corners.Chunk(3))
            {
                writer.WriteLine(Invariant($"f {first + face[0]} {first + face[1]} {first + face[2]}"));
            }

            first += skin.Points.Count;
        }
    }

    private static string Heading(UnitSystem units) => $"cadbridge, units: {units}";

    // A space ends a name, # starts a comment, and a backslash joins the next line to this one.
    private static string Word(string name) =>
        string.Concat(name.Select(letter => char.IsWhiteSpace(letter) || char.IsControl(letter) || letter is '#' or '\\' ? '_' : letter));
}
