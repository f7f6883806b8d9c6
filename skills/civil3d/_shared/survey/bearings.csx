// include: require
// An azimuth, in radians clockwise from north, as N 45°30'25" E.
string BearingText(double azimuth)
{
    const int Quarter = 90 * 3600;
    var seconds = (int)Math.Round(Math.IEEERemainder(azimuth, 2 * Math.PI) * 180 / Math.PI * 3600);
    var isSouth = Math.Abs(seconds) > Quarter;
    var fromAxis = isSouth ? 2 * Quarter - Math.Abs(seconds) : Math.Abs(seconds);
    return $"{(isSouth ? 'S' : 'N')} {AngleText(fromAxis * Math.PI / 180 / 3600)} {(seconds < 0 && fromAxis > 0 ? 'W' : 'E')}";
}

string AngleText(double radians)
{
    var seconds = (int)Math.Round(Math.Abs(radians) * 180 / Math.PI * 3600);
    return $"{seconds / 3600:00}°{seconds / 60 % 60:00}'{seconds % 60:00}\"";
}

// Radians clockwise from north, of a bearing such as N 45°30'25" E or N45-30-25E, or of an azimuth: 225°30' or a number of degrees.
double AzimuthOf(object direction)
{
    var invariant = System.Globalization.CultureInfo.InvariantCulture;
    var text = (Convert.ToString(direction, invariant) ?? "").Trim();
    var compassPoints = new[] { "N", "E", "S", "W", "NORTH", "EAST", "SOUTH", "WEST" };
    var compass = Array.IndexOf(compassPoints, text.ToUpperInvariant().Replace("DUE ", ""));
    if (compass >= 0) return compass % 4 * Math.PI / 2;

    // Each mark has its place. 45°25" could be a slip for 45°25' or mean 45°00'25", so it matches neither.
    string Number(string marks) => $@"(?<number>[0-9]+(?:\.[0-9]+)?)(?![0-9.])\s*(?<mark>{marks}|[:-])?[\s-]*";
    var angle = $"{Number("[°ºd]")}(?:{Number("['’′m]")}(?:{Number("[\"”″s]|['’′]{2}")})?)?";
    var parts = System.Text.RegularExpressions.Regex.Match(text,
        $@"^(?i)(?:(?<from>n|s)(?:orth|outh)?\.?\s*)?{angle}(?:(?<to>e|w)(?:ast|est)?\.?)?\z").Groups;
    var numbers = parts["number"].Captures.Select(number => double.Parse(number.Value, invariant)).ToList();
    var isBearing = parts["from"].Success;
    var degrees = numbers.Select((number, place) => number / Math.Pow(60, place)).Sum();
    var isSound = numbers.Count > 0 && isBearing == parts["to"].Success && degrees <= (isBearing ? 90 : 360)
        && numbers.Skip(1).All(number => number < 60) && numbers.SkipLast(1).All(number => number % 1 == 0);
    Require(isSound, $"\"{text}\" is not a direction. Write N 45°30'25\" E, or an azimuth in degrees clockwise from north.");

    // Surveyors' calculators write 45°30'25" as 45.3025.
    Require(!isBearing || parts["mark"].Success || numbers.Count > 1 || degrees % 1 == 0,
        $"\"{text}\" could be decimal degrees or DD.MMSS. Write N 45°30'25\" E, or N 45.507° E.");
    if (parts["from"].Value is "S" or "s") degrees = 180 - degrees;
    return (parts["to"].Value is "W" or "w" ? 360 - degrees : degrees) * Math.PI / 180;
}
