// include: earthwork
// include: name_of
VolumeSurfaceProperties VolumesOf(Autodesk.Civil.DatabaseServices.Surface surface) => surface switch
{
    TinVolumeSurface tin => tin.GetVolumeProperties(),
    GridVolumeSurface grid => grid.GetVolumeProperties(),
    _ => throw new InvalidOperationException(
        $"\"{surface.Name}\" is not a volume surface. Make one with create_tin_volume_surface."),
};

object DescribeVolumes(Autodesk.Civil.DatabaseServices.Surface surface)
{
    var volumes = VolumesOf(surface);
    return new
    {
        surface.Name,
        surface.Handle,
        surface.IsOutOfDate,
        baseSurface = NameOf(volumes.BaseSurface),
        comparisonSurface = NameOf(volumes.ComparisonSurface),
        volumes.CutFactor,
        volumes.FillFactor,
        totals = Earthwork(volumes.UnadjustedCutVolume, volumes.UnadjustedFillVolume, volumes.CutFactor, volumes.FillFactor),
    };
}
