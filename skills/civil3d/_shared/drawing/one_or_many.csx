// include: require
// The rows, after the one that a pair of single parameters gives.
(double, double)[] WithPair((double, double)[] rows, double first, double second, string names)
{
    Require(double.IsNaN(first) == double.IsNaN(second), $"Give {names} together.");
    return double.IsNaN(first) ? rows : rows.Prepend((first, second)).ToArray();
}
