// include: capped
// include: name_of
// include: paging
object DescribeCorridor(Corridor corridor) => new
{
    corridor.Name,
    corridor.Handle,
    corridor.IsOutOfDate,
    corridor.RebuildAutomatic,
    isReference = corridor.IsReferenceObject,
    surfaces = Try(() => Capped(corridor.CorridorSurfaces.SurfaceNames(), 20)),
    baselines = Page(corridor.Baselines, 0, 20, baseline => baseline.Name, baseline => new
    {
        baseline.Name,
        follows = NameOf(baseline.IsFeatureLineBased() ? baseline.FeatureLineId : baseline.AlignmentId),
        profile = baseline.IsFeatureLineBased() ? null : NameOf(baseline.ProfileId),
        baseline.StartStation,
        baseline.EndStation,
        labels = baseline.IsFeatureLineBased() ? null : Try(() =>
        {
            var alignment = (Alignment)Database.TransactionManager.GetObject(baseline.AlignmentId, OpenMode.ForRead);
            return new
            {
                start = alignment.GetStationStringWithEquations(baseline.StartStation),
                end = alignment.GetStationStringWithEquations(baseline.EndStation),
            };
        }),
        regions = baseline.BaselineRegions.Count,
        builtStations = Try(() => baseline.SortedStations().Length),
    }),
};
