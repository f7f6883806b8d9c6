// include: name_of
object DescribeFeatureLine(FeatureLine line)
{
    // A survey figure from LandXML may have no elevations.
    var isLevelled = line.GetPoints(FeatureLinePointType.AllPoints).Cast<Point3d>().All(point => double.IsFinite(point.Z));
    return new
    {
        line.Name,
        line.Handle,
        site = NameOf(line.SiteId),
        line.Layer,
        points = line.PointsCount,
        line.Length2D,
        length3D = isLevelled ? line.Length3D : (double?)null,
        minElevation = isLevelled ? line.MinElevation : (double?)null,
        maxElevation = isLevelled ? line.MaxElevation : (double?)null,
        minGradePercent = isLevelled ? 100 * line.MinGrade : (double?)null,
        maxGradePercent = isLevelled ? 100 * line.MaxGrade : (double?)null,
    };
}
