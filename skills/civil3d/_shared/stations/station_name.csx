// include: require
// Fills in {station}, padded to a number of digits, and {km} and {m}: 1234.5 is 1234.50, or 1 and 234.50.
string StationName(string format, double station, int digits, int decimals)
{
    Require(digits is >= 0 and <= 6 && decimals is >= 0 and <= 6, $"Use 0 to 6 digits and 0 to 6 decimals.");
    var rounded = Math.Round((decimal)station, decimals, MidpointRounding.AwayFromZero);
    var (sign, size) = (rounded < 0 ? "-" : "", Math.Abs(rounded));
    string Text(decimal value, int width, int places) => value.ToString(
        new string('0', Math.Max(1, width)) + "." + new string('0', places), System.Globalization.CultureInfo.InvariantCulture);
    return format.Replace("{station}", sign + Text(size, digits, decimals))
        .Replace("{km}", sign + Text(Math.Floor(size / 1000), 1, 0)).Replace("{m}", Text(size % 1000, 3, decimals));
}
