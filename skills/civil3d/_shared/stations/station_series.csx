// include: require
// Both ends, and every whole multiple of the interval between them.
List<double> StationSeries((double from, double to) range, double interval)
{
    Require(interval > 0, $"The interval must be greater than 0.");
    Require((range.to - range.from) / interval <= 100000, $"An interval of {interval} gives more than 100000 stations.");
    var first = Math.Floor((range.from + 1e-6) / interval) + 1;
    var count = (int)Math.Max(0, Math.Ceiling((range.to - 1e-6) / interval) - first);
    var inner = Enumerable.Range(0, count).Select(step => Math.Round((first + step) * interval, 9));
    return inner.Prepend(range.from).Append(range.to).Distinct().ToList();
}
