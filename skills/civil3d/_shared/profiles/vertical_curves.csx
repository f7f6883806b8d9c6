// include: require
// The curve length at each PVI. With byK the third value is K, the length per percent of grade change.
// Refuses curves that do not fit.
double[] VerticalCurveLengths((double station, double elevation, double curveLength)[] pviData, bool byK)
{
    Require(pviData.Length >= 2, $"A profile needs at least two PVIs.");
    double Run(int leg) => pviData[leg + 1].station - pviData[leg].station;
    double Grade(int leg) => 100 * (pviData[leg + 1].elevation - pviData[leg].elevation) / Run(leg);
    var legs = Enumerable.Range(0, pviData.Length - 1).ToList();
    legs.ForEach(leg => Require(Run(leg) > 0, $"pviData[{leg + 1}]: stations must rise."));

    var lengths = pviData.Select((pvi, index) =>
    {
        Require(pvi.curveLength >= 0, $"pviData[{index}]: the curve value is negative.");
        if (pvi.curveLength == 0) return 0;
        Require(index > 0 && index < pviData.Length - 1, $"pviData[{index}]: the first and last PVI cannot have a curve.");
        var change = Math.Abs(Grade(index) - Grade(index - 1));
        Require(change > 1e-9, $"pviData[{index}]: the grade does not change here, so it cannot have a curve.");
        return byK ? pvi.curveLength * change : pvi.curveLength;
    }).ToArray();

    foreach (var leg in legs)
    {
        var needed = (lengths[leg] + lengths[leg + 1]) / 2;
        Require(needed <= Run(leg) + 1e-6,
            $"The curves need {needed:0.###} between pviData[{leg}] and pviData[{leg + 1}], which are {Run(leg):0.###} apart.");
    }

    return lengths;
}
