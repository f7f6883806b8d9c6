// include: shown_station
// include: station_series
// The raw stations of both ends, of each equation, and of every whole multiple of the interval as the plan shows it.
List<double> EvenStations(Alignment alignment, (double from, double to) range, double interval)
{
    var equations = alignment.StationEquations.Select(equation =>
        (raw: equation.RawStationBack, equation.StationAhead, increases: equation.EquationType == StationEquationType.Increasing)).ToList();
    var starts = equations.Select(equation => equation.raw).Where(raw => raw > range.from && raw < range.to).Order().Prepend(range.from).ToList();
    return starts.Zip(starts.Skip(1).Append(range.to)).SelectMany(stretch =>
    {
        var (from, to) = stretch;
        var increases = equations.Where(equation => equation.raw <= from + 1e-6).OrderBy(equation => equation.raw)
            .Select(equation => equation.increases).LastOrDefault(true);

        // Stations that count down are even where their negatives are.
        var shift = (increases ? 1 : -1) * ShownStation(from, equations) - from;
        return StationSeries((from + shift, to + shift), interval).Skip(1).SkipLast(1).Select(even => even - shift).Prepend(from).Append(to);
    }).Distinct().ToList();
}
