using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Finds where a face bulges past its edges: peaks on a grid of samples, sharpened by Newton's method.</summary>
internal static class FaceExtremes
{
    private static readonly Vector3d[] Directions =
        [Vector3d.XAxis, Vector3d.YAxis, Vector3d.ZAxis, -Vector3d.XAxis, -Vector3d.YAxis, -Vector3d.ZAxis];

    /// <param name="box">Already holds the face's edges.</param>
    public static BoundingBox Grow(BoundingBox box, BrepFace face)
    {
        var surface = face.UnderlyingSurface();
        var hull = surface.GetBoundingBox(false);
        Vector3d[] open = [.. Directions.Where(direction => Reach(hull, direction) > Reach(box, direction) + Bounds.Noise(hull))];
        if (open.Length == 0 || IsRuled(surface, 0) || IsRuled(surface, 1))
        {
            return box;
        }

        var (us, vs) = (Samples(surface, 0, (2 * surface.Degree(0)) - 1), Samples(surface, 1, (2 * surface.Degree(1)) - 1));
        Point3d[][] grid = [.. us.Select(u => vs.Select(v => surface.PointAt(u, v)).ToArray())];
        var kept = face.IsSurface ? null : new Lazy<Region>(() => Region.Of(face, 1e-6));
        foreach (var direction in open)
        {
            foreach (var (row, column) in Peaks(grid, direction, Reach(box, direction)))
            {
                var (u, v) = Climb(surface, direction, us[row], vs[column]);
                var top = surface.PointAt(u, v);
                if (Height(top, direction) > Reach(box, direction)
                    && kept?.Value.Contains(
                        surface.Domain(0).NormalizedParameterAt(u), surface.Domain(1).NormalizedParameterAt(v)) != false)
                {
                    box.Union(top);
                }
            }
        }

        return box;
    }

    /// <summary>Parameters that cut every span of a surface into equal steps, ends included.</summary>
    public static double[] Samples(Surface surface, int direction, int stepsPerSpan)
    {
        var knots = surface.GetSpanVector(direction);
        return [.. knots.Zip(knots.Skip(1), (from, to) => new Interval(from, to))
            .SelectMany(span => Enumerable.Range(0, stepsPerSpan).Select(step => span.ParameterAt((double)step / stepsPerSpan))),
            knots[^1]];
    }

    // Along a straight ruling a coordinate only rises or falls, so the extremes are on the edges.
    private static bool IsRuled(Surface surface, int direction) => surface.Degree(direction) == 1 && surface.SpanCount(direction) == 1;

    private static double Height(Point3d point, Vector3d direction) => new Vector3d(point) * direction;

    private static double Reach(BoundingBox box, Vector3d direction) => Math.Max(Height(box.Min, direction), Height(box.Max, direction));

    // Leaves out peaks too low to pass the level reached, given how fast the surface changes around them.
    private static IEnumerable<(int Row, int Column)> Peaks(Point3d[][] grid, Vector3d direction, double reached)
    {
        var noise = 1e-14 * Math.Abs(reached);
        for (var row = 0; row < grid.Length; row++)
        {
            for (var column = 0; column < grid[0].Length; column++)
            {
                var height = Height(grid[row][column], direction);
                var (lowest, highest) = (height, height);
                for (var near = 0; near < 9; near++)
                {
                    var beside = grid[Math.Clamp(row - 1 + (near / 3), 0, grid.Length - 1)][Math.Clamp(
                        column - 1 + (near % 3), 0, grid[0].Length - 1)];
                    (lowest, highest) = (Math.Min(lowest, Height(beside, direction)), Math.Max(highest, Height(beside, direction)));
                }

                if (highest <= height + noise && height + (2 * (height - lowest)) > reached)
                {
                    yield return (row, column);
                }
            }
        }
    }

    private static (double U, double V) Climb(Surface surface, Vector3d direction, double u, double v)
    {
        var (across, along) = (surface.Domain(0), surface.Domain(1));
        for (var step = 0; step < 100 && surface.Evaluate(u, v, 2, out var point, out var derivatives); step++)
        {
            var (du, dv) = Ascent([.. derivatives.Select(derivative => derivative * direction)], across.Length, along.Length);
            var rose = false;
            for (var share = 1.0; share > 1e-6 && !rose; share /= 4)
            {
                var next = (U: Math.Clamp(u + (share * du), across.T0, across.T1), V: Math.Clamp(v + (share * dv), along.T0, along.T1));
                rose = Height(surface.PointAt(next.U, next.V), direction) > Height(point, direction);
                (u, v) = rose ? next : (u, v);
            }

            if (!rose)
            {
                break;
            }
        }

        return (u, v);
    }

    // Newton's step on the unit square, with the Hessian shifted so that it leads uphill on ridges and saddles too.
    private static (double U, double V) Ascent(double[] slopes, double width, double height)
    {
        var (gu, gv) = (slopes[0] * width, slopes[1] * height);
        var (uu, uv, vv) = (-slopes[2] * width * width, -slopes[3] * width * height, -slopes[4] * height * height);
        var least = ((uu + vv) / 2) - double.Hypot((uu - vv) / 2, uv);
        var shift = Math.Max(0, -least) + double.Hypot(gu, gv);
        var determinant = ((uu + shift) * (vv + shift)) - (uv * uv);
        return determinant > 0
            ? ((((vv + shift) * gu) - (uv * gv)) / determinant * width, (((uu + shift) * gv) - (uv * gu)) / determinant * height)
            : (0, 0);
    }
}
