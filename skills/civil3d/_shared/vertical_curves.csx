// include: require
// The curve length at each PVI. K is length per percent of grade change. Refuses curves that do not fit.
double[] VerticalCurveLengths((double station, double elevation, double curveLength, double k)[] pvis)
{
    Require(pvis.Length >= 2, $"A profile needs at least two PVIs.");
    double Run(int leg) => pvis[leg + 1].station - pvis[leg].station;
    double Grade(int leg) => 100 * (pvis[leg + 1].elevation - pvis[leg].elevation) / Run(leg);
    var legs = Enumerable.Range(0, pvis.Length - 1).ToList();
    legs.ForEach(leg => Require(Run(leg) > 0, $"pvis[{leg + 1}]: stations must rise."));

    var lengths = pvis.Select((pvi, index) =>
    {
        Require(Math.Min(pvi.curveLength, pvi.k) == 0,
            $"pvis[{index}]: give a positive curveLength or k, and 0 for the other.");
        if (pvi.curveLength + pvi.k == 0) return 0;
        Require(index > 0 && index < pvis.Length - 1, $"pvis[{index}]: the first and last PVI cannot have a curve.");
        var change = Math.Abs(Grade(index) - Grade(index - 1));
        Require(change > 1e-9, $"pvis[{index}]: the grade does not change here, so it cannot have a curve.");
        return pvi.curveLength + pvi.k * change;
    }).ToArray();

    foreach (var leg in legs)
    {
        var needed = (lengths[leg] + lengths[leg + 1]) / 2;
        Require(needed <= Run(leg) + 1e-6,
            $"The curves need {needed:0.###} between pvis[{leg}] and pvis[{leg + 1}], which are {Run(leg):0.###} apart.");
    }

    return lengths;
}
