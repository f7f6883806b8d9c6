// The name that a point has beside its number, such as CP1, or null.
string OwnName(CogoPoint point) => string.IsNullOrEmpty(point.PointName) ? null : point.PointName;
