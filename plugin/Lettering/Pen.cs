using SkiaSharp;

namespace CadBridge.Lettering;

/// <summary>Writes on pictures. On a machine with no font it writes nothing.</summary>
public sealed class Pen(SKCanvas canvas, float size) : IDisposable
{
    internal static readonly SKTypeface Typeface = SKFontManager.Default.MatchFamily("DejaVu Sans") ?? SKTypeface.Default;

    private readonly SKPaint ink = new() { IsAntialias = true };

    // The pale rim keeps text legible over lines and dark faces.
    private readonly SKPaint rim = new()
    {
        IsAntialias = true,
        Style = SKPaintStyle.Stroke,
        StrokeWidth = 3,
        StrokeJoin = SKStrokeJoin.Round,
        Color = new(247, 248, 250, 220),
    };

    public static bool HasFont => Typeface.GlyphCount > 0;

    public SKFont Font { get; } = new(Typeface, size);

    /// <param name="at">On the baseline.</param>
    public void Write(string text, SKPoint at, SKColor colour, SKTextAlign align = SKTextAlign.Left)
    {
        ink.Color = colour;
        canvas.DrawText(text, at, align, Font, rim);
        canvas.DrawText(text, at, align, Font, ink);
    }

    public void Dispose()
    {
        ink.Dispose();
        rim.Dispose();
        Font.Dispose();
    }
}
