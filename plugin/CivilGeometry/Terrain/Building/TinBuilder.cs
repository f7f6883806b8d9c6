namespace CadBridge.CivilGeometry;

/// <summary>Builds a surface from its definition, as a constrained Delaunay triangulation.</summary>
public sealed class TinBuilder
{
    private readonly Mesh mesh = new();
    private readonly PointEditor points;
    private readonly EdgeEditor edges;
    private readonly Visibility visibility;
    private int step;

    private TinBuilder(CancellationToken cancellation)
    {
        var delaunay = new Delaunay(mesh);
        points = new(mesh, delaunay, cancellation);
        edges = new(mesh, delaunay, points, cancellation);
        visibility = new(mesh, edges, cancellation);
    }

    /// <summary>Fewer than three points, or points on one line, give an empty surface.</summary>
    /// <param name="maxTriangleLength">Triangles on the rim with a longer side are left out.</param>
    public static Tin Build(IEnumerable<TinStep> steps, double? maxTriangleLength = null, CancellationToken cancellation = default)
    {
        GeometryException.Unless(maxTriangleLength is null or > 0, $"The maximum triangle length must be above 0.");
        List<TinStep> all = [.. steps];
        all.ForEach(Check);
        if (maxTriangleLength is null && all is [Paste first, .. var rest] && rest.TrueForAll(step => step is Raise))
        {
            return rest.Cast<Raise>().Aggregate(first.Surface, (tin, raise) => tin.Raised(raise.Height));
        }

        static bool IsOuter(TinStep step) => step is AddBoundary { Kind: BoundaryKind.Outer };
        var (builder, lastOuter) = (new TinBuilder(cancellation), all.FindLastIndex(IsOuter));
        foreach (var step in all.Where((step, index) => !IsOuter(step) || index == lastOuter))
        {
            cancellation.ThrowIfCancellationRequested();
            builder.Apply(step);
        }

        return builder.mesh.ToTin(builder.visibility.Shown(maxTriangleLength));
    }

    private static void Check(TinStep step)
    {
        GeometryException.Unless(
            step is not Raise raise || Math.Abs(raise.Height) <= Coordinates.Limit, $"The height must be a number within a billion of 0.");
        var given = step switch
        {
            AddPoints added => added.Points,
            AddBreaklines added => added.Lines.SelectMany(line => line),
            DeletePoints deleted => deleted.Points.Select(point => point.At(0)),
            Paste paste => paste.Surface.Corners.Select(corner => paste.Surface.Points[corner]),
            _ => [],
        };
        foreach (var point in given)
        {
            Coordinates.Check(point);
        }
    }

    private void Apply(TinStep next)
    {
        step++;
        switch (next)
        {
            case AddPoints added:
                Add(added.Points, isPasted: false);
                break;
            case AddBreaklines added:
                Add(added.Lines);
                break;
            case AddBoundary boundary:
                visibility.Apply(boundary, step);
                break;
            case Paste { Surface.TriangleCount: > 0 } paste:
                Paste(paste.Surface);
                break;
            case DeletePoints deleted:
                Delete(deleted.Points);
                break;
            case Raise raise:
                Raise(raise.Height);
                break;
        }
    }

    // Returns the vertex of each point. Vertices are numbered in the order given, whatever the order in which they are linked.
    private int[] Add(IReadOnlyList<SpacePoint> added, bool isPasted)
    {
        var vertices = added.Select(point => mesh.AddVertex(point, step)).ToArray();
        foreach (var index in PointEditor.WalkingOrder(added))
        {
            var spot = points.Locate(added[index].Plan);
            if (spot.Vertex >= 0)
            {
                vertices[index] = spot.Vertex;
            }
            else if (isPasted || spot.Side < 0 || mesh.Kind(spot.Side) != EdgeKind.Breakline)
            {
                points.Link(vertices[index], spot);
            }
        }

        return vertices;
    }

