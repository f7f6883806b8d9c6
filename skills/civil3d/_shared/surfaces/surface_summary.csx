// include: paging
object DescribeSurface(Autodesk.Civil.DatabaseServices.Surface surface) => new
{
    surface.Name,
    surface.Handle,
    type = surface.GetType().Name,
    surface.IsOutOfDate,
    isReference = surface.IsReferenceObject,
    statistics = Try(() =>
    {
        var general = surface.GetGeneralProperties();
        return general.NumberOfPoints == 0 ? new { points = 0 } : (object)new
        {
            points = general.NumberOfPoints,
            general.MinimumElevation,
            general.MaximumElevation,
            general.MeanElevation,
            extents = new[] { general.MinimumCoordinateX, general.MinimumCoordinateY, general.MaximumCoordinateX,
                general.MaximumCoordinateY },
        };
    }),
};
