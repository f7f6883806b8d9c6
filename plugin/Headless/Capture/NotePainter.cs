using System.Collections.Concurrent;
using System.Text;
using CadBridge.Lettering;
using CadBridge.Modeling;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Draws text, leaders and dimensions where they lie, behind whatever is in front of them.</summary>
internal sealed class NotePainter(Stage stage, UnitSystem units)
{
    // Heights of a capital, in the raster's pixels.
    private const double Legible = 15;
    private const double Decipherable = 9;
    private const double Smudge = 4;

    // A plan's dimensions would be stray lines in a section.
    private const double EdgeOn = 1e-6;

    private static readonly ConcurrentDictionary<Rune, Facet[]> Letters = new();
    private static readonly Vector3d Unshaded = new(1, 1, 1);

    public int Enlarged { get; private set; }

    public int CutAway { get; private set; }

    public int TooSmall { get; private set; }

    /// <param name="annotation">A copy that knows its style.</param>
    public void Paint(AnnotationBase annotation, Transform placement, int colour)
    {
        var origin = placement * annotation.Plane.Origin;
        var normal = Vector3d.CrossProduct(placement * annotation.Plane.XAxis, placement * annotation.Plane.YAxis);
        if (!stage.Camera.IsPerspective && Math.Abs(normal * stage.Camera.Back) <= EdgeOn * normal.Length)
        {
            return;
        }

        CutAway += stage.DepthBehindCut(origin) < 0 ? 1 : 0;
        var pixel = stage.Camera.PixelSizeAt(origin) / (placement * annotation.Plane.YAxis).Length;
        placement.TryGetInverse(out var inverse);
        var reader = new Reader(inverse * stage.Camera.Right, inverse * stage.Camera.Up);
        var draft = Drafter.Of(annotation, units, reader, Legible * pixel);
        if (stage.Keeps(origin))
        {
            Enlarged += draft.IsEnlarged ? 1 : 0;
            TooSmall += draft.Notes.Exists(note => note.Height < Decipherable * pixel) ? 1 : 0;
        }

        foreach (var (from, to) in draft.Lines.SelectMany(line => line.Zip(line.Skip(1))))
        {
            stage.Stroke(placement * from, placement * to, colour, thickness: 2);
        }

        draft.Fills.ForEach(fill => Stamp(fill, placement, colour));
        draft.Notes.ForEach(note => Write(note, reader, placement, colour, isSmudge: note.Height < Smudge * pixel));
    }

    private static double WidthOf(string text) => text.EnumerateRunes().Sum(character => Glyph.Of(character).Advance);

    private static Facet[] Cover(Rune character)
    {
        var rings = Glyph.Of(character).Rings.Select(ring => Array.ConvertAll(ring, point => new Point3d(point.X, point.Y, 0)));
        return [.. new Region(rings).Trapezoids([]).SelectMany(Facet.Fan)];
    }

    private static IEnumerable<string> Wrapped(string line, double width)
    {
        var row = "";
        foreach (var word in width > 0 ? line.Split(' ') : [line])
        {
            if (row.Length > 0 && WidthOf($"{row} {word}") > width)
            {
                yield return row;
                row = "";
            }

            row = row.Length > 0 ? $"{row} {word}" : word;
        }

        yield return row;
    }

    // From the note's own coordinates, in which a capital is 1 high and the top left corner of its block is the origin.
    private static Transform Frame(Note note, Reader reader, double width, double depth)
    {
        var plane = note.Plane;
        plane.Origin = plane.PointAt((0.5 - note.Across) * width * note.Height, (note.Down - 0.5) * depth * note.Height);
        return Transform.PlaneToPlane(Plane.WorldXY, note.ReadsForward ? reader.Facing(plane) : plane)
            * Transform.Scale(Point3d.Origin, note.Height)
            * Transform.Translation(-width / 2, depth / 2, 0);
    }

    private void Write(Note note, Reader reader, Transform placement, int colour, bool isSmudge)
    {
        List<string> rows = [.. note.Text.Replace('\t', ' ').Split('\n').SelectMany(line => Wrapped(line, note.WrapWidth / note.Height))];
        var width = rows.Max(WidthOf);
        var frame = placement * Frame(note, reader, width, depth: 1 + (Note.LineSpacing * (rows.Count - 1)));
        foreach (var (row, index) in rows.Select((row, index) => (row, index)).Where(entry => entry.row.Length > 0))
        {
            var (x, baseline) = (note.Across * (width - WidthOf(row)), -1 - (Note.LineSpacing * index));
            if (isSmudge || !Pen.HasFont)
            {
                stage.Stroke(frame * new Point3d(x, baseline, 0), frame * new Point3d(x + WidthOf(row), baseline, 0), colour, thickness: 2);
                continue;
            }

            foreach (var character in row.EnumerateRunes())
            {
                var place = frame * Transform.Translation(x, baseline, 0);
                Array.ForEach(Letters.GetOrAdd(character, Cover), facet => Stamp(facet, place, colour));
                x += Glyph.Of(character).Advance;
            }
        }
    }

    private void Stamp(Facet facet, Transform placement, int colour) =>
        stage.Fill(new(placement * facet.A, placement * facet.B, placement * facet.C), Unshaded, colour, owner: 0);
}
