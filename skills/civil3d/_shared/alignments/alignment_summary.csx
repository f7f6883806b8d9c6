object DescribeAlignment(Alignment alignment) => new
{
    alignment.Name,
    alignment.Handle,
    type = alignment.AlignmentType.ToString(),
    alignment.Length,
    startStation = alignment.StartingStation,
    endStation = alignment.EndingStation,
    startLabel = alignment.Length > 0 ? alignment.GetStationStringWithEquations(alignment.StartingStation) : null,
    endLabel = alignment.Length > 0 ? alignment.GetStationStringWithEquations(alignment.EndingStation) : null,
    stationEquations = alignment.StationEquations.Count,
    profiles = alignment.GetProfileIds().Count,
    isReference = alignment.IsReferenceObject,
};
