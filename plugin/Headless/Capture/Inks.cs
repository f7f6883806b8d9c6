using System.Drawing;

namespace CadBridge.Headless;

/// <summary>The colours, as ARGB, in which an object of one colour is drawn.</summary>
/// <param name="Faint">For the edges of a mesh's faces.</param>
/// <param name="Cut">For where a plane cuts it.</param>
internal sealed record Inks(int Line, int Face, int Faint, int Cut)
{
    public static Inks Of(Color colour)
    {
        // A white or yellow line would vanish on the pale background. Black, the colour of a new layer, shades as pale grey.
        var brightness = ((0.3 * colour.R) + (0.59 * colour.G) + (0.11 * colour.B)) / 255;
        var line = Toward(colour, 0, Math.Max(0, 1 - (0.36 / brightness)));
        var face = Toward(colour, 255, Math.Max(colour.R, Math.Max(colour.G, colour.B)) < 50 ? 0.88 : 0.42);
        return new(line.ToArgb(), face.ToArgb(), Toward(face, 0, 0.35).ToArgb(), Toward(line, 110, 0.6).ToArgb());
    }

    private static Color Toward(Color colour, int grey, double share) => Color.FromArgb(
        (int)(colour.R + (share * (grey - colour.R))),
        (int)(colour.G + (share * (grey - colour.G))),
        (int)(colour.B + (share * (grey - colour.B))));
}
