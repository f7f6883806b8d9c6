namespace Autodesk.Civil.DatabaseServices;

public class FeatureLine : Feature
{
    internal FeatureLine()
    {
    }

    public ObjectId SiteId => Database.Id(Read<FeatureLineItem>().Site);

    public int PointsCount => Path.Vertices.Count;

    public int PIPointsCount => PointsCount - ElevationPointsCount;

    public int ElevationPointsCount => Path.Vertices.Count(vertex => vertex.IsLevelOnly);

    public double Length2D => Path.Plan.Length;

    public double Length3D => Levelled.Length3D;

    public double MinElevation => Levelled.Vertices.Min(vertex => vertex.Point.Z);

    public double MaxElevation => Levelled.Vertices.Max(vertex => vertex.Point.Z);

    public double MinGrade => Grades.Min();

    public double MaxGrade => Grades.Max();

    private VertexLine Levelled =>
        Path.Vertices.All(vertex => double.IsFinite(vertex.Point.Z)) ? Path : throw Faults.NotInFile("elevation at some point", Item);

    private IEnumerable<double> Grades
    {
        get
        {
            var line = Levelled;
            return Enumerable.Range(0, line.SideCount).Select(side => line.Rise(side) / line.Side(side).Length).Where(double.IsFinite);
        }
    }

    public static ObjectId Create(string featurelineName, ObjectId idCreatedFrom) => Create(featurelineName, idCreatedFrom, ObjectId.Null);

    public static ObjectId Create(string featurelineName, ObjectId idCreatedFrom, ObjectId siteId)
    {
        var line = idCreatedFrom.Require<CurveItem>().Line;
        Faults.UnlessValid(line.Plan.Length > 0, $"The source has no length in plan.");
        return Create(new FeatureLineItem(line) { Site = siteId.Optional<SiteItem>() }, featurelineName);
    }

    public Point3dCollection GetPoints(FeatureLinePointType type) => Path.Vertices
        .Where(vertex => type == FeatureLinePointType.AllPoints || vertex.IsLevelOnly == (type == FeatureLinePointType.ElevationPoint))
        .Select(vertex => vertex.Point)
        .ToApi();

    public void SetPointElevation(int index, double elevation)
    {
        var vertex = Path.Vertices[Listing.Checked(index, PointsCount)];
        var levelled = vertex with { Point = vertex.Point with { Z = Faults.Finite(elevation) } };
        Change<FeatureLineItem>(item => item with { Line = item.Line with { Vertices = item.Line.Vertices.SetItem(index, levelled) } });
    }

    public void AssignElevationsFromSurface(ObjectId surfaceId, bool bIncIntermediate)
    {
        var surface = Drawing.Settled<SurfaceItem>(surfaceId.Require<SurfaceItem>().Handle);
        Change<FeatureLineItem>(item => item with { Line = Outlines.Draped(item.Line, surface.Tin, bIncIntermediate) });
    }
}
