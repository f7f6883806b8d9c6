// Null for a point beyond either end of the alignment.
(double station, double offset)? StationOf(Alignment alignment, double x, double y)
{
    double station = 0, offset = 0;
    try { alignment.StationOffset(x, y, ref station, ref offset); }
    catch (PointNotOnEntityException) { return null; }
    return (station, offset);
}
