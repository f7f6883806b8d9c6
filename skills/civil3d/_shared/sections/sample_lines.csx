// include: find
// include: station_range
SampleLineGroup FindGroup(string name) => Find<SampleLineGroup>(name,
    All<Alignment>(CivilDoc.GetAlignmentIds()).SelectMany(alignment => alignment.GetSampleLineGroupIds().Cast<ObjectId>()));

// The group's sample lines between two station parameters, in station order.
List<SampleLine> LinesOf(SampleLineGroup group, double from, double to)
{
    var alignment = Open<Alignment>(group.ParentAlignmentId);
    var range = StationRange(from, to, alignment.StartingStation, alignment.EndingStation);

    // A line can lie past an end: by a file's rounding, or because the alignment was shortened.
    var reach = (from > alignment.StartingStation ? from : double.MinValue, to < alignment.EndingStation ? to : double.MaxValue);
    var lines = All<SampleLine>(group.GetSampleLineIds()).Where(line => InRange(line.Station, reach))
        .OrderBy(line => line.Station).ToList();
    Require(lines.Count > 0,
        $"\"{group.Name}\" has no sample lines from {range.from} to {range.to}. Add some with create_sample_lines.");
    return lines;
}
