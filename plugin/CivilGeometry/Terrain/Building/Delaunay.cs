namespace CadBridge.CivilGeometry;

/// <summary>Flips free edges until no triangle's circle holds a neighbour's corner, and the data fills its convex hull.</summary>
internal sealed class Delaunay(Mesh mesh)
{
    // Of the circle test, relative to its terms. Points on one circle, as in a grid, must not flip for ever.
    private const double Rounding = 1e-14;

    private readonly Stack<int> doubtful = [];

    public void Doubt(int side) => doubtful.Push(side);

    public void DoubtTriangle(int triangle)
    {
        Doubt(3 * triangle);
        Doubt((3 * triangle) + 1);
        Doubt((3 * triangle) + 2);
    }

    public void Restore()
    {
        while (doubtful.TryPop(out var side))
        {
            var twin = mesh.Twin(side);
            if (twin >= 0 && mesh.Kind(side) == EdgeKind.Free && !mesh.IsOutline(side) && IsWrong(side) && CanFlip(side))
            {
                mesh.Flip(side);
                Doubt(side / 3 * 3);
                Doubt((side / 3 * 3) + 1);
                Doubt(twin / 3 * 3);
                Doubt((twin / 3 * 3) + 1);
            }
        }
    }

    /// <summary>The two triangles of the edge make a convex shape.</summary>
    public bool CanFlip(int side)
    {
        var (near, far) = (mesh.Apex(side), mesh.Apex(mesh.Twin(side)));
        return mesh.Turn(far, near, mesh.Place(mesh.From(side))) > 0 && mesh.Turn(near, far, mesh.Place(mesh.To(side))) > 0;
    }

    private static bool IsInCircle(PlanPoint a, PlanPoint b, PlanPoint c)
    {
        var (liftA, liftB, liftC) = (a.Dot(a), b.Dot(b), c.Dot(c));
        static double Size(PlanPoint first, PlanPoint second) => Math.Abs(first.X * second.Y) + Math.Abs(first.Y * second.X);
        var size = (liftA * Size(b, c)) + (liftB * Size(c, a)) + (liftC * Size(a, b));
        return (liftA * b.Cross(c)) + (liftB * c.Cross(a)) + (liftC * a.Cross(b)) > Rounding * size;
    }

    // The frame counts as infinitely far, or its circles would take thin triangles off the hull.
    private bool IsWrong(int side)
    {
        side = Mesh.IsFrame(mesh.From(side)) ? mesh.Twin(side) : side;
        var (from, to, left, right) = (mesh.From(side), mesh.To(side), mesh.Apex(side), mesh.Apex(mesh.Twin(side)));
        var (start, data, frame) = (mesh.Place(from), Math.Max(left, right), Math.Min(left, right));
        if (Mesh.IsFrame(data))
        {
            return false;
        }

        if (Mesh.IsFrame(frame))
        {
            // A side of the frame belongs with the vertex nearest to it, and a vertex on the hull's edge is part of the hull.
            return Mesh.IsFrame(to)
                ? (mesh.Place(data) - start).Dot(mesh.Place(to) + mesh.Place(frame)) > 0
                : mesh.IsBetween(from, to, mesh.Place(data));
        }

        var origin = mesh.Place(right);
        return Mesh.IsFrame(to)
            ? start.LeftOf(origin, mesh.Place(left)) > 2 * Tin.Tolerance
            : IsInCircle(start - origin, mesh.Place(to) - origin, mesh.Place(left) - origin);
    }
}
