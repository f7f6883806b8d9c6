namespace CadBridge.CivilGeometry;

internal enum EdgePurpose
{
    /// <summary>It gives its elevations to the vertices on it, and gets one where it crosses a breakline or an outline.</summary>
    Breakline,

    /// <summary>It lies on the ground, and leaves its shape alone.</summary>
    Cut,

    /// <summary>It gets a vertex where it crosses the edge of a hole, so that the hole beyond it keeps its shape.</summary>
    PastedRim,

    /// <summary>It removes whatever it crosses.</summary>
    Pasted,
}

/// <summary>Forces lines into a mesh as edges.</summary>
internal sealed class EdgeEditor(Mesh mesh, Delaunay delaunay, PointEditor points, CancellationToken cancellation)
{
    /// <summary>Two elevations of one place may differ by a survey's rounding.</summary>
    public const double MaxDisagreement = 1e-3;

    /// <summary>The vertex at a point of a breakline, which has the point's elevation unless another breakline came first.</summary>
    public int AddBreakpoint(SpacePoint point, int step)
    {
        var spot = points.Locate(point.Plan);
        if (spot.Side >= 0 && mesh.Kind(spot.Side) == EdgeKind.Breakline)
        {
            Agree(Along(mesh.From(spot.Side), mesh.To(spot.Side), point.Plan), point.Z);
        }

        return SetOnBreakline(spot.Vertex >= 0 ? spot.Vertex : points.Link(mesh.AddVertex(point, step), spot), point.Z);
    }

    public int AddCutPoint(SpacePoint point)
    {
        var spot = points.Locate(point.Plan);
        return spot.Vertex >= 0 ? spot.Vertex : points.Link(mesh.AddVertex(point, 0), spot, keepsShape: true);
    }

    /// <summary>Joins two vertices, by way of any that lie between them.</summary>
    public void Force(int from, int to, EdgePurpose purpose, int step = 0)
    {
        Stack<int> stops = new([to]);
        List<(int Right, int Left)> crossed = [];
        while (stops.TryPeek(out var stop))
        {
            cancellation.ThrowIfCancellationRequested();
            crossed.Clear();
            var next = from == stop ? stop : Trace(from, stop, crossed);
            if (next == stop)
            {
                next = DivideFirstBarrier(from, stop, crossed, purpose, step) ?? stop;
            }

            if (next != stop)
            {
                stops.Push(purpose == EdgePurpose.Breakline ? SetOnBreakline(next, Along(from, stop, mesh.Place(next)).Z) : next);
                continue;
            }

            if (from != stop)
            {
                Join(from, stop, crossed, purpose);
            }

            from = stops.Pop();
        }
    }

    private static void Agree(SpacePoint earlier, double other) => GeometryException.Unless(
        Math.Abs(earlier.Z - other) <= MaxDisagreement,
        $"Breaklines meet at ({earlier.X:0.###}, {earlier.Y:0.###}) with elevations {earlier.Z:0.###} and {other:0.###}. Make them agree.");

    private int SetOnBreakline(int index, double elevation)
    {
        ref var vertex = ref mesh.Vertex(index);
        if (vertex.IsOnBreakline)
        {
            Agree(vertex.Point, elevation);
        }
        else
        {
            vertex = vertex with { Point = vertex.Point with { Z = elevation }, IsOnBreakline = true };
        }

        return index;
    }

    private SpacePoint Along(int from, int to, PlanPoint place)
    {
        var (start, end) = (mesh.Vertex(from).Point, mesh.Vertex(to).Point);
        var line = end.Plan - start.Plan;
        return start.Towards(end, line.Dot(place - start.Plan) / line.Dot(line));
    }

