using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

public sealed class TinSurface : Surface
{
    internal TinSurface()
    {
    }

    public SurfaceDefinitionBreaklines BreaklinesDefinition => new(this);

    public SurfaceDefinitionPointGroups PointGroupsDefinition => new(this);

    public TinSurfaceVertexCollection Vertices => new(this);

    public TinSurfaceTriangleCollection Triangles => new(this);

    internal override Tin Tin => Drawing.Settled<SurfaceItem>(Read<SurfaceItem>().Handle).Tin;

    public static ObjectId Create(string surfaceName, ObjectId styleId) =>
        Create(new SurfaceItem(Tin.Empty) { Style = StyleKinds.NameOf(nameof(Surface), styleId) }, surfaceName);

    public static ObjectId Create(Database database, string surfaceName) => Create(new SurfaceItem(Tin.Empty), surfaceName);

    public static ObjectId CreateFromLandXML(Database database, string newSurfaceName, string landXMLfileName, string landXMLSurfaceName) =>
        Create(new SurfaceItem(ImportedSurfaces.Read(landXMLfileName, landXMLSurfaceName, database.Drawing.Units)), newSurfaceName);

    public TerrainSurfaceProperties GetTerrainProperties() => new(Statistics);

    public TinSurfaceProperties GetTinProperties() => new(this);

    /// <summary>Only triangles that show are kept, so there are no others to include.</summary>
    public TinSurfaceTriangleCollection GetTriangles(bool includeInvisible) => Triangles;

    public TinSurfaceTriangle FindTriangleAtXY(double x, double y) => new(this, Tin.TriangleAt(new(x, y)) ?? throw Faults.OffSurface());

    public TinSurfaceVertex FindVertexAtXY(double x, double y) =>
        Tin.TriangleCount > 0 ? new(this, Tin.NearestVertex(new(x, y))) : throw Faults.OffSurface();

    public SurfaceOperationAddTinMultipleVertices AddVertices(Point3dCollection locations) =>
        new(this, AddStep(new(new AddPoints(locations.ToSpace()))));

    public SurfaceOperationAddTinVertex AddVertex(Point3d location) => new(this, AddStep(new(new AddPoints([location.ToSpace()]))));

    public SurfaceOperationDeleteMultipleTinVertices DeleteVertices(IEnumerable<TinSurfaceVertex> vertices) =>
        new(this, AddStep(new(new DeletePoints([.. vertices.Select(vertex => vertex.Location.ToPlan())]))));

    public SurfaceOperationRaise RaiseSurface(double deltaElevation) => new(this, AddStep(new(new Raise(Faults.Finite(deltaElevation)))));

    public SurfaceOperationPasteSurface PasteSurface(ObjectId surfaceId)
    {
        var other = surfaceId.Require<SurfaceItem>();
        Faults.UnlessValid(!SurfaceSteps.Contains(Store, other.Handle, Handle.Value), $"\"{other.Name}\" is or contains \"{Name}\".");
        return new(this, AddStep(new(new Paste(Tin.Empty), StepSource.Surface) { Sources = [other.Handle] }));
    }

    public Point3dCollection SampleElevations(Point3d pt1, Point3d pt2) => Along(new([Segments.Line(pt1.ToPlan(), pt2.ToPlan())]));

    public Point3dCollection SampleElevations(ObjectId curveId) =>
        Along(curveId.Require<Item>() is AlignmentItem alignment ? alignment.Route : Outlines.Of(curveId.Require<Item>()).Plan);

    public ObjectIdCollection ExtractContoursAt(double elevation) => new([.. Tin.ContoursAt(elevation).Select(Draw)]);

    public ObjectIdCollection ExtractContours(double interval) => new([.. Tin.Contours(interval, Drawing.Cancellation).Select(Draw)]);

    public ObjectIdCollection ExtractBorder(SurfaceExtractionSettingsType settingsType) =>
        new([.. Tin.Borders().Select(ring => Draw(CurveKind.Polyline3d, ring, isClosed: true))]);

    private Point3dCollection Along(Chain line) =>
        Tin.Sample(line, Drawing.Cancellation).Select(sample => line.PointAt(sample.Station).At(sample.Elevation)).ToApi();

    private ObjectId Draw(Contour contour) =>
        Draw(CurveKind.Polyline, contour.Points.Select(point => point.At(contour.Elevation)), contour.IsClosed);

    private ObjectId Draw(CurveKind kind, IEnumerable<SpacePoint> points, bool isClosed) =>
        Database.Add(new CurveItem(kind, new([.. points.Select(point => new LineVertex(point))], isClosed)));
}
