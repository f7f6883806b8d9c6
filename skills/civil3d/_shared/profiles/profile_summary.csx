// include: paging
object DescribeProfile(Profile profile) => new
{
    profile.Name,
    profile.Handle,
    type = profile.ProfileType.ToString(),
    isReference = profile.IsReferenceObject,
    range = Try(() => new { profile.StartingStation, profile.EndingStation, profile.ElevationMin, profile.ElevationMax }),
};
