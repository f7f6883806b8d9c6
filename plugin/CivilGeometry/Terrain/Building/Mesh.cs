using System.Runtime.InteropServices;
using NetTopologySuite.Algorithm;

namespace CadBridge.CivilGeometry;

internal enum EdgeKind : byte
{
    Free,

    /// <summary>A pasted surface's edge, or a boundary's. Only a breakline or a paste that crosses it removes it.</summary>
    Kept,
    Breakline,
}

/// <summary>From which step on a corner must date for its triangle to have data, and to be clear of boundaries.</summary>
internal readonly record struct Cover(int DataFrom, int ClearFrom)
{
    public const int Never = int.MaxValue;

    public bool IsHole => DataFrom == Never || ClearFrom == Never;

    public bool Admits(int step) => step >= DataFrom && step >= ClearFrom;

    public Cover Or(Cover other) => new(Math.Min(DataFrom, other.DataFrom), Math.Min(ClearFrom, other.ClearFrom));
}

/// <param name="Step">The step that added it, or 0 if it only divides an outline.</param>
/// <param name="Side">One that leaves it, or -1 if it is in no triangle.</param>
internal record struct MeshVertex(SpacePoint Point, int Step, int Side = -1, bool IsOnBreakline = false);

/// <summary>
/// Triangles that can be edited, numbered as in <see cref="Sides"/>. They fill a square frame far beyond all data, so every place
/// lies in one. NetTopologySuite's triangulators can neither force an edge without adding points nor start from given faces.
/// </summary>
internal sealed class Mesh
{
    private const int FrameCorners = 4;
    private const double Reach = 16 * Coordinates.Limit;

    private readonly List<MeshVertex> vertices = [];
    private readonly List<MeshSide> sides = [];
    private readonly List<Cover> covers = [];

    public Mesh()
    {
        foreach (var (x, y) in new[] { (-1, -1), (1, -1), (1, 1), (-1, 1) })
        {
            AddVertex(new(x * Reach, y * Reach, 0), 0);
        }

        var (first, second) = (AddTriangle(default), AddTriangle(default));
        Write(first, new(0, -1), new(1, -1), new(2, (3 * second) + 2));
        Write(second, new(2, -1), new(3, -1), new(0, (3 * first) + 2));
    }

    public int VertexCount => vertices.Count;

    /// <summary>Removed triangles keep their numbers.</summary>
    public int TriangleSlots => covers.Count;

    public IEnumerable<int> Triangles => Enumerable.Range(0, TriangleSlots).Where(triangle => From(3 * triangle) >= 0);

    /// <summary>The vertices of data that are in a triangle.</summary>
    public IEnumerable<int> Vertices => Enumerable.Range(FrameCorners, VertexCount - FrameCorners).Where(index => Vertex(index).Side >= 0);

    public static bool IsFrame(int vertex) => vertex < FrameCorners;

    public ref MeshVertex Vertex(int vertex) => ref CollectionsMarshal.AsSpan(vertices)[vertex];

    public ref Cover CoverOf(int triangle) => ref CollectionsMarshal.AsSpan(covers)[triangle];

    public PlanPoint Place(int vertex) => Vertex(vertex).Point.Plan;

    public int From(int side) => sides[side].From;

    public int To(int side) => From(Sides.Next(side));

    /// <summary>The corner that faces a side.</summary>
    public int Apex(int side) => From(Sides.Previous(side));

    public int Twin(int side) => sides[side].Twin;

    public EdgeKind Kind(int side) => sides[side].Kind;

    /// <summary>The edge parts what shows from what may not.</summary>
    public bool IsOutline(int side) => covers[side / 3] != covers[Twin(side) / 3];

    public bool TouchesFrame(int triangle) => IsFrame(From(3 * triangle)) || IsFrame(To(3 * triangle)) || IsFrame(Apex(3 * triangle));

    public Triangle Shape(int triangle) =>
        new(Vertex(From(3 * triangle)).Point, Vertex(To(3 * triangle)).Point, Vertex(Apex(3 * triangle)).Point);

    /// <summary>The step that added the newest corner.</summary>
    public int StepOf(int triangle) =>
        Math.Max(Vertex(From(3 * triangle)).Step, Math.Max(Vertex(To(3 * triangle)).Step, Vertex(Apex(3 * triangle)).Step));

    /// <summary>1 if the point is left of the line between two vertices, -1 if right, and 0 if exactly on it.</summary>
    public int Turn(int from, int to, PlanPoint point)
    {
        var (start, end) = (Place(from), Place(to));
        return CGAlgorithmsDD.OrientationIndex(start.X, start.Y, end.X, end.Y, point.X, point.Y);
    }

    /// <summary>The vertices are data, and the point lies between them, within the tolerance of their line.</summary>
    public bool IsBetween(int from, int to, PlanPoint point)
    {
        var (start, end) = (Place(from), Place(to));
        var isData = !IsFrame(from) && !IsFrame(to);
        return isData && Math.Abs(point.LeftOf(start, end)) <= Tin.Tolerance && (point - start).Dot(end - point) > 0;
    }

    /// <summary>The sides that leave a vertex of data, anticlockwise.</summary>
    public IEnumerable<int> Spokes(int vertex)
    {
        var first = Vertex(vertex).Side;
        var side = first;
        do
        {
            yield return side;
            side = Twin(Sides.Previous(side));
        }
        while (side != first);
    }

