using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Covers a Brep with triangles. Each edge is divided once, for all its faces, so a solid stays closed.</summary>
internal sealed class BrepMesher
{
    private const int Attempts = 3;

    private readonly Brep brep;
    private readonly Skin skin;
    private readonly Plane?[] planes;
    private readonly CurvedFace?[] curved;
    private readonly int[][] edges;

    private BrepMesher(Brep brep, Fineness fineness, double edgeTolerance)
    {
        (this.brep, skin) = (brep, new() { IsSolid = brep.IsSolid });
        planes = [.. brep.Faces.Select(Facet.PlaneOf)];
        curved = [.. brep.Faces.Select(face => planes[face.FaceIndex] is null ? new CurvedFace(face, fineness, skin) : null)];
        skin.IsCurved = planes.Contains(null);
        skin.Points.AddRange(brep.Vertices.Select(vertex => vertex.Location));
        edges = [.. brep.Edges.Select(edge => Divide(edge, edgeTolerance))];
    }

    /// <summary>Chords of a hole can cross those of a rim close by, so a Brep that fails is tried again with finer edges.</summary>
    public static Skin Cover(Brep brep, Fineness fineness)
    {
        for (var attempt = 1; ; attempt++)
        {
            var skin = new BrepMesher(brep, fineness, fineness.Tolerance / 2 / Math.Pow(8, attempt - 1)).CoverFaces();
            if (attempt == Attempts || (skin.MissingFaces == 0 && !(fineness.IsChecked && skin.IsSolid && !skin.IsWatertight())))
            {
                return skin;
            }
        }
    }

    private int[] Divide(BrepEdge edge, double tolerance)
    {
        BrepTrim[] trims = [.. edge.TrimIndices().Select(index => brep.Trims[index])];
        int[] faces = [.. trims.Select(trim => trim.Face.FaceIndex)];
        var cells = trims.Select((trim, index) => curved[faces[index]]?.CellsAlong(trim) ?? 1).Append(1).Max();
        var points = Division.Of(edge, tolerance, cells);

        // A span of next to no length would give points that one face tells apart and the other does not.
        var crumb = 1e-6 * new BoundingBox(points).Diagonal.Length;
        bool IsApart(Point3d point, int before) => point.DistanceTo(points[before]) > crumb && point.DistanceTo(points[^1]) > crumb;
        var between = points.Skip(1).SkipLast(1).Where(IsApart).Select(skin.Add);
        int[] run = [edge.StartVertex.VertexIndex, .. between, edge.EndVertex.VertexIndex];
        skin.IsCurved |= run.Length > 2 && edge.Degree > 1;

        // A seam is no edge to the eye.
        if (faces is not [var one, var other] || one != other)
        {
            skin.Creases.Add(run);
        }

        return run;
    }

    private Skin CoverFaces()
    {
        foreach (var face in brep.Faces)
        {
            Interruption.Check();
            BrepLoop[] loops = [face.OuterLoop, .. face.Loops.Where(loop => loop.LoopType == BrepLoopType.Inner)];
            var corners = planes[face.FaceIndex] is { } plane
                ? Outline.InPlane(plane, skin.Points, [.. loops.Select(Ring)]).Cover([])
                : curved[face.FaceIndex]!.Cover(loops, RunOf);
            skin.MissingFaces += corners is null ? 1 : 0;
            for (var first = 0; first < corners?.Count; first += 3)
            {
                skin.AddTriangle(corners[first].Index, corners[first + 1].Index, corners[first + 2].Index);
            }

            Division.RequireRoomFor(skin.Points.Count);
        }

        return skin.FacingOutward();
    }

    private List<int> Ring(BrepLoop loop) => [.. loop.Trims.SelectMany(trim => RunOf(trim).SkipLast(1))];

    // A trim at a pole has no edge, and is one point.
    private int[] RunOf(BrepTrim trim) =>
        trim.Edge is not { } edge ? [trim.StartVertex.VertexIndex, trim.StartVertex.VertexIndex]
        : trim.IsReversed() ? [.. Enumerable.Reverse(edges[edge.EdgeIndex])]
        : edges[edge.EdgeIndex];
}
