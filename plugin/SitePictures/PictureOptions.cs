namespace CadBridge.SitePictures;

/// <param name="Width">In pixels, as is the height.</param>
public sealed record PictureOptions(int Width = 1280, int Height = 960)
{
    public const int MinSide = 400;
    public const int MaxSide = 4096;

    /// <summary>What must be in the picture. Null is everything. For a profile, X is the raw station and Y the elevation.</summary>
    public PlanWindow? Window { get; init; }

    /// <summary>Null chooses one for each surface, to suit its relief and the scale.</summary>
    public double? ContourInterval { get; init; }

    public CancellationToken Cancellation { get; init; }

    internal void Check()
    {
        GeometryException.Unless(
            Math.Min(Width, Height) >= MinSide && Math.Max(Width, Height) <= MaxSide,
            $"The width and height must be from {MinSide} to {MaxSide} pixels.");
        GeometryException.Unless(
            Window is null or { Size: { X: >= 0.01 and <= 1e9, Y: >= 0.01 and <= 1e9 } },
            $"The window's second corner must lie above and to the right of its first, by 0.01 or more.");
        GeometryException.Unless(ContourInterval is null or (> 0 and <= 1e9), $"The contour interval must be above 0.");
    }
}

public sealed record PlanWindow(PlanPoint Min, PlanPoint Max)
{
    internal PlanPoint Size => Max - Min;

    internal PlanPoint Centre => 0.5 * (Min + Max);

    /// <summary>Null when there are no points.</summary>
    internal static PlanWindow? Around(IEnumerable<PlanPoint> points)
    {
        PlanPoint min = new(double.MaxValue, double.MaxValue), max = -1 * min;
        foreach (var (x, y) in points.Where(point => double.IsFinite(point.X + point.Y)))
        {
            (min, max) = (new(Math.Min(min.X, x), Math.Min(min.Y, y)), new(Math.Max(max.X, x), Math.Max(max.Y, y)));
        }

        return min.X <= max.X ? new(min, max) : null;
    }

    internal bool Contains(PlanPoint point) => point.X >= Min.X && point.X <= Max.X && point.Y >= Min.Y && point.Y <= Max.Y;

    internal bool Meets(Triangle triangle)
    {
        var (a, b, c) = triangle;
        return Math.Max(a.X, Math.Max(b.X, c.X)) >= Min.X && Math.Min(a.X, Math.Min(b.X, c.X)) <= Max.X
            && Math.Max(a.Y, Math.Max(b.Y, c.Y)) >= Min.Y && Math.Min(a.Y, Math.Min(b.Y, c.Y)) <= Max.Y;
    }

    /// <summary>The shares of the way along a line between which it is inside.</summary>
    internal (double From, double To)? Clip(PlanPoint start, PlanPoint end)
    {
        static (double From, double To) Within(double start, double end, double min, double max)
        {
            var (first, second) = ((min - start) / (end - start), (max - start) / (end - start));
            return start != end ? (Math.Min(first, second), Math.Max(first, second)) : start >= min && start <= max ? (0, 1) : (1, 0);
        }

        var (across, up) = (Within(start.X, end.X, Min.X, Max.X), Within(start.Y, end.Y, Min.Y, Max.Y));
        var (from, to) = (Math.Max(0, Math.Max(across.From, up.From)), Math.Min(1, Math.Min(across.To, up.To)));
        return from <= to ? (from, to) : null;
    }
}
