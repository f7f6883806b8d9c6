// include: point_groups
// include: require
// include: wildcard
// The COGO points that meet every filter that is given, by number.
IEnumerable<CogoPoint> ChosenPoints(string groupName, string pattern, long[] range, out PointGroup group)
{
    Require(range.Length is 0 or 2, $"numberRange is [first, last].");
    group = groupName == "" ? null : FindPointGroup(groupName);
    var members = group?.GetPointNumbers().ToHashSet();
    return All<CogoPoint>(CivilDoc.CogoPoints)
        .Where(point => members?.Contains(point.PointNumber) ?? true)
        .Where(point => range.Length == 0 || (point.PointNumber >= range[0] && point.PointNumber <= range[1]))
        .Where(point => pattern == "*" || Matches(point.RawDescription, pattern))
        .OrderBy(point => point.PointNumber);
}
