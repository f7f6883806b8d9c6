// Net is fill minus cut: a positive net has to be brought in.
object Earthwork(double cut, double fill, double cutFactor, double fillFactor) => new
{
    cut,
    fill,
    net = fill - cut,
    adjustedCut = cut * cutFactor,
    adjustedFill = fill * fillFactor,
    adjustedNet = fill * fillFactor - cut * cutFactor,
};
