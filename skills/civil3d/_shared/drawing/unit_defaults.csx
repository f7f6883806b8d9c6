// include: units
// A default length, as it is usual in a metric drawing and in one in feet.
double ByUnit(double metres, double feet) => LengthUnit() == "m" ? metres : feet;
