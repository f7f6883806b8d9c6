namespace CadBridge.CivilGeometry;

/// <summary>Gathers patches into a surface in which corners on one spot are one point.</summary>
internal sealed class Welder
{
    // Corners further apart in elevation are the top and foot of a wall.
    private const double MaxStep = 1e-4;

    private readonly List<SpacePoint> points = [];
    private readonly List<int> corners = [];
    private readonly Dictionary<(long X, long Y), int> pointInCell = [];

    public void Add(Patch patch)
    {
        var (first, previous) = (Weld(patch[0]), Weld(patch[1]));
        for (var corner = 2; corner < patch.Count; corner++)
        {
            var next = Weld(patch[corner]);
            if (new Triangle(points[first], points[previous], points[next]).Area2D > 0)
            {
                corners.Add(first);
                corners.Add(previous);
                corners.Add(next);
            }

            previous = next;
        }
    }

    public Tin ToTin() => new([.. points], [.. corners]);

    // Round coordinates fall in the middle of a cell.
    private static long Cell(double coordinate) => (long)Math.Round(coordinate / Tin.Tolerance);

    private int Weld(SpacePoint point)
    {
        // Rounding can put two copies of a corner on either side of a cell's edge.
        const double Margin = Tin.Tolerance / 10;
        for (var x = Cell(point.X - Margin); x <= Cell(point.X + Margin); x++)
        {
            for (var y = Cell(point.Y - Margin); y <= Cell(point.Y + Margin); y++)
            {
                if (pointInCell.TryGetValue((x, y), out var found) && Math.Abs(points[found].Z - point.Z) <= MaxStep)
                {
                    return found;
                }
            }
        }

        points.Add(point);
        return pointInCell[(Cell(point.X), Cell(point.Y))] = points.Count - 1;
    }
}
