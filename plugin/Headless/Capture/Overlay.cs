using System.Runtime.InteropServices;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;
using SkiaSharp;

namespace CadBridge.Headless;

/// <summary>Smooths a raster down to its final size, writes over it, and encodes it. Text is left out on a machine with no font.</summary>
internal static class Overlay
{
    private const int MaxLabels = 300;
    private static readonly SKColor Caption = new(70, 74, 82);

    public static byte[] Finish(Raster raster, Camera camera, CaptureRequest request, IEnumerable<Label> labels, string caption)
    {
        using var large = SKImage.FromPixelCopy(
            new SKImageInfo(camera.Width, camera.Height, SKColorType.Bgra8888, SKAlphaType.Opaque),
            MemoryMarshal.AsBytes(raster.Pixels.AsSpan()));
        using var surface = SKSurface.Create(new SKImageInfo(request.Width, request.Height, SKColorType.Bgra8888, SKAlphaType.Opaque));
        using var typeface = SKFontManager.Default.MatchFamily("DejaVu Sans");
        using var font = new SKFont(typeface ?? SKTypeface.Default, Math.Max(11, request.Height / 55f));
        using var paint = new SKPaint { IsAntialias = true, StrokeWidth = 2, StrokeCap = SKStrokeCap.Round };
        var canvas = surface.Canvas;
        canvas.DrawImage(large, SKRect.Create(request.Width, request.Height), new SKSamplingOptions(SKFilterMode.Linear));
        var shrink = (float)request.Width / camera.Width;

        // The pale rim keeps text legible over a dark face.
        using var rim = new SKPaint
        {
            IsAntialias = true,
            Style = SKPaintStyle.Stroke,
            StrokeWidth = 3,
            StrokeJoin = SKStrokeJoin.Round,
            Color = new(247, 248, 250, 220),
        };
        void Write(string text, float x, float y, SKColor color)
        {
            paint.Color = color;
            canvas.DrawText(text, x, y, font, rim);
            canvas.DrawText(text, x, y, font, paint);
        }

        foreach (var label in labels.Where(label => camera.Clearance(label.Anchor) > 0).Take(MaxLabels))
        {
            var at = camera.Project(label.Anchor);
            Write(
                Names.Shorten(label.Text.ReplaceLineEndings(" "), 40),
                ((float)at.X * shrink) + 3,
                ((float)at.Y * shrink) - 4,
                new((uint)label.Color.ToArgb()));
        }

        Write(caption, 10, 8 + font.Size, Caption);
        if (request.ShowAxes)
        {
            DrawAxes(canvas, camera, new(3.4f * font.Size, request.Height - (3.4f * font.Size)), font, paint);
        }

        using var picture = surface.Snapshot();
        using var encoded = picture.Encode(request.Format == PictureFormat.Png ? SKEncodedImageFormat.Png : SKEncodedImageFormat.Jpeg, 85);
        return encoded.ToArray();
    }

    private static void DrawAxes(SKCanvas canvas, Camera camera, SKPoint origin, SKFont font, SKPaint paint)
    {
        (string Name, Vector3d Direction, SKColor Color)[] axes =
            [("x", Vector3d.XAxis, new(200, 60, 60)), ("y", Vector3d.YAxis, new(50, 150, 70)), ("z", Vector3d.ZAxis, new(60, 100, 210))];
        foreach (var (name, direction, color) in axes.Where(axis => Math.Abs(axis.Direction * camera.Back) < 0.99))
        {
            SKPoint Tip(float length) =>
                origin
                    + new SKPoint(
                        (float)(direction * camera.Right) * length * font.Size, (float)-(direction * camera.Up) * length * font.Size);
            paint.Color = color;
            canvas.DrawLine(origin, Tip(2), paint);
            canvas.DrawText(name, Tip(2.7f) + new SKPoint(0, font.Size / 3), SKTextAlign.Center, font, paint);
        }
    }
}
