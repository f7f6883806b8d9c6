// The station that the plan shows at a raw one. At an equation it is the station ahead.
double ShownStation(double raw, IEnumerable<(double raw, double ahead, bool increases)> equations)
{
    var passed = equations.Where(equation => equation.raw <= raw + 1e-6).ToList();
    if (passed.Count == 0) return raw;
    var last = passed.MaxBy(equation => equation.raw);
    return last.ahead + (last.increases ? raw - last.raw : last.raw - raw);
}
