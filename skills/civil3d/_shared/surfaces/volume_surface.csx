// include: earthwork
// include: name_of
// Rebuilds first, because IsOutOfDate can be false on a volume surface whose totals are old.
VolumeSurfaceProperties VolumesOf(Autodesk.Civil.DatabaseServices.Surface surface)
{
    var stored = Read();
    var sources = All<Autodesk.Civil.DatabaseServices.Surface>(new[] { stored.BaseSurface, stored.ComparisonSurface });
    foreach (var stale in sources.Where(source => source.IsOutOfDate).Append(surface).Where(item => !item.IsReferenceObject))
    {
        var writable = Database.TransactionManager.GetObject(
            stale.ObjectId, OpenMode.ForWrite, openErased: false, forceOpenOnLockedLayer: true);
        ((Autodesk.Civil.DatabaseServices.Surface)writable).Rebuild();
    }

    return Read();

    VolumeSurfaceProperties Read() => surface switch
    {
        TinVolumeSurface tin => tin.GetVolumeProperties(),
        GridVolumeSurface grid => grid.GetVolumeProperties(),
        _ => throw new InvalidOperationException(
            $"\"{surface.Name}\" is not a volume surface. Make one with create_tin_volume_surface."),
    };
}

object DescribeVolumes(Autodesk.Civil.DatabaseServices.Surface surface)
{
    var volumes = VolumesOf(surface);

    // The API gives no area for a volume surface, but its mean depth is the net volume over that area.
    var net = volumes.UnadjustedFillVolume - volumes.UnadjustedCutVolume;
    var isBalanced = Math.Abs(net) <= 1e-7 * (volumes.UnadjustedFillVolume + volumes.UnadjustedCutVolume);
    double? AreaOf(ObjectId id) => Open<Autodesk.Civil.DatabaseServices.Surface>(id) is TinSurface tin
        && tin.GetGeneralProperties().NumberOfPoints > 0 ? tin.GetTerrainProperties().SurfaceArea2D : null;
    return new
    {
        surface.Name,
        surface.Handle,
        surface.IsOutOfDate,
        rebuilt = !surface.IsReferenceObject,
        baseSurface = NameOf(volumes.BaseSurface),
        comparisonSurface = NameOf(volumes.ComparisonSurface),
        areas = new
        {
            compared = isBalanced ? (double?)null : net / surface.GetGeneralProperties().MeanElevation,
            ofBase = AreaOf(volumes.BaseSurface),
            ofComparison = AreaOf(volumes.ComparisonSurface),
        },
        volumes.CutFactor,
        volumes.FillFactor,
        totals = Earthwork(volumes.UnadjustedCutVolume, volumes.UnadjustedFillVolume, volumes.CutFactor, volumes.FillFactor),
        cubicYards = CivilDoc.Settings.DrawingSettings.UnitZoneSettings.DrawingUnits == DrawingUnitType.Meters
            ? null
            : Earthwork(volumes.UnadjustedCutVolume / 27, volumes.UnadjustedFillVolume / 27, volumes.CutFactor, volumes.FillFactor),
    };
}
