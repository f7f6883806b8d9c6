// include: bearings
Vector2d Along(double azimuth, double distance) => new(distance * Math.Sin(azimuth), distance * Math.Cos(azimuth));

// How far calls end from where they began. The bearing leads from their end back to the start.
object Closure(Vector2d miss, double perimeter) => new
{
    error = miss.Length,
    errorNorth = miss.Y,
    errorEast = miss.X,
    bearing = miss.Length < 1e-7 ? null : BearingText(Math.Atan2(-miss.X, -miss.Y)),
    precision = miss.Length < 1e-7 ? "exact" : $"1 in {(long)(perimeter / miss.Length)}",
    perimeter,
};
