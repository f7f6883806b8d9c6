using System.Collections.Concurrent;
using System.Text;
using SkiaSharp;

namespace CadBridge.Lettering;

/// <summary>The outline of one character, for text that lies in a model. A capital is 1 high, and Y runs up from the baseline.</summary>
public sealed record Glyph(IReadOnlyList<SKPoint[]> Rings, double Advance)
{
    private const float Size = 256;
    private const int CurveSteps = 4;

    private static readonly ConcurrentDictionary<Rune, Glyph> Known = new();

    public static Glyph Of(Rune character) => Known.GetOrAdd(character, Read);

    private static Glyph Read(Rune character)
    {
        var typeface = Pen.Typeface.ContainsGlyph(character.Value) ? null : SKFontManager.Default.MatchCharacter(character.Value);
        using var font = new SKFont(typeface ?? Pen.Typeface, Size);
        using var path = font.GetTextPath(character.ToString());
        var capital = font.Metrics.CapHeight is > 0 and var known ? known : 0.72f * Size;
        return new(
            [.. RingsOf(path).Select(ring => ring.Select(point => new SKPoint(point.X / capital, -point.Y / capital)).ToArray())],
            font.MeasureText(character.ToString()) / capital);
    }

    private static List<List<SKPoint>> RingsOf(SKPath path)
    {
        List<List<SKPoint>> rings = [];
        var controls = new SKPoint[4];
        using var steps = path.CreateRawIterator();
        for (SKPathVerb verb; (verb = steps.Next(controls)) != SKPathVerb.Done;)
        {
            switch (verb)
            {
                case SKPathVerb.Move:
                    rings.Add([controls[0]]);
                    break;
                case SKPathVerb.Line:
                    rings[^1].Add(controls[1]);
                    break;
                case SKPathVerb.Quad or SKPathVerb.Conic or SKPathVerb.Cubic:
                    var curve = controls[..(verb == SKPathVerb.Cubic ? 4 : 3)];
                    rings[^1].AddRange(Enumerable.Range(1, CurveSteps).Select(step => PointOn(curve, (float)step / CurveSteps)));
                    break;
            }
        }

        return rings;
    }

    private static SKPoint PointOn(SKPoint[] controls, float share) => controls is [var only]
        ? only
        : PointOn([.. controls.Zip(controls[1..], (from, to) => Between(from, to, share))], share);

    private static SKPoint Between(SKPoint from, SKPoint to, float share) =>
        new(float.Lerp(from.X, to.X, share), float.Lerp(from.Y, to.Y, share));
}
