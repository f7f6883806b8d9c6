using System.Globalization;

namespace CadBridge.Canvas;

/// <summary>Works out a slider's range and value as Grasshopper will hold them.</summary>
internal static class Sliders
{
    private const int MaxDecimals = 12;
    private const double Reach = 1e15;

    /// <summary>0 to 100 with two decimals, except where that would not hold the numbers that were given.</summary>
    public static Slider New(double? value, double? min, double? max, int? decimals)
    {
        var given = new[] { value, min, max }.OfType<double>().Select(Exact).ToList();
        var low = min ?? Math.Min(0, Math.Min(value ?? 0, max <= 0 ? max.Value - 100 : 0));
        var high = max ?? Math.Max(100, Math.Max(value ?? 0, low >= 100 ? low + 100 : 0));
        var digits = decimals ?? Math.Clamp(given.Select(number => (int)number.Scale).DefaultIfEmpty().Max(), 2, MaxDecimals);
        return Change(new(0, 0, 0, digits), value ?? ((low + high) / 2), low, high, digits);
    }

    /// <summary>The range and the decimals apply first. The value is then rounded and kept within the range.</summary>
    public static Slider Change(Slider slider, double? value, double? min, double? max, int? decimals)
    {
        if (decimals is < 0 or > MaxDecimals)
        {
            throw CadException.Invalid("A slider has 0 to 12 decimals.");
        }

        var next = slider with { Decimals = decimals ?? slider.Decimals, Rounding = decimals > 0 ? Rounding.Decimals : slider.Rounding };
        decimal Snap(double? given, decimal present) => Round(given is { } number ? Exact(number) : present, next);
        var (low, high) = (Snap(min, slider.Min), Snap(max, slider.Max));
        return low <= high
            ? next with { Min = low, Max = high, Value = Math.Clamp(Snap(value, slider.Value), low, high) }
            : throw CadException.Invalid(
                string.Create(CultureInfo.InvariantCulture, $"The slider's min ({low}) would be above its max ({high}). Give both."));
    }

    private static decimal Round(decimal number, Slider slider)
    {
        static decimal Nearest(decimal value, int digits = 0) => Math.Round(value, digits, MidpointRounding.AwayFromZero);
        return slider.Rounding switch
        {
            Rounding.Whole => Nearest(number),
            Rounding.Even => Nearest(number / 2) * 2,
            Rounding.Odd => (Nearest((number - 1) / 2) * 2) + 1,
            _ => Nearest(number, slider.Decimals),
        };
    }

    private static decimal Exact(double number) =>
        Math.Abs(number) <= Reach
            ? (decimal)number
            : throw CadException.Invalid("A slider holds numbers up to 1e15. Use a Number parameter for larger ones.");
}
