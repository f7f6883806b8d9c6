using NetTopologySuite.Algorithm.Locate;
using NetTopologySuite.Geometries;

namespace CadBridge.CivilGeometry;

/// <summary>Decides which of a mesh's triangles show. Hidden ones stay in it, since a later boundary can show them again.</summary>
internal sealed class Visibility(Mesh mesh, EdgeEditor edges, CancellationToken cancellation)
{
    public void Apply(AddBoundary boundary, int step)
    {
        var polygon = Coordinates.Boundary(boundary.Ring);
        Settle();
        var near = Near(polygon).ToList();
        var ground = mesh.ToTin(near);
        var ring = Array.ConvertAll(polygon.Coordinates, Coordinates.Plan);
        HashSet<int> crossed = [];
        foreach (var (from, to) in ring.Zip(ring.Skip(1)))
        {
            SpacePoint At(Pvi place) => from.At(place.Elevation).Towards(to.At(place.Elevation), place.Station / from.DistanceTo(to));
            foreach (var passage in Draping.Passages(ground, from, to))
            {
                var (start, end) = (At(passage.Start), At(passage.End));
                if (boundary.CutsTriangles)
                {
                    edges.Force(edges.AddCutPoint(start), edges.AddCutPoint(end), EdgePurpose.Cut);
                }
                else if (ground[passage.Triangle].Depth(start.Towards(end, 0.5).Plan) > Tin.Tolerance)
                {
                    crossed.Add(near[passage.Triangle]);
                }
            }
        }

        Mask(polygon, boundary.Kind, crossed, step);
    }

    /// <summary>After a first paste: its holes stay empty, and what lies beyond its rim shows only where later data reaches.</summary>
    public void OpenOutside(int step)
    {
        foreach (var triangle in FromFrame(triangle => mesh.CoverOf(triangle).DataFrom == Cover.Never))
        {
            mesh.CoverOf(triangle) = new(step + 1, 0);
        }
    }

    /// <param name="maxLength">Triangles with a longer side are taken off, from the outside in.</param>
    public List<int> Shown(double? maxLength)
    {
        bool IsLong(int side) => mesh.Place(mesh.From(side)).DistanceTo(mesh.Place(mesh.To(side))) > maxLength + Tin.Tolerance;
        bool IsOff(int triangle) => !Shows(triangle) || IsLong(3 * triangle) || IsLong((3 * triangle) + 1) || IsLong((3 * triangle) + 2);
        var peeled = maxLength is null ? [] : FromFrame(IsOff);
        return [.. mesh.Triangles.Where(triangle => Shows(triangle) && !peeled.Contains(triangle))];
    }

    private bool Shows(int triangle) => !mesh.TouchesFrame(triangle) && mesh.CoverOf(triangle).Admits(mesh.StepOf(triangle));

    // A triangle that shows for the sake of one new corner must still show when it is cut into parts.
    private void Settle()
    {
        foreach (var triangle in mesh.Triangles.Where(triangle => mesh.CoverOf(triangle) != default && !mesh.TouchesFrame(triangle)))
        {
            var (cover, step) = (mesh.CoverOf(triangle), mesh.StepOf(triangle));
            mesh.CoverOf(triangle) = new(step >= cover.DataFrom ? 0 : cover.DataFrom, step >= cover.ClearFrom ? 0 : cover.ClearFrom);
        }
    }

    private void Mask(Polygon polygon, BoundaryKind kind, HashSet<int> crossed, int step)
    {
        void Clear(int triangle, int from) => mesh.CoverOf(triangle) = mesh.CoverOf(triangle) with { ClearFrom = from };
        foreach (var triangle in kind == BoundaryKind.Outer ? mesh.Triangles : [])
        {
            Clear(triangle, step + 1);
        }

        var locator = new IndexedPointInAreaLocator(polygon);
        foreach (var triangle in Near(polygon))
        {
            cancellation.ThrowIfCancellationRequested();
            var middle = mesh.Shape(triangle).Centroid;
            var isInside = crossed.Contains(triangle)
                ? kind == BoundaryKind.Hide
                : locator.Locate(new Coordinate(middle.X, middle.Y)) == Location.Interior;
            if (isInside)
            {
                Clear(triangle, kind == BoundaryKind.Hide ? Cover.Never : 0);
            }
        }
    }

    private IEnumerable<int> Near(Polygon polygon)
    {
        var box = polygon.EnvelopeInternal;
        return mesh.Triangles.Where(triangle => !mesh.TouchesFrame(triangle) && mesh.Shape(triangle).Box.Intersects(box));
    }

    private HashSet<int> FromFrame(Func<int, bool> canPass)
    {
        HashSet<int> reached = [.. mesh.Triangles.Where(mesh.TouchesFrame)];
        Stack<int> waiting = new(reached);
        while (waiting.TryPop(out var triangle))
        {
            for (var side = 3 * triangle; side < (3 * triangle) + 3; side++)
            {
                if (mesh.Twin(side) is >= 0 and var twin && canPass(twin / 3) && reached.Add(twin / 3))
                {
                    waiting.Push(twin / 3);
                }
            }
        }

        return reached;
    }
}
