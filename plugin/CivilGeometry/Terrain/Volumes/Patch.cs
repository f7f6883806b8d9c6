namespace CadBridge.CivilGeometry;

/// <summary>A convex piece of a plane, which is cut down in place. Its corners are kept relative to an origin, to save digits.</summary>
internal sealed class Patch
{
    // A few roundings of a national-grid coordinate. Edges that nearly coincide then leave no sliver between them.
    private const double OnLine = 1e-8;

    // Each cut can add a corner, or more if rounding has left the patch slightly concave.
    private const int Room = 64;

    private SpacePoint[] corners = new SpacePoint[Room], spare = new SpacePoint[Room];
    private readonly double[] clearances = new double[Room];
    private PlanPoint origin;

    public int Count { get; private set; }

    public SpacePoint this[int corner] => (origin + corners[corner].Plan).At(corners[corner].Z);

    public void Become(Triangle triangle)
    {
        (origin, Count) = (triangle.A.Plan, 3);
        for (var corner = 0; corner < 3; corner++)
        {
            corners[corner] = (triangle[corner].Plan - origin).At(triangle[corner].Z);
        }
    }

    public void Become(Patch other)
    {
        (origin, Count) = (other.origin, other.Count);
        other.corners.AsSpan(0, Count).CopyTo(corners);
    }

    /// <summary>Keeps what lies over a triangle, and says whether anything does.</summary>
    public bool KeepWithin(Triangle triangle)
    {
        for (var side = 0; side < 3 && Count > 0; side++)
        {
            var (from, along) = (triangle[side].Plan - origin, triangle[side + 1].Plan - triangle[side].Plan);
            var inwards = -1 / along.Length * along.Right;
            for (var corner = 0; corner < Count; corner++)
            {
                clearances[corner] = Snap(inwards.Dot(corners[corner].Plan - from));
            }

            KeepClear();
        }

        return Count > 0;
    }

    /// <summary>Keeps what lies above elevation 0 if the sign is 1, or below it if -1.</summary>
    public void KeepSide(int sign)
    {
        for (var corner = 0; corner < Count; corner++)
        {
            clearances[corner] = sign * corners[corner].Z;
        }

        KeepClear();
    }

    /// <summary>Turns elevations into heights above a triangle's plane, times a sign.</summary>
    public void MeasureFrom(Triangle triangle, int sign)
    {
        var (start, gradient) = (triangle.A.Plan - origin, triangle.Gradient);
        var (lowest, highest) = (triangle.Lowest, triangle.Highest);
        foreach (ref var corner in corners.AsSpan(0, Count))
        {
            var level = Math.Clamp(triangle.A.Z + gradient.Dot(corner.Plan - start), lowest, highest);
            corner = corner with { Z = Snap(sign * (corner.Z - level)) };
        }
    }

    /// <summary>The area in plan, and the volume above elevation 0.</summary>
    public (double Area, double Volume) Measure()
    {
        var (area, volume) = (0.0, 0.0);
        for (var corner = 2; corner < Count; corner++)
        {
            var part = new Triangle(corners[0], corners[corner - 1], corners[corner]);
            (area, volume) = (area + part.Area2D, volume + (part.Area2D * (part.A.Z + part.B.Z + part.C.Z) / 3));
        }

        return (area, volume);
    }

    private static double Snap(double distance) => Math.Abs(distance) <= OnLine ? 0 : distance;

    // Sutherland and Hodgman's clipping.
    private void KeepClear()
    {
        var (kept, isAnyClear) = (0, false);
        for (int corner = 0, previous = Count - 1; corner < Count; previous = corner++)
        {
            var (before, now) = (clearances[previous], clearances[corner]);
            if (before * now < 0)
            {
                spare[kept++] = corners[previous].Towards(corners[corner], before / (before - now));
            }

            if (now >= 0)
            {
                spare[kept++] = corners[corner];
                isAnyClear |= now > 0;
            }
        }

        (corners, spare, Count) = (spare, corners, isAnyClear ? kept : 0);
    }
}
