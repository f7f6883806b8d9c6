// include: shown_station
// include: station_equations
// include: station_series
// The raw stations of both ends, of each equation, and of every whole multiple of the interval as the plan shows it.
List<double> EvenStations(Alignment alignment, (double from, double to) range, double interval)
{
    var equations = EquationsOf(alignment);
    var breaks = equations.Select(equation => equation.raw).Where(raw => raw > range.from && raw < range.to).ToList();
    return breaks.Prepend(range.from).Zip(breaks.Append(range.to), Stretch).SelectMany(stations => stations).Distinct().ToList();

    IEnumerable<double> Stretch(double from, double to)
    {
        var increases = equations.Where(equation => equation.raw <= from + 1e-6).Select(equation => equation.increases).LastOrDefault(true);

        // Stations that count down are even where their negatives are.
        var shift = (increases ? 1 : -1) * ShownStation(from, equations) - from;
        var between = StationSeries((from + shift, to + shift), interval).Skip(1).SkipLast(1);
        return between.Select(even => even - shift).Prepend(from).Append(to);
    }
}
