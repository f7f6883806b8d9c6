using CadBridge.Core;
using CadBridge.Lettering;

namespace CadBridge.SitePictures;

/// <param name="Captions">The heading, the key and the notes, line by line.</param>
internal sealed record Picture(byte[] Png, IReadOnlyList<PlacedLabel> Labels, IReadOnlyList<string> Captions);

/// <summary>A page: a heading, a framed drawing, and below it a key and notes.</summary>
internal sealed class Sheet : IDisposable
{
    private const int NoteLines = 3;

    private readonly SKSurface surface;
    private readonly SKPaint paint = new() { IsAntialias = true, StrokeCap = SKStrokeCap.Round, StrokeJoin = SKStrokeJoin.Round };
    private readonly Pen pen;
    private readonly List<(string Name, SKColor Colour, bool IsDot)> key = [];
    private readonly List<string> captions = [];

    private Sheet(PictureOptions options)
    {
        Options = options;
        Em = Math.Clamp(Math.Min(options.Width / 100f, options.Height / 60f), 10, 24);
        surface = SKSurface.Create(new SKImageInfo(options.Width, options.Height, SKColorType.Bgra8888, SKAlphaType.Opaque));
        Canvas.Clear(SKColors.White);
        pen = new(Canvas, Em);
        Labels = new(options.Width, options.Height, Em);
        Frame = Body = new(Em, 2.6f * Em, options.Width - Em, options.Height - ((NoteLines + 1.6f) * LineHeight));
    }

    public PictureOptions Options { get; }

    /// <summary>The size of text, by which everything else is measured.</summary>
    public float Em { get; }

    public float LineHeight => 1.3f * Em;

    public SKCanvas Canvas => surface.Canvas;

    /// <summary>Between the heading and the key.</summary>
    public SKRect Body { get; }

    /// <summary>The part of the body that the drawing and its labels fill.</summary>
    public SKRect Frame { get; set; }

    public Labels Labels { get; }

    public List<string> Notes { get; } = [];

    public static Picture Draw(PictureOptions options, Action<Sheet> draw)
    {
        options.Check();
        using var sheet = new Sheet(options);
        draw(sheet);
        return sheet.Finish();
    }

    public void Head(string title, string aside)
    {
        var asideWidth = Math.Min(Measure(aside), Body.Width / 2);
        Caption(title, new(Body.Left, 1.8f * Em), Body.Width - asideWidth - Em, 1.25f);
        Caption(aside, new(Body.Right - asideWidth, 1.8f * Em), asideWidth);
    }

    /// <summary>One line of text, made smaller if it would be too wide.</summary>
    public void Caption(string text, SKPoint at, float maxWidth, float scale = 1)
    {
        text = text.ReplaceLineEndings(" ");
        pen.Font.Size = Em * Math.Min(scale, maxWidth / Measure(text));
        pen.Write(text, at, Palette.Text);
        captions.Add(text);
    }

    public void AddKey(string name, SKColor colour, bool isDot = false)
    {
        if (!key.Contains((name, colour, isDot)))
        {
            key.Add((name, colour, isDot));
        }
    }

    /// <param name="weight">In pixels, on a sheet of the usual size.</param>
    public void Stroke(IEnumerable<(SKPoint From, SKPoint To)> pieces, SKColor colour, float weight, bool isDashed = false)
    {
        Options.Cancellation.ThrowIfCancellationRequested();
        using var path = new SKPath();
        SKPoint? reached = null;
        foreach (var (from, to) in pieces)
        {
            if (from != reached)
            {
                path.MoveTo(from);
            }

            path.LineTo(to);
            reached = to;
        }

        using var dashes = isDashed ? SKPathEffect.CreateDash([Em / 2, Em / 3], 0) : null;
        (paint.Style, paint.Color, paint.StrokeWidth, paint.PathEffect) = (SKPaintStyle.Stroke, colour, weight * Em / 13, dashes);
        Canvas.DrawPath(path, paint);
        paint.PathEffect = null;
    }

    public void Line(SKPoint from, SKPoint to, SKColor colour, float weight = 1) => Stroke([(from, to)], colour, weight);

    public void Arrowhead(SKPoint from, SKPoint tip, float size, SKColor colour)
    {
        var turn = SKMatrix.CreateRotation(MathF.Atan2(tip.Y - from.Y, tip.X - from.X));
        Stroke([(tip + turn.MapVector(-size, -size / 2), tip), (tip, tip + turn.MapVector(-size, size / 2))], colour, 2);
    }

    public void Fill(SKRect area, SKColor colour) => Canvas.DrawRect(area, Solid(colour));

    public void Dot(SKPoint at, float radius, SKColor colour) => Canvas.DrawCircle(at, radius, Solid(colour));

    public void Ring(SKPoint at, float radius, SKColor colour)
    {
        Dot(at, radius, colour);
        Dot(at, 0.6f * radius, SKColors.White);
    }

    public void Outline(SKRect area, SKColor colour)
    {
        (paint.Style, paint.Color, paint.StrokeWidth) = (SKPaintStyle.Stroke, colour, 1);
        Canvas.DrawRect(area, paint);
    }

    public void Dispose()
    {
        pen.Dispose();
        paint.Dispose();
        surface.Dispose();
    }

    private SKPaint Solid(SKColor colour)
    {
        (paint.Style, paint.Color) = (SKPaintStyle.Fill, colour);
        return paint;
    }

    private float Measure(string text)
    {
        pen.Font.Size = Em;
        return Math.Max(1, pen.Font.MeasureText(text));
    }

    private Picture Finish()
    {
        Outline(Frame, Palette.Faint);
        Labels.Write(Canvas, pen, Frame, Options.Cancellation);
        if (Labels.Omitted.Length > 0)
        {
            Notes.Add($"Left out for room: {Labels.Omitted}.");
        }

        WriteKey(Body.Bottom + (1.2f * LineHeight));
        WriteNotes(Body.Bottom + (2.2f * LineHeight));
        using var image = surface.Snapshot();
        using var encoded = image.Encode(SKEncodedImageFormat.Png, 100);
        return new(encoded.ToArray(), Labels.Placed, captions);
    }

    private void WriteKey(float baseline)
    {
        var left = Body.Left;
        for (var index = 0; index < key.Count; index++)
        {
            var (name, colour) = (Names.Shorten(key[index].Name, 60), key[index].Colour);
            var width = 0.9f * Measure(name);
            if (left + width + ((index == key.Count - 1 ? 2 : 8) * Em) > Body.Right)
            {
                Caption(Invariant($"+ {key.Count - index} more"), new(left, baseline), 6 * Em, 0.9f);
                return;
            }

            var end = new SKPoint(left + (1.4f * Em), baseline - (Em / 3));
            Line(end with { X = key[index].IsDot ? end.X - 0.1f : left }, end, colour, key[index].IsDot ? 5 : 2.5f);
            Caption(name, new(left + (1.8f * Em), baseline), width, 0.9f);
            left += width + (3.2f * Em);
        }
    }

    // The last line takes whatever is left, so no note is lost.
    private void WriteNotes(float baseline)
    {
        List<string> lines = [""];
        foreach (var word in Notes.SelectMany(note => note.Split(' ')))
        {
            if (lines.Count < NoteLines && 0.9f * Measure($"{lines[^1]} {word}") > Body.Width)
            {
                lines.Add("");
            }

            lines[^1] = $"{lines[^1]} {word}".TrimStart();
        }

        for (var line = 0; line < lines.Count; line++)
        {
            Caption(lines[line], new(Body.Left, baseline + (line * LineHeight)), Body.Width, 0.9f);
        }
    }
}
