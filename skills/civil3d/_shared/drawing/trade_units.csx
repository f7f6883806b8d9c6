// include: units
// An area in the unit in which land is traded.
object AreaIn(double area) => LengthUnit() == "m" ? new { hectares = area / 10000 } : (object)new { acres = area / 43560 };

// Volumes described again in cubic yards, by a function that divides each. Null in a metric drawing.
object InCubicYards(Func<double, object> describeOver) => LengthUnit() == "m" ? null : describeOver(27);
