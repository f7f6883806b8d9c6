namespace CadBridge.Canvas;

/// <summary>Sorts objects into columns so that wires run from left to right.</summary>
internal static class Columns
{
    /// <summary>The sets of objects that wires join.</summary>
    public static IEnumerable<List<Cell>> Islands(IEnumerable<Cell> cells)
    {
        HashSet<Cell> seen = [];
        foreach (var first in cells.Where(seen.Add))
        {
            List<Cell> island = [first];
            for (var next = 0; next < island.Count; next++)
            {
                island.AddRange(island[next].Sources.Concat(island[next].Targets).Select(link => link.Other).Where(seen.Add));
            }

            yield return island;
        }
    }

    public static List<Cell>[] ByDepth(List<Cell> island)
    {
        var order = SourcesFirst(island);

        // The wire that closes a loop still sees -1 at its source, so it does not count.
        order.ForEach(cell => cell.Column = -1);
        order.ForEach(cell => cell.Column = cell.Sources.Aggregate(0, (column, link) => Math.Max(column, link.Other.Column + 1)));

        // A slider belongs beside what it drives, not at the far left.
        foreach (var cell in Enumerable.Reverse(order).Where(cell => cell.Targets.Count > 0 && cell.Targets.Count >= cell.Sources.Count))
        {
            cell.Column = Math.Max(cell.Column, cell.Targets.Min(link => link.Other.Column) - 1);
        }

        return [.. order.GroupBy(cell => cell.Column).OrderBy(column => column.Key).Select(column => column.ToList())];
    }

    public static List<Cell>[] Grid(List<Cell> cells, int maxColumns)
    {
        var width = maxColumns > 0 ? maxColumns : (int)Math.Ceiling(Math.Sqrt(cells.Count));
        return [.. cells
            .Select((cell, index) => (cell, index))
            .GroupBy(entry => entry.index % width, entry => entry.cell)
            .Select(column => column.ToList())];
    }

    // Depth first from the results, input by input, which already draws a tree without crossings.
    private static List<Cell> SourcesFirst(List<Cell> island)
    {
        List<Cell> order = [];
        HashSet<Cell> seen = [];
        Stack<(Cell Cell, int Next)> path = [];
        foreach (var end in island.OrderBy(cell => cell.Targets.Count > 0).Where(seen.Add))
        {
            for (path.Push((end, 0)); path.TryPop(out var visit);)
            {
                if (visit.Next == visit.Cell.Sources.Count)
                {
                    order.Add(visit.Cell);
                    continue;
                }

                path.Push((visit.Cell, visit.Next + 1));
                if (visit.Cell.Sources[visit.Next].Other is var source && seen.Add(source))
                {
                    path.Push((source, 0));
                }
            }
        }

        return order;
    }
}
