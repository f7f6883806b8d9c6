// include: require
// 1234.5 is 1+234.50 with three digits after the plus, and 12+34.50 with two.
string StationText(double station, int digits, int decimals)
{
    Require(digits is >= 1 and <= 4 && decimals is >= 0 and <= 6,
        $"Use 1 to 4 digits after the plus sign, and 0 to 6 decimals.");
    var rounded = Math.Round((decimal)station, decimals, MidpointRounding.AwayFromZero);
    var format = "0'+'" + new string('0', digits) + "." + new string('0', decimals);
    return rounded.ToString(format, System.Globalization.CultureInfo.InvariantCulture);
}
