using System.Runtime.InteropServices;
using CadBridge.Core;
using CadBridge.Lettering;
using CadBridge.Modeling;
using Rhino.Geometry;
using SkiaSharp;

namespace CadBridge.Headless;

/// <summary>Smooths a raster down to its final size, writes over it, and encodes it.</summary>
internal static class Overlay
{
    private const int MaxLabels = 300;
    private const int JpegQuality = 85;
    private static readonly SKColor Caption = new(70, 74, 82);

    // Skia's default tries every filter on every row, which takes longer than the drawing and saves little on flat colours.
    private static readonly SKPngEncoderOptions QuickPng = new(SKPngEncoderFilterFlags.Sub, zLibLevel: 3);

    public static byte[] Finish(Raster raster, Camera camera, CaptureRequest request, IEnumerable<Label> labels, string caption)
    {
        var format = new SKImageInfo(request.Width, request.Height, SKColorType.Bgra8888, SKAlphaType.Opaque);
        using var picture = new SKBitmap(format);
        raster.HalveInto(MemoryMarshal.Cast<byte, int>(picture.GetPixelSpan()));
        using var canvas = new SKCanvas(picture);
        using var pen = new Pen(canvas, Math.Max(11, request.Height / 55f));
        var (shrink, size) = ((float)request.Width / camera.Width, pen.Font.Size);
        foreach (var label in labels.Take(MaxLabels))
        {
            var at = camera.Project(label.Anchor);
            var text = Names.Shorten(label.Text.ReplaceLineEndings(" "), 40);
            pen.Write(text, new(((float)at.X * shrink) + 3, ((float)at.Y * shrink) - 4), new((uint)label.Colour));
        }

        pen.Write(caption, new(10, 8 + size), Caption);
        if (request.ShowAxes)
        {
            DrawAxes(canvas, camera, new(3.4f * size, request.Height - (3.4f * size)), pen);
        }

        using var pixels = picture.PeekPixels();
        using var encoded = request.Format == PictureFormat.Png
            ? pixels.Encode(QuickPng)
            : pixels.Encode(SKEncodedImageFormat.Jpeg, JpegQuality);
        return encoded!.ToArray();
    }

    private static void DrawAxes(SKCanvas canvas, Camera camera, SKPoint origin, Pen pen)
    {
        using var paint = new SKPaint { IsAntialias = true, StrokeWidth = 2, StrokeCap = SKStrokeCap.Round };
        (string Name, Vector3d Direction, SKColor Color)[] axes =
            [("x", Vector3d.XAxis, new(200, 60, 60)), ("y", Vector3d.YAxis, new(50, 150, 70)), ("z", Vector3d.ZAxis, new(60, 100, 210))];
        foreach (var (name, direction, color) in axes.Where(axis => Math.Abs(axis.Direction * camera.Back) < 0.99))
        {
            var (across, up, size) = ((float)(direction * camera.Right), (float)(direction * camera.Up), pen.Font.Size);
            SKPoint Tip(float length) => origin + new SKPoint(across * length * size, -up * length * size);
            paint.Color = color;
            canvas.DrawLine(origin, Tip(2), paint);
            pen.Write(name, Tip(2.7f) + new SKPoint(0, size / 3), color, SKTextAlign.Center);
        }
    }
}
