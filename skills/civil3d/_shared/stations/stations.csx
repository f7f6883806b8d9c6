// include: station_equations
// include: station_text
// A number is a raw station. Text such as "12+50.00" is the station as the plan shows it, through the alignment's equations.
// NaN stands for none given. With no alignment, text is taken at its face value.
double RawStation(Alignment alignment, object station)
{
    if (station == null) return double.NaN;
    var invariant = System.Globalization.CultureInfo.InvariantCulture;
    var text = Convert.ToString(station, invariant);
    if (double.TryParse(text, System.Globalization.NumberStyles.Float, invariant, out var raw) && double.IsFinite(raw)) return raw;
    if (alignment == null) return StationValue(text);

    var (start, end) = (alignment.StartingStation, alignment.EndingStation);
    var places = PlacesShowing(StationValue(text), start, end, EquationsOf(alignment));
    var extent = $"{StationLabel(alignment, start)} to {StationLabel(alignment, end)}";
    var skipped = alignment.StationEquations.Count > 0 ? ", or an equation skips it" : "";
    Require(places.Count > 0, $"Station {text} is not on \"{alignment.Name}\", which runs from {extent}{skipped}.");
    var choices = string.Join(" or ", places.Select(place => Math.Round(place, 6).ToString(invariant)));
    Require(places.Count == 1,
        $"Station equations show {text} in {places.Count} places on \"{alignment.Name}\". Give the raw station as a number: {choices}.");
    return places[0];
}

// A raw station as the plan shows it. Null off the alignment, where Civil 3D throws.
string StationLabel(Alignment alignment, double raw) =>
    alignment != null && raw >= alignment.StartingStation - 1e-6 && raw <= alignment.EndingStation + 1e-6
        ? alignment.GetStationStringWithEquations(Math.Clamp(raw, alignment.StartingStation, alignment.EndingStation))
        : null;

object LabelledStation(Alignment alignment, double raw) => new { station = raw, label = StationLabel(alignment, raw) };
