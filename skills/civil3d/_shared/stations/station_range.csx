// include: require
// The part of start..end that two station parameters ask for. NaN leaves that side open.
(double from, double to) StationRange(double from, double to, double start, double end)
{
    Require(!(from > to), $"The first station, {from}, is after the last, {to}.");
    Require(!(from > end || to < start), $"Station {(from > end ? from : to)} lies outside {start} to {end}.");
    return (from > start ? from : start, to < end ? to : end);
}

bool InRange(double station, (double from, double to) range) => station >= range.from - 1e-6 && station <= range.to + 1e-6;
