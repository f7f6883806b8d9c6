// include: objects
// include: require
CogoPoint FindPoint(long number)
{
    Require(number is > 0 and <= uint.MaxValue && CivilDoc.CogoPoints.Contains((uint)number),
        $"There is no point {number}. list_cogo_points lists them.");
    return Open<CogoPoint>(CivilDoc.CogoPoints.GetPointByPointNumber((uint)number));
}
