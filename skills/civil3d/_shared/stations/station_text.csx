// include: require
// The number that "12+50.00" or "K1+250" shows. Two digits after the plus mean hundreds; three, or a K, mean thousands.
double StationValue(string text)
{
    const string Prefix = @"(?:sta\.?|ch\.?)?\s*(?<minus>-)?(?<km>[a-z]{0,2}km?)?\s*(?<minus>-)?";
    const string Digits = @"(?<whole>[0-9]{1,9})\s*\+\s*(?<rest>[0-9]{1,3})(?:[.,](?<decimals>[0-9]*))?";
    var parts = System.Text.RegularExpressions.Regex.Match(text.Trim(), $@"^(?i){Prefix}{Digits}\z").Groups;
    var (isKm, digits) = (parts["km"].Success, parts["rest"].Length);
    Require(digits >= 2 || isKm, $"\"{text}\" is not a station. Write 12+50.00, 1+250, K1+250, or the raw station as a number.");
    var rest = parts["rest"].Value.PadLeft(isKm ? 3 : digits, '0');
    var size = double.Parse($"{parts["whole"].Value}{rest}.{parts["decimals"].Value}0", System.Globalization.CultureInfo.InvariantCulture);
    return parts["minus"].Success ? -size : size;
}

// Every raw station from start to end at which the plan shows this one. A station equation can leave two, or none.
List<double> PlacesShowing(double shown, double start, double end, IEnumerable<(double raw, double ahead, bool increases)> equations)
{
    var stretches = equations.OrderBy(equation => equation.raw).Prepend((raw: start, ahead: start, increases: true)).ToList();
    var places = stretches.Select((stretch, index) =>
    {
        var last = index + 1 < stretches.Count ? stretches[index + 1].raw : end;
        var exact = stretch.raw + (stretch.increases ? shown - stretch.ahead : stretch.ahead - shown);
        var within = Math.Min(Math.Max(exact, stretch.raw), last);
        return (within, miss: Math.Abs(exact - within));
    }).ToList();

    // The end of a stretch is shown rounded, so its text can lie just past it.
    var slack = places.Any(place => place.miss < 1e-6) ? 1e-6 : 0.005 + 1e-6;
    return places.Where(place => place.miss < slack).Select(place => place.within).DistinctBy(raw => Math.Round(raw, 5)).ToList();
}
