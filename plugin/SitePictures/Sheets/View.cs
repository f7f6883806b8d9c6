namespace CadBridge.SitePictures;

/// <summary>Shows a window of the world in a frame of the sheet. Only pixels are single precision.</summary>
internal sealed record View(SKRect Frame, PlanWindow Window)
{
    /// <summary>The width of a pixel in the world.</summary>
    public double Pixel => Window.Size.X / Frame.Width;

    public double PixelHeight => Window.Size.Y / Frame.Height;

    /// <summary>The largest view that holds a window, at one scale both ways.</summary>
    public static View Fitting(SKRect frame, PlanWindow window, double margin)
    {
        var pixel = (1 + (2 * margin)) * Math.Max(window.Size.X / frame.Width, window.Size.Y / frame.Height);
        var half = (pixel > 1e-6 ? pixel : 0.1) / 2 * new PlanPoint(frame.Width, frame.Height);
        return new(frame, new(window.Centre - half, window.Centre + half));
    }

    public SKPoint At(PlanPoint point) =>
        new(Frame.Left + (float)((point.X - Window.Min.X) / Pixel), Frame.Bottom - (float)((point.Y - Window.Min.Y) / PixelHeight));

    /// <summary>The pieces of a line that are in the window, less any that are too short to see.</summary>
    public IEnumerable<(SKPoint From, SKPoint To)> Pieces(IEnumerable<PlanPoint> line)
    {
        PlanPoint? last = null;
        foreach (var point in line)
        {
            if (last is { } start)
            {
                if (Math.Abs(point.X - start.X) < Pixel / 2 && Math.Abs(point.Y - start.Y) < PixelHeight / 2)
                {
                    continue;
                }

                if (Window.Clip(start, point) is var (from, to))
                {
                    yield return (At(start + (from * (point - start))), At(start + (to * (point - start))));
                }
            }

            last = point;
        }
    }
}