    // Lists the edges that the line crosses, up to the first vertex on it, which it returns.
    private int Trace(int from, int to, List<(int Right, int Left)> crossed)
    {
        bool IsOnLine(int vertex) => vertex == to || mesh.IsBetween(from, to, mesh.Place(vertex));
        bool IsLeft(int vertex) => mesh.Turn(from, to, mesh.Place(vertex)) > 0;
        if (mesh.SideBetween(from, to) >= 0)
        {
            return to;
        }

        var side = -1;
        foreach (var spoke in mesh.Spokes(from))
        {
            if (IsOnLine(mesh.To(spoke)))
            {
                return mesh.To(spoke);
            }

            side = !IsLeft(mesh.To(spoke)) && IsLeft(mesh.Apex(spoke)) ? Sides.Next(spoke) : side;
        }

        while (true)
        {
            crossed.Add((mesh.From(side), mesh.To(side)));
            var beyond = mesh.Twin(side);
            var apex = mesh.Apex(beyond);
            if (IsOnLine(apex))
            {
                return apex;
            }

            side = IsLeft(apex) ? Sides.Next(beyond) : Sides.Previous(beyond);
        }
    }

    private bool IsBarrier(int side, EdgePurpose purpose) => purpose switch
    {
        EdgePurpose.Pasted => false,
        EdgePurpose.PastedRim => mesh.CoverOf(side / 3).IsHole != mesh.CoverOf(mesh.Twin(side) / 3).IsHole,
        _ => mesh.Kind(side) == EdgeKind.Breakline || mesh.IsOutline(side),
    };

    private int? DivideFirstBarrier(int from, int to, List<(int Right, int Left)> crossed, EdgePurpose purpose, int step)
    {
        var (start, end) = (mesh.Vertex(from).Point, mesh.Vertex(to).Point);
        foreach (var (right, left) in crossed.Where(edge => !Mesh.IsFrame(edge.Right) && !Mesh.IsFrame(edge.Left)))
        {
            if (!IsBarrier(mesh.SideBetween(right, left), purpose))
            {
                continue;
            }

            var before = start.Plan.LeftOf(mesh.Place(right), mesh.Place(left));
            var after = end.Plan.LeftOf(mesh.Place(right), mesh.Place(left));
            if (before > Tin.Tolerance / 100 && after < -Tin.Tolerance / 100)
            {
                var crossing = start.Towards(end, before / (before - after));
                var vertex = purpose == EdgePurpose.Breakline ? AddBreakpoint(crossing, step) : AddCutPoint(crossing);
                if (vertex != from && vertex != to)
                {
                    return vertex;
                }
            }
        }

        return null;
    }

    // Sloan's method: flip each crossing edge when its triangles allow, until none crosses.
    private void Join(int from, int to, List<(int Right, int Left)> crossed, EdgePurpose purpose)
    {
        HashSet<int> changed = [];
        Queue<(int From, int To)> waiting = new(crossed);
        while (waiting.TryDequeue(out var edge))
        {
            cancellation.ThrowIfCancellationRequested();
            var side = mesh.SideBetween(edge.From, edge.To);
            if (delaunay.CanFlip(side))
            {
                edge = (mesh.Apex(side), mesh.Apex(mesh.Twin(side)));
                changed.UnionWith([side / 3, mesh.Twin(side) / 3]);
                mesh.Flip(side);
            }

            if (mesh.Turn(from, to, mesh.Place(edge.From)) * mesh.Turn(from, to, mesh.Place(edge.To)) < 0)
            {
                waiting.Enqueue(edge);
            }
        }

        var joined = mesh.SideBetween(from, to);
        var isBreakline = purpose == EdgePurpose.Breakline || (purpose == EdgePurpose.Cut && mesh.Kind(joined) == EdgeKind.Breakline);
        mesh.SetKind(joined, isBreakline ? EdgeKind.Breakline : EdgeKind.Kept);
        if (purpose != EdgePurpose.Cut)
        {
            changed.ToList().ForEach(delaunay.DoubtTriangle);
            delaunay.Restore();
        }
    }
}
