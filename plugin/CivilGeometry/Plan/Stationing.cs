namespace CadBridge.CivilGeometry;

/// <summary>From a raw station on, stations are displayed as counting from another value.</summary>
public sealed record Equation(double RawStation, double Ahead, bool IsDecreasing = false);

public static class Stationing
{
    /// <summary>The station as plans show it. At an equation, the value ahead.</summary>
    public static double Displayed(double raw, IEnumerable<Equation> equations) =>
        equations.Where(equation => equation.RawStation <= raw).MaxBy(equation => equation.RawStation) is { } last
            ? last.Ahead + (last.IsDecreasing ? last.RawStation - raw : raw - last.RawStation)
            : raw;

    /// <summary>The displayed station on arriving at an equation.</summary>
    public static double Back(Equation at, IEnumerable<Equation> equations) =>
        Displayed(at.RawStation, equations.Where(equation => equation.RawStation < at.RawStation));

    /// <summary>1250.5 is 12+50.50 in feet, and 1+250.500 in metres.</summary>
    public static string Text(double station, bool isMetric)
    {
        GeometryException.Unless(Math.Abs(station) < 1e15, $"{station} cannot be a station.");
        var (unit, decimals, format) = isMetric ? (1000, 3, "000.000") : (100, 2, "00.00");
        var rounded = Math.Round((decimal)station, decimals, MidpointRounding.AwayFromZero);
        var rest = (Math.Abs(rounded) % unit).ToString(format, System.Globalization.CultureInfo.InvariantCulture);
        return FormattableString.Invariant($"{(rounded < 0 ? "-" : "")}{Math.Floor(Math.Abs(rounded) / unit)}+{rest}");
    }
}
