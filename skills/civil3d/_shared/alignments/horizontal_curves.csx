// include: require
// include: turn
// How far a curve reaches back and ahead from its PI, with clothoids of the given lengths.
(double back, double ahead) TangentLengths(double deflection, double radius, double spiralIn, double spiralOut)
{
    double Shift(double length) => length * length / (24 * radius) - Math.Pow(length, 4) / (2688 * Math.Pow(radius, 3));
    double Lead(double length) => length / 2 - Math.Pow(length, 3) / (240 * radius * radius);
    var skew = (Shift(spiralOut) - Shift(spiralIn)) / Math.Sin(deflection);
    var half = Math.Tan(deflection / 2);
    return (Lead(spiralIn) + (radius + Shift(spiralIn)) * half + skew,
        Lead(spiralOut) + (radius + Shift(spiralOut)) * half - skew);
}

// Checked before anything is drawn, so that the error names the PI and the length that is missing.
void RequireCurvesFit((double x, double y, double radius, double spiralIn, double spiralOut)[] pis)
{
    Require(pis.Length >= 2, $"An alignment needs at least two PIs.");
    double Heading(int leg) => Math.Atan2(pis[leg + 1].y - pis[leg].y, pis[leg + 1].x - pis[leg].x);
    var reach = new (double back, double ahead)[pis.Length];
    for (var index = 0; index < pis.Length; index++)
    {
        var (_, _, radius, spiralIn, spiralOut) = pis[index];
        Require(radius >= 0 && spiralIn >= 0 && spiralOut >= 0, $"pis[{index}]: a radius or spiral length is negative.");
        Require(radius > 0 || spiralIn + spiralOut == 0, $"pis[{index}]: spirals need a radius.");
        if (radius == 0) continue;
        Require(index > 0 && index < pis.Length - 1, $"pis[{index}]: the first and last PI cannot have a curve.");
        var deflection = Math.Abs(Turn(Heading(index - 1), Heading(index)));
        Require(deflection > 1e-9, $"pis[{index}]: the line does not turn here, so give it radius 0.");
        Require((spiralIn + spiralOut) / (2 * radius) < deflection,
            $"pis[{index}]: the spirals leave no arc. Together they must be under {2 * radius * deflection:0.###}.");
        reach[index] = TangentLengths(deflection, radius, spiralIn, spiralOut);
    }

    for (var leg = 0; leg < pis.Length - 1; leg++)
    {
        var length = double.Hypot(pis[leg + 1].x - pis[leg].x, pis[leg + 1].y - pis[leg].y);
        var needed = reach[leg].ahead + reach[leg + 1].back;
        Require(length > 1e-6, $"pis[{leg}] and pis[{leg + 1}] are the same point.");
        Require(needed <= length + 1e-6,
            $"The curves need {needed:0.###} between pis[{leg}] and pis[{leg + 1}], which are {length:0.###} apart.");
    }
}
