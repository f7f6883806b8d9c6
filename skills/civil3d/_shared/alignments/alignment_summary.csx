object DescribeAlignment(Alignment alignment) => new
{
    alignment.Name,
    alignment.Handle,
    type = alignment.AlignmentType.ToString(),
    alignment.Length,
    startStation = alignment.StartingStation,
    endStation = alignment.EndingStation,
    stationEquations = alignment.StationEquations.Count,
    profiles = alignment.GetProfileIds().Count,
    isReference = alignment.IsReferenceObject,
};
