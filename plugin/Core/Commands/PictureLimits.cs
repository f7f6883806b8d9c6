namespace CadBridge.Core;

/// <summary>Clients refuse a picture with an edge of 2,000 px, or with a megabyte of base64.</summary>
public static class PictureLimits
{
    private const int MaxEdge = 1999;
    private const int MinEdge = 100;
    private const int MaxBytes = 740_000;

    /// <summary>Draws at the size that was asked for, or as much smaller as the limits need.</summary>
    public static (T Picture, int Width, int Height) Fit<T>(int width, int height, Func<int, int, T> draw, Func<T, int> byteCount)
    {
        var scale = Math.Min(1, (double)MaxEdge / Math.Max(MinEdge, Math.Max(width, height)));
        int Scaled(int edge) => Math.Max(MinEdge, (int)Math.Round(edge * scale));
        while (true)
        {
            var (across, down) = (Scaled(width), Scaled(height));
            var picture = draw(across, down);
            if (byteCount(picture) <= MaxBytes || Math.Max(across, down) == MinEdge)
            {
                return (picture, across, down);
            }

            scale *= 0.9 * Math.Sqrt((double)MaxBytes / byteCount(picture));
        }
    }
}
