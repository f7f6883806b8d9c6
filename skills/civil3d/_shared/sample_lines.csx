// include: find
// include: station_range
SampleLineGroup FindGroup(Alignment alignment, string name) =>
    Find<SampleLineGroup>(name, alignment.GetSampleLineGroupIds());

// The group's sample lines within a [from, to] parameter, in station order.
List<SampleLine> LinesOf(SampleLineGroup group, double[] stationRange)
{
    var alignment = Open<Alignment>(group.ParentAlignmentId);
    var range = StationRange(stationRange, alignment.StartingStation, alignment.EndingStation);
    var lines = All<SampleLine>(group.GetSampleLineIds()).Where(line => InRange(line.Station, range))
        .OrderBy(line => line.Station).ToList();
    Require(lines.Count > 0,
        $"\"{group.Name}\" has no sample lines from {range.from} to {range.to}. Add some with create_sample_lines.");
    return lines;
}