    // All the points go in first, since edges that are forced early would leave long thin triangles to walk through.
    private void Add(ImmutableArray<ImmutableArray<SpacePoint>> lines)
    {
        List<SpacePoint> all = [.. lines.SelectMany(line => line)];
        var vertices = new int[all.Count];
        foreach (var index in PointEditor.WalkingOrder(all))
        {
            vertices[index] = edges.AddBreakpoint(all[index], step);
        }

        var first = 0;
        foreach (var line in lines)
        {
            for (var index = first + 1; index < first + line.Length; index++)
            {
                edges.Force(vertices[index - 1], vertices[index], EdgePurpose.Breakline, step);
            }

            first += line.Length;
        }
    }

    private void Delete(ImmutableArray<PlanPoint> places)
    {
        foreach (var vertex in places.Select(place => points.Locate(place).Vertex).Where(vertex => vertex >= 0))
        {
            points.Remove(vertex);
        }
    }

    private void Raise(double height)
    {
        foreach (var vertex in mesh.Vertices)
        {
            mesh.Vertex(vertex).Point = mesh.Place(vertex).At(mesh.Vertex(vertex).Point.Z + height);
        }
    }

    private void Paste(Tin surface)
    {
        List<int> earlier = [.. mesh.Vertices];
        var corners = AddCorners(surface);
        void Force(IEnumerable<int> sides, EdgePurpose purpose)
        {
            foreach (var side in sides)
            {
                edges.Force(corners[side], corners[Sides.Next(side)], purpose);
            }
        }

        var sides = Enumerable.Range(0, corners.Length);
        if (earlier.Count > 0)
        {
            // The rim goes in first, so that clearing what lies under it changes nothing beyond.
            Force(sides.Where(side => surface.Neighbour(side / 3, side % 3) < 0), EdgePurpose.PastedRim);
            earlier.Except(corners).Where(vertex => surface.TriangleAt(mesh.Place(vertex)) is not null).ToList().ForEach(points.Remove);
        }

        Force(sides, EdgePurpose.Pasted);
        foreach (var triangle in earlier.Count == 0 ? mesh.Triangles : [])
        {
            mesh.CoverOf(triangle) = new(Cover.Never, 0);
        }

        ShowPasted(surface, corners);
        if (earlier.Count == 0)
        {
            visibility.OpenOutside(step);
        }
    }

    // Returns the vertex at each corner, which has the pasted elevation even if it was there before.
    private int[] AddCorners(Tin surface)
    {
        int[] used = [.. surface.Corners.Distinct().Order()];
        var vertexOf = new int[surface.Points.Length];
        foreach (var (point, vertex) in used.Zip(Add(Array.ConvertAll(used, point => surface.Points[point]), isPasted: true)))
        {
            vertexOf[point] = vertex;
            mesh.Vertex(vertex).Point = mesh.Place(vertex).At(surface.Points[point].Z);
            mesh.Vertex(vertex).IsOnBreakline = false;
        }

        // Joining the top of a wall to its foot would move the ground on one side.
        bool IsMoved(int point) => Math.Abs(surface.Points[point].Z - mesh.Vertex(vertexOf[point]).Point.Z) > EdgeEditor.MaxDisagreement;
        if (Array.FindIndex(used, IsMoved) is >= 0 and var moved)
        {
            var wall = surface.Points[used[moved]].Plan;
            throw new GeometryException($"The surface has two elevations at {wall}, so it cannot be edited or pasted. Move one aside.");
        }

        return [.. surface.Corners.Select(point => vertexOf[point])];
    }

    private void ShowPasted(Tin surface, int[] corners)
    {
        var isWhole = true;
        for (var side = 0; side < corners.Length; side += 3)
        {
            if (mesh.SideBetween(corners[side], corners[side + 1]) is >= 0 and var found && mesh.Apex(found) == corners[side + 2])
            {
                mesh.CoverOf(found / 3) = default;
            }
            else
            {
                isWhole = false;
            }
        }

        // A face with another's corner on its side has been divided, so its parts are found by place.
        foreach (var triangle in isWhole ? [] : mesh.Triangles.Where(triangle => mesh.CoverOf(triangle) != default))
        {
            if (!mesh.TouchesFrame(triangle) && surface.TriangleAt(mesh.Shape(triangle).Centroid.Plan) is not null)
            {
                mesh.CoverOf(triangle) = default;
            }
        }
    }
}
