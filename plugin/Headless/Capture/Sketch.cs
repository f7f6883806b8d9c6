using System.Runtime.CompilerServices;
using CadBridge.Modeling;
using Rhino.Geometry;
using Point = Rhino.Geometry.Point;

namespace CadBridge.Headless;

/// <summary>
/// What there is to draw of one shape, in its own coordinates. It is kept as long as the geometry is, so a block's members are
/// meshed once for all instances, and a second picture meshes only what has changed.
/// </summary>
internal sealed class Sketch
{
    private const int MaxMeshFacesWithWires = 1500;
    private const double MaxPixelsAcross = 1e5;

    private static readonly ConditionalWeakTable<GeometryBase, Sketch> Kept = [];

    private readonly bool isShaded;
    private readonly double tolerance;

    private Sketch(GeometryBase geometry, double pixelSize, bool isShaded)
    {
        // Seen from very near, most of a shape is out of the picture, and drawing all of it to the pixel would never end.
        (tolerance, this.isShaded) = (pixelSize / 2, isShaded);
        var fineness = new Fineness(Math.Max(tolerance, geometry.GetBoundingBox(false).Diagonal.Length / MaxPixelsAcross), false);
        switch (geometry)
        {
            case Point point:
                Mark([point.Location], thickness: 10);
                break;
            case PointCloud cloud:
                Mark(cloud.GetPoints(), thickness: 3);
                break;
            case Curve curve:
                Trace([curve], fineness);
                Thickness = 3;
                break;
            case Hatch hatch:
                Trace([.. hatch.Get3dCurves(true), .. hatch.Get3dCurves(false)], fineness);
                break;
            case Mesh mesh:
                var isFine = mesh.Faces.Count >= 200 && mesh.Normals.Count == mesh.Vertices.Count;
                Cover(Facet.Of(mesh), mesh.IsSolid, isSmooth: isFine);
                Net(mesh.Faces.Count <= MaxMeshFacesWithWires || !isShaded ? mesh : null);
                break;
            case SubD subD:
                var net = Mesh.CreateFromSubDControlNet(isShaded ? Bounds.Refined(subD) : subD);
                Cover(Facet.Of(net), subD.IsSolid, isSmooth: true);
                Net(isShaded ? null : net);
                break;
            case Brep { IsValid: false } broken:
                // Its trims cannot be relied on, so only the meshes that Rhino saved with it are shaded.
                var saved = broken.Faces.Select(face => face.GetMesh(MeshType.Render)).OfType<Mesh>();
                Cover(saved.SelectMany(mesh => Facet.Of(mesh)), isSolid: false, isSmooth: true);
                Trace(broken.Curves3D.OfType<Curve>(), fineness);
                break;
            case var _ when Skin.Of(geometry, fineness) is { } skin:
                Skin = skin;
                Normals = skin.IsCurved ? Smoothing.NormalsOf(skin) : null;
                IEnumerable<BrepFace> faces = isShaded || !skin.IsCurved ? [] : Shapes.AsBrep(geometry)!.Faces;
                AddRuns(faces.Where(face => Facet.PlaneOf(face) is null).SelectMany(Isocurves));
                break;
        }
    }

    /// <summary>Its creases are the wires.</summary>
    public Skin Skin { get; private set; } = new();

    /// <summary>One for each corner of the skin, or null where the triangles are to look flat.</summary>
    public Vector3d[]? Normals { get; private set; }

    /// <summary>Of its wires, in the raster's pixels.</summary>
    public int Thickness { get; private set; } = 2;

    /// <summary>The wires are a mesh's, which must not drown the curves that lie on it.</summary>
    public bool IsFaint { get; private set; }

    /// <param name="pixelSize">In the geometry's own coordinates.</param>
    public static Sketch Of(GeometryBase geometry, double pixelSize, bool isShaded)
    {
        if (!Kept.TryGetValue(geometry, out var sketch) || sketch.isShaded != isShaded || sketch.IsTooCoarseFor(pixelSize))
        {
            Kept.AddOrUpdate(geometry, sketch = new(geometry, pixelSize, isShaded));
        }

        return sketch;
    }

    // Curves across the middle of a face, which show its shape in a wireframe.
    private static IEnumerable<Point3d[]> Isocurves(BrepFace face)
    {
        const int Steps = 64;
        var kept = Region.Of(face, 5e-4);
        Point3d At(Point3d unit) => face.PointAt(face.Domain(0).ParameterAt(unit.X), face.Domain(1).ParameterAt(unit.Y));
        return from level in Enumerable.Range(1, 3).Select(quarter => quarter / 4.0)
               from step in Enumerable.Range(0, Steps)
               let start = (double)step / Steps
               let end = (step + 1.0) / Steps
               from line in new[] { new Line(level, start, 0, level, end, 0), new Line(start, level, 0, end, level, 0) }
               where kept.Contains(line.PointAt(0.5).X, line.PointAt(0.5).Y)
               select new[] { At(line.From), At(line.To) };
    }

    private bool IsTooCoarseFor(double pixelSize) => Skin.IsCurved && tolerance > pixelSize;

    private void Cover(IEnumerable<Facet> facets, bool isSolid, bool isSmooth)
    {
        Skin = Skin.Welded(facets, isSolid);
        Normals = isSmooth ? Smoothing.NormalsOf(Skin) : null;
    }

    private void Net(Mesh? mesh)
    {
        if (mesh is not null)
        {
            var points = mesh.Vertices.ToPoint3dArray();
            int[] corners = [.. Enumerable.Range(0, mesh.TopologyVertices.Count)
                .Select(corner => Skin.Add(points[mesh.TopologyVertices.MeshVertexIndices(corner)[0]]))];
            var edges = Enumerable.Range(0, mesh.TopologyEdges.Count).Select(mesh.TopologyEdges.GetTopologyVertices);
            Skin.Creases.AddRange(edges.Select(ends => new[] { corners[ends.I], corners[ends.J] }));
            (Thickness, IsFaint) = (1, isShaded && mesh.Faces.Count >= 200);
        }
    }

    private void Trace(IEnumerable<Curve> curves, Fineness fineness)
    {
        foreach (var curve in curves)
        {
            Skin.IsCurved |= curve.Degree > 1;
            AddRuns([[.. Segments.Flatten(curve, fineness.Tolerance / 2)]]);
        }
    }

    private void Mark(Point3d[] points, int thickness)
    {
        AddRuns(points.Select(point => new[] { point, point }));
        Thickness = thickness;
    }

    private void AddRuns(IEnumerable<Point3d[]> runs) => Skin.Creases.AddRange(runs.Select(run => Array.ConvertAll(run, Skin.Add)));
}
