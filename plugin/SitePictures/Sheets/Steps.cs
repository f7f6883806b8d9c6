namespace CadBridge.SitePictures;

/// <summary>Round numbers for scales, grids and contours.</summary>
internal static class Steps
{
    /// <summary>The least of 1, 2 or 5 times a power of ten that is no less than a value.</summary>
    public static double AtLeast(double value)
    {
        var power = Math.Pow(10, Math.Floor(Math.Log10(value)));
        return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
    }

    public static IEnumerable<double> Multiples(double step, double from, double to)
    {
        var first = Math.Ceiling(from / step);
        var count = (int)Math.Max(0, Math.Floor(to / step) - first + 1);

        // Adding 0 turns a negative zero into a plain one.
        return Enumerable.Range(0, count).Select(index => Math.Round((first + index) * step, 9) + 0.0);
    }
}
