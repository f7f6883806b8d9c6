using System.Globalization;

namespace CadBridge.LandXml.Xml;

/// <summary>Numbers as XML Schema spells them.</summary>
internal static class Numbers
{
    private const int MaxPlainDigits = 18;

    private static readonly double[] PowersOfTen =
        [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18];

    public static string Format(double number) => double.IsInfinity(number)
        ? number > 0 ? "INF" : "-INF"
        : (number + 0.0).ToString("R", CultureInfo.InvariantCulture);

    public static bool TryParse(ReadOnlySpan<char> word, out double number)
    {
        if (TryParseDecimal(word, out number) || double.TryParse(word, NumberStyles.Float, NumberFormatInfo.InvariantInfo, out number))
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

        var end = text[start..].IndexOfAnyInRange('\0', ' ') is >= 0 and var length ? start + length : text.Length;
        var word = text[start..end];
        text = text[end..];
        return word;
    }

    /// <summary>Reads whole numbers in one scan, as a surface has millions. Gives their count, or -1 for too many or other text.</summary>
    public static int ParseIds(ReadOnlySpan<char> text, Span<int> ids)
    {
        var count = 0;
        for (var position = 0; position < text.Length; position++)
        {
            var (start, id) = (position, 0L);
            for (; position < text.Length && char.IsAsciiDigit(text[position]) && id <= int.MaxValue; position++)
            {
                id = (10 * id) + (text[position] - '0');
            }

            if (id > int.MaxValue || (position < text.Length && text[position] > ' ') || (position > start && count == ids.Length))
            {
                return -1;
            }

            if (position > start)
            {
                ids[count++] = (int)id;
            }
        }

        return count;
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

    // The general parser takes most of the time of opening a surface. This gives the same bits for a plain decimal.
    private static bool TryParseDecimal(ReadOnlySpan<char> word, out double number)
    {
        number = 0;
        var unsigned = word is ['-', .. var rest] ? rest : word;
        var (digits, point) = (0L, -1);
        for (var position = 0; position < unsigned.Length; position++)
        {
            if (char.IsAsciiDigit(unsigned[position]))
            {
                digits = (10 * digits) + (unsigned[position] - '0');
            }
            else if (unsigned[position] == '.' && point < 0)
            {
                point = position;
            }
            else
            {
                return false;
            }
        }

        if (unsigned.Length - (point < 0 ? 0 : 1) is 0 or > MaxPlainDigits)
        {
            return false;
        }

        // The digits may not fit a double, so the quotient is corrected by its remainder, which is found without rounding.
        var (high, scale) = ((double)digits, PowersOfTen[point < 0 ? 0 : unsigned.Length - point - 1]);
        var quotient = high / scale;
        var remainder = Math.FusedMultiplyAdd(-quotient, scale, high) + (digits - (long)high);
        number = Math.CopySign(quotient + (remainder / scale), unsigned.Length < word.Length ? -1 : 1);
        return true;
    }
}
