// include: objects
// include: shown_station
// include: station_equations
// include: station_name
string SampleLineName(Alignment alignment, string format, double station, int digits, int decimals) =>
    StationName(format, ShownStation(station, EquationsOf(alignment)), digits, decimals);

IEnumerable<SampleLineGroup> GroupsInDrawing() =>
    All<Alignment>(CivilDoc.GetAlignmentIds()).SelectMany(alignment => All<SampleLineGroup>(alignment.GetSampleLineGroupIds()));

// A sample line's name must be unique in the whole drawing, not only in its group.
HashSet<string> NamesOutside(SampleLineGroup group) => GroupsInDrawing().Where(other => other.ObjectId != group.ObjectId)
    .SelectMany(other => All<SampleLine>(other.GetSampleLineIds())).Select(line => line.Name)
    .ToHashSet(StringComparer.OrdinalIgnoreCase);

// What a group's names end in: nothing, unless another group has one of them or the group's lines end so already.
string GroupSuffix(SampleLineGroup group, IEnumerable<string> names, HashSet<string> outside)
{
    var suffix = $" ({group.Name})";
    var isInUse = All<SampleLine>(group.GetSampleLineIds()).Any(line => line.Name.EndsWith(suffix, StringComparison.Ordinal));
    return isInUse || names.Any(outside.Contains) ? suffix : "";
}
