using System.Globalization;

namespace CadBridge.LandXml.Xml;

/// <summary>Numbers as XML Schema spells them.</summary>
internal static class Numbers
{
    public static string Format(double number) => double.IsInfinity(number)
        ? number > 0 ? "INF" : "-INF"
        : (number + 0.0).ToString("R", CultureInfo.InvariantCulture);

    public static bool TryParse(ReadOnlySpan<char> word, out double number)
    {
        if (double.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out number))
        {
            return true;
        }

        word = word.Trim();
        number = word.StartsWith("-") ? double.NegativeInfinity : double.PositiveInfinity;
        return word.TrimStart("+-").Equals("INF", StringComparison.OrdinalIgnoreCase);
    }

    /// <summary>Takes the first word off a text. It is empty when there are no more.</summary>
    public static ReadOnlySpan<char> NextWord(ref ReadOnlySpan<char> text)
    {
        var start = 0;
        while (start < text.Length && text[start] <= ' ')
        {
            start++;
        }

        var end = start;
        while (end < text.Length && text[end] > ' ')
        {
            end++;
        }

        var word = text[start..end];
        text = text[end..];
        return word;
    }

    public static string[] Words(string text) => text.Split([' ', '\t', '\r', '\n'], StringSplitOptions.RemoveEmptyEntries);

    /// <summary>Northing, easting and an elevation if there is one.</summary>
    public static bool TryParsePoint(ReadOnlySpan<char> text, out SpacePoint point)
    {
        double east = 0, elevation = double.NaN;
        var isValid = TryParse(NextWord(ref text), out var north) && TryParse(NextWord(ref text), out east)
            && (NextWord(ref text) is var third && (third.IsEmpty || TryParse(third, out elevation)))
            && NextWord(ref text).IsEmpty;
        point = new(east, north, elevation);
        return isValid && IsCoordinate(north) && IsCoordinate(east) && (IsCoordinate(elevation) || double.IsNaN(elevation));
    }

    public static string Format(PlanPoint point) => $"{Format(point.Y)} {Format(point.X)}";

    public static string Format(SpacePoint point) => double.IsNaN(point.Z) ? Format(point.Plan) : $"{Format(point.Plan)} {Format(point.Z)}";

    // Nothing on Earth is further out, and beyond this a double cannot hold a millimetre.
    public static bool IsCoordinate(double number) => Math.Abs(number) < 1e12;
}
