// include: require
// Offsets are positive to the right, looking up the stations.
Point2d PointAt(Alignment alignment, double station, double offset)
{
    var (start, end) = (alignment.StartingStation, alignment.EndingStation);
    Require(station >= start - 1e-6 && station <= end + 1e-6, $"Station {station} is outside {start} to {end}.");
    double x = 0, y = 0;
    alignment.PointLocation(Math.Clamp(station, start, end), offset, ref x, ref y);
    return new Point2d(x, y);
}
