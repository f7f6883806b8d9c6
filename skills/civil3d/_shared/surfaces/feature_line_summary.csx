// include: name_of
object DescribeFeatureLine(FeatureLine line) => new
{
    line.Name,
    line.Handle,
    site = NameOf(line.SiteId),
    line.Layer,
    points = line.PointsCount,
    line.Length2D,
    line.Length3D,
    line.MinElevation,
    line.MaxElevation,
    minGradePercent = 100 * line.MinGrade,
    maxGradePercent = 100 * line.MaxGrade,
};
