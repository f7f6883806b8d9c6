namespace CadBridge.SitePictures;

/// <summary>A surface's elevation at the middle of each cell of a window, row by row from the north. NaN is off the surface.</summary>
internal static class Heights
{
    public static double[] Of(Tin tin, PlanWindow window, SKSizeI cells, CancellationToken cancellation)
    {
        var heights = new double[cells.Width * cells.Height];
        Array.Fill(heights, double.NaN);
        var (across, down) = (cells.Width / window.Size.X, cells.Height / window.Size.Y);
        SpacePoint InCells(SpacePoint point) =>
            new((across * (point.X - window.Min.X)) - 0.5, (down * (window.Max.Y - point.Y)) - 0.5, point.Z);
        for (var index = 0; index < tin.TriangleCount; index++)
        {
            cancellation.ThrowIfCancellationRequested();
            var (a, b, c) = tin[index];
            Fill(new(InCells(a), InCells(b), InCells(c)), cells, heights);
        }

        return heights;
    }

    private static void Fill(Triangle triangle, SKSizeI cells, double[] heights)
    {
        var (a, b, c) = triangle;
        var (top, bottom) = Covered(Math.Min(a.Y, Math.Min(b.Y, c.Y)), Math.Max(a.Y, Math.Max(b.Y, c.Y)), cells.Height);
        for (var row = top; row <= bottom; row++)
        {
            SpacePoint left = new(double.MaxValue, 0, 0), right = new(double.MinValue, 0, 0);
            for (var side = 0; side < 3; side++)
            {
                var (from, to) = (triangle[side], triangle[side + 1]);
                if (from.Y != to.Y && (from.Y - row) * (to.Y - row) <= 0)
                {
                    var meeting = from.Towards(to, (row - from.Y) / (to.Y - from.Y));
                    (left, right) = (meeting.X < left.X ? meeting : left, meeting.X > right.X ? meeting : right);
                }
            }

            var (first, last) = Covered(left.X - 1e-6, right.X + 1e-6, cells.Width);
            for (var column = first; column <= last; column++)
            {
                var share = right.X > left.X ? Math.Clamp((column - left.X) / (right.X - left.X), 0, 1) : 0;
                heights[(row * cells.Width) + column] = double.Lerp(left.Z, right.Z, share);
            }
        }
    }

    private static (int First, int Last) Covered(double from, double to, int count) =>
        ((int)Math.Clamp(Math.Ceiling(from), 0, count), (int)Math.Clamp(Math.Floor(to), -1, count - 1));
}
