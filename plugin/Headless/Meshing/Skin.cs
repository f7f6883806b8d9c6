using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Triangles on shared points, which stand for a shape in a picture or a mesh file.</summary>
internal sealed class Skin
{
    public List<Point3d> Points { get; } = [];

    /// <summary>Three indices into the points for each triangle, anticlockwise seen from outside.</summary>
    public List<int> Corners { get; } = [];

    /// <summary>The edges that the eye sees, as runs of indices into the points.</summary>
    public List<int[]> Creases { get; } = [];

    /// <summary>The shape encloses a volume, whether or not the triangles do.</summary>
    public bool IsSolid { get; init; }

    /// <summary>The triangles only come near the shape, and a finer tolerance would give others.</summary>
    public bool IsCurved { get; set; }

    /// <summary>Faces of the shape that could not be covered.</summary>
    public int MissingFaces { get; set; }

    public int TriangleCount => Corners.Count / 3;

    public Facet this[int triangle] =>
        new(Points[Corners[3 * triangle]], Points[Corners[(3 * triangle) + 1]], Points[Corners[(3 * triangle) + 2]]);

    /// <summary>Null for geometry that is no mesh, Brep, extrusion or surface. It must be sound.</summary>
    public static Skin? Of(GeometryBase geometry, Fineness fineness) => geometry switch
    {
        Mesh mesh => Welded(Facet.Of(mesh), mesh.IsSolid),
        Extrusion { IsMiteredAtStart: false, IsMiteredAtEnd: false } extrusion => ExtrusionMesher.Cover(extrusion, fineness),
        _ => Shapes.AsBrep(geometry) is { } brep ? BrepMesher.Cover(brep, fineness) : null,
    };

    /// <summary>Corners at the very same place become one point.</summary>
    public static Skin Welded(IEnumerable<Facet> facets, bool isSolid)
    {
        var skin = new Skin { IsSolid = isSolid };

        // The hash of a Point3d repeats all over a grid.
        Dictionary<(double, double, double), int> known = [];
        int IndexOf(Point3d point) => known.TryGetValue((point.X, point.Y, point.Z), out var index)
            ? index
            : known[(point.X, point.Y, point.Z)] = skin.Add(point);
        foreach (var facet in facets)
        {
            skin.AddTriangle(IndexOf(facet.A), IndexOf(facet.B), IndexOf(facet.C));
        }

        return skin.FacingOutward();
    }

    public int Add(Point3d point)
    {
        Points.Add(point);
        return Points.Count - 1;
    }

    /// <summary>One with a repeated corner, as at a pole, is dropped.</summary>
    public void AddTriangle(int a, int b, int c)
    {
        if (a != b && b != c && c != a)
        {
            Corners.Add(a);
            Corners.Add(b);
            Corners.Add(c);
        }
    }

    /// <summary>Every side of a triangle is met by a side of another that runs the opposite way.</summary>
    public bool IsWatertight()
    {
        var (forward, backward) = (new long[Corners.Count], new long[Corners.Count]);
        for (var side = 0; side < Corners.Count; side++)
        {
            var (from, to) = ((long)Corners[side], (long)Corners[side % 3 == 2 ? side - 2 : side + 1]);
            (forward[side], backward[side]) = ((from << 32) | to, (to << 32) | from);
        }

        Array.Sort(forward);
        Array.Sort(backward);
        return forward.Length > 0 && forward.AsSpan().SequenceEqual(backward);
    }

    /// <summary>Turns a solid that is inside out.</summary>
    public Skin FacingOutward()
    {
        var volume = 0.0;
        for (var triangle = 0; IsSolid && triangle < TriangleCount; triangle++)
        {
            volume += (this[triangle].A - Points[0]) * this[triangle].Normal;
        }

        if (volume < 0)
        {
            Corners.Reverse();
        }

        return this;
    }

    public Mesh ToMesh()
    {
        // Each triangle has its own corners, so that Rhino shades it flat.
        var mesh = new Mesh();
        mesh.Vertices.UseDoublePrecisionVertices = true;
        mesh.Vertices.AddVertices(Corners.Select(corner => Points[corner]));
        for (var first = 0; first < Corners.Count; first += 3)
        {
            mesh.Faces.AddFace(first, first + 1, first + 2);
        }

        mesh.Normals.ComputeNormals();
        mesh.Vertices.CombineIdentical(ignoreNormals: false, ignoreAdditional: true);
        return mesh;
    }
}
