using System.Drawing;
using System.Globalization;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>The pairs of a group code and a value that a DXF file is made of.</summary>
internal sealed class DxfWriter(TextWriter output)
{
    // The first of AutoCAD's numbered colours. The last shows as black on a pale background.
    private static readonly Color[] Palette =
        [Color.Red, Color.Yellow, Color.Lime, Color.Cyan, Color.Blue, Color.Magenta, Color.White];

    private int lastHandle = 0xFF;

    /// <summary>Those up to FF are left for the caller to give out itself.</summary>
    public string NewHandle() => (++lastHandle).ToString("X", CultureInfo.InvariantCulture);

    /// <param name="value">On one line.</param>
    public DxfWriter Put(int code, string value)
    {
        output.WriteLine(code.ToString(CultureInfo.InvariantCulture).PadLeft(3));
        output.WriteLine(value);
        return this;
    }

    public DxfWriter Put(int code, double value) => Put(code, value.ToString(CultureInfo.InvariantCulture));

    public DxfWriter Put(int code, Point3d point) => Put(code, point.X).Put(code + 10, point.Y).Put(code + 20, point.Z);

    public DxfWriter Put(int code, Vector3d vector) => Put(code, new Point3d(vector));

    /// <summary>Starts a record, with the names of its classes.</summary>
    public DxfWriter Begin(string type, string handle, string owner, params string[] classes) =>
        classes.Aggregate(Put(0, type).Put(type == "DIMSTYLE" ? 105 : 5, handle).Put(330, owner), (dxf, name) => dxf.Put(100, name));

    /// <summary>The true colour, and the nearest numbered one for programs that know no other.</summary>
    public DxfWriter Colour(Color colour)
    {
        double Distance(Color other) => new Vector3d(other.R - colour.R, other.G - colour.G, other.B - colour.B).Length;
        var rgb = colour.ToArgb() & 0xFFFFFF;
        var isGrey = Math.Max(colour.R, Math.Max(colour.G, colour.B)) - Math.Min(colour.R, Math.Min(colour.G, colour.B)) < 40;
        Put(62, isGrey ? Palette.Length : Array.IndexOf(Palette, Palette.MinBy(Distance)) + 1);
        return rgb is 0 or 0xFFFFFF ? this : Put(420, rgb);
    }

    public void Section(string name, Action body)
    {
        Put(0, "SECTION").Put(2, name);
        body();
        Put(0, "ENDSEC");
    }
}
