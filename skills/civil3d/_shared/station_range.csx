// include: require
// The part of start..end that a [from, to] parameter asks for. An empty one means all of it.
(double from, double to) StationRange(double[] range, double start, double end)
{
    if (range.Length == 0) return (start, end);
    Require(range.Length == 2 && range[0] <= range[1], $"A station range is [from, to], in rising order.");
    Require(range[0] <= end && range[1] >= start, $"The range {range[0]} to {range[1]} lies outside {start} to {end}.");
    return (Math.Max(range[0], start), Math.Min(range[1], end));
}

bool InRange(double station, (double from, double to) range) => station >= range.from - 1e-6 && station <= range.to + 1e-6;