    /// <summary>The side from one vertex to another, or -1. One of them must be data.</summary>
    public int SideBetween(int from, int to)
    {
        if (IsFrame(from))
        {
            return SideBetween(to, from) is >= 0 and var back ? Twin(back) : -1;
        }

        foreach (var spoke in Spokes(from))
        {
            if (To(spoke) == to)
            {
                return spoke;
            }
        }

        return -1;
    }

    public void SetKind(int side, EdgeKind kind)
    {
        var all = CollectionsMarshal.AsSpan(sides);
        all[side].Kind = all[Twin(side)].Kind = kind;
    }

    public int AddVertex(SpacePoint point, int step)
    {
        vertices.Add(new(point, step));
        return vertices.Count - 1;
    }

    public void SplitTriangle(int triangle, int vertex)
    {
        var (ab, bc, ca) = (sides[3 * triangle], sides[(3 * triangle) + 1], sides[(3 * triangle) + 2]);
        var (second, third) = (AddTriangle(covers[triangle]), AddTriangle(covers[triangle]));
        Write(triangle, ab, new(bc.From, (3 * second) + 2), new(vertex, (3 * third) + 1));
        Write(second, bc, new(ca.From, (3 * third) + 2), new(vertex, (3 * triangle) + 1));
        Write(third, ca, new(ab.From, (3 * triangle) + 2), new(vertex, (3 * second) + 1));
    }

    /// <summary>Both halves keep the edge's kind.</summary>
    public void SplitEdge(int side, int vertex)
    {
        var (near, far, kind) = (side / 3, Twin(side) / 3, Kind(side));
        var (bc, ca, ad, db) = Surround(side);
        var (nearHalf, farHalf) = (AddTriangle(covers[near]), AddTriangle(covers[far]));
        Write(near, bc, new(ca.From, (3 * nearHalf) + 2), new(vertex, (3 * farHalf) + 1, kind));
        Write(nearHalf, ca, new(ad.From, (3 * far) + 2, kind), new(vertex, (3 * near) + 1));
        Write(far, ad, new(db.From, (3 * farHalf) + 2), new(vertex, (3 * nearHalf) + 1, kind));
        Write(farHalf, db, new(bc.From, (3 * near) + 2, kind), new(vertex, (3 * far) + 1));
    }

    /// <summary>Swaps an edge for the other diagonal of its two triangles, which becomes side 2 of both.</summary>
    public void Flip(int side)
    {
        var (near, far) = (side / 3, Twin(side) / 3);
        var (bc, ca, ad, db) = Surround(side);
        Write(near, ca, ad, new(db.From, (3 * far) + 2));
        Write(far, db, bc, new(ca.From, (3 * near) + 2));

        // Where an outline is lost, no ground is lost with it.
        covers[near] = covers[far] = covers[near].Or(covers[far]);
    }

    /// <summary>Makes one triangle of the three round a vertex, with the cover that most of them had.</summary>
    public void Merge(int vertex)
    {
        var spokes = Spokes(vertex).ToArray();
        var rim = Array.ConvertAll(spokes, spoke => sides[Sides.Next(spoke)]);
        var (kept, second, third) = (spokes[0] / 3, spokes[1] / 3, spokes[2] / 3);
        Write(kept, rim[0], rim[1], rim[2]);
        covers[kept] = covers[second] == covers[third] ? covers[second] : covers[kept];
        sides[3 * second] = sides[3 * third] = new(-1, -1);
        Vertex(vertex).Side = -1;
    }

    /// <summary>The triangles as a surface, whose points keep their order.</summary>
    public Tin ToTin(IReadOnlyCollection<int> triangles)
    {
        var corners = new int[3 * triangles.Count];
        var (filled, isUsed) = (0, new bool[VertexCount]);
        foreach (var triangle in triangles)
        {
            for (var side = 3 * triangle; side < (3 * triangle) + 3; side++)
            {
                isUsed[corners[filled++] = From(side)] = true;
            }
        }

        var (points, numbers) = (ImmutableArray.CreateBuilder<SpacePoint>(), new int[VertexCount]);
        for (var vertex = 0; vertex < VertexCount; vertex++)
        {
            if (isUsed[vertex])
            {
                numbers[vertex] = points.Count;
                points.Add(Vertex(vertex).Point);
            }
        }

        return new(points.ToImmutable(), [.. corners.Select(vertex => numbers[vertex])]);
    }

    // For a side from a to b, with c facing it and d facing its twin.
    private (MeshSide Bc, MeshSide Ca, MeshSide Ad, MeshSide Db) Surround(int side) =>
        (sides[Sides.Next(side)], sides[Sides.Previous(side)], sides[Sides.Next(Twin(side))], sides[Sides.Previous(Twin(side))]);

    private int AddTriangle(Cover cover)
    {
        covers.Add(cover);
        CollectionsMarshal.SetCount(sides, 3 * covers.Count);
        return covers.Count - 1;
    }

    private void Write(int triangle, MeshSide first, MeshSide second, MeshSide third)
    {
        Write(3 * triangle, first);
        Write((3 * triangle) + 1, second);
        Write((3 * triangle) + 2, third);
    }

    private void Write(int side, MeshSide value)
    {
        var all = CollectionsMarshal.AsSpan(sides);
        all[side] = value;
        Vertex(value.From).Side = side;
        if (value.Twin >= 0)
        {
            all[value.Twin].Twin = side;
        }
    }

    private record struct MeshSide(int From, int Twin, EdgeKind Kind = EdgeKind.Free);
}
