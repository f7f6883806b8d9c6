// include: sample_lines
// include: stations
Alignment AlignmentOf(SampleLineGroup group) => Open<Alignment>(group.ParentAlignmentId);

// The group's sample lines between two station parameters, in station order.
List<SampleLine> GivenLines(SampleLineGroup group, object from, object to) =>
    LinesOf(group, RawStation(AlignmentOf(group), from), RawStation(AlignmentOf(group), to));

string LabelOf(SampleLine line) => StationLabel(AlignmentOf(Open<SampleLineGroup>(line.GroupId)), line.Station);
