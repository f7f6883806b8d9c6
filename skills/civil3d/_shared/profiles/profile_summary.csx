// include: paging
object DescribeProfile(Profile profile) => new
{
    profile.Name,
    profile.Handle,
    type = profile.ProfileType.ToString(),
    isReference = profile.IsReferenceObject,
    range = Try(() => new
    {
        profile.StartingStation,
        profile.EndingStation,
        elevationMin = Try(() => profile.ElevationMin),
        elevationMax = Try(() => profile.ElevationMax),
    }),
    labels = Try(() =>
    {
        var alignment = (Alignment)Database.TransactionManager.GetObject(profile.AlignmentId, OpenMode.ForRead);
        string Label(double station) => station < alignment.StartingStation - 1e-6 || station > alignment.EndingStation + 1e-6
            ? null
            : alignment.GetStationStringWithEquations(Math.Clamp(station, alignment.StartingStation, alignment.EndingStation));
        return new { start = Label(profile.StartingStation), end = Label(profile.EndingStation) };
    }),
};
