namespace CadBridge.Canvas;

/// <summary>Orders each column so that few wires cross, and spaces it so that they run level.</summary>
internal static class Rows
{
    private const int Sweeps = 3;
    private const double Gap = 20;

    /// <summary>Moves each object towards the mean of its neighbours, sweeping both ways, and keeps the best order seen.</summary>
    public static void Untangle(List<Cell>[] columns)
    {
        var (best, fewest) = (columns.ToArray(), long.MaxValue);
        foreach (var order in Starts(columns).SelectMany(Sweep))
        {
            if (Crossings(order) is var crossings && crossings < fewest)
            {
                (best, fewest) = (order.ToArray(), crossings);
            }

            if (fewest == 0)
            {
                break;
            }
        }

        best.CopyTo(columns, 0);
    }

    public static void Space(List<Cell>[] columns, double spacing)
    {
        foreach (var column in columns)
        {
            Stack(column, spacing, cell => cell.Sources);
        }

        foreach (var column in Enumerable.Reverse(columns).Skip(1))
        {
            Stack(column, spacing, cell => cell.Targets);
        }
    }

    /// <summary>The distance between the middles of two objects, one above the other.</summary>
    public static double Pitch(double upperHeight, double lowerHeight, double spacing) =>
        Math.Max(spacing, ((upperHeight + lowerHeight) / 2) + Gap);

    // Sweeps cannot turn a twisted half of a graph over. An order by distance from its far corner has no twist.
    private static IEnumerable<List<Cell>[]> Starts(List<Cell>[] columns)
    {
        yield return [.. columns];
        var corner = Columns.Islands(columns[0]).First()[^1];
        var distance = Columns.Islands([corner]).First().Select((cell, index) => (cell, index)).ToDictionary();
        yield return [.. columns.Select(column => column.OrderBy(cell => distance[cell]).ToList())];
        yield return [.. columns.Select(column => column.OrderByDescending(cell => distance[cell]).ToList())];
    }

    /// <summary>The order as it starts, and after each sweep.</summary>
    private static IEnumerable<List<Cell>[]> Sweep(List<Cell>[] columns)
    {
        Array.ForEach(columns, Number);
        yield return columns;
        for (var sweep = 0; sweep < Sweeps; sweep++)
        {
            var forwards = sweep % 2 == 0;
            for (var step = 0; step < columns.Length; step++)
            {
                var at = forwards ? step : columns.Length - 1 - step;
                columns[at] = [.. columns[at].OrderBy(cell => Pull(cell, forwards))];
                Number(columns[at]);
            }

            yield return columns;
        }
    }

    private static double Pull(Cell cell, bool forwards) => (forwards ? cell.Sources : cell.Targets) is { Count: > 0 } links
        ? links.Average(link => link.OtherRank)
        : cell.Row.Start + (cell.Row.Share / 2);

    private static void Number(List<Cell> column)
    {
        for (var row = 0; row < column.Count; row++)
        {
            column[row].Row = ((double)row / column.Count, 1.0 / column.Count);
        }
    }

    /// <summary>Pairs of wires that enter a column in another order than they left their sources.</summary>
    private static long Crossings(List<Cell>[] columns)
    {
        var crossings = 0L;
        foreach (var column in columns)
        {
            List<double> above = [];
            foreach (var link in column.SelectMany(cell => cell.Sources.OrderBy(link => link.OwnPort).ThenBy(link => link.OtherRank)))
            {
                // Searching just past the rank finds the end of the wires from the same port, which do not cross it.
                var found = above.BinarySearch(Math.BitIncrement(link.OtherRank));
                var place = found < 0 ? ~found : found;
                crossings += above.Count - place;
                above.Insert(place, link.OtherRank);
            }
        }

        return crossings;
    }

    // Each object goes level with its neighbours unless the one above is in the way. The column then shares that shift.
    private static void Stack(List<Cell> column, double spacing, Func<Cell, List<Link>> neighbours)
    {
        var (totalShift, linked) = (0.0, 0);
        Cell? above = null;
        foreach (var cell in column)
        {
            double? level = neighbours(cell) is { Count: > 0 } links ? links.Average(link => link.Other.Middle) : null;
            var highest = above?.Middle + Pitch(above?.Height ?? 0, cell.Height, spacing);
            cell.Middle = Math.Max(level ?? highest ?? cell.Middle, highest ?? double.MinValue);
            above = cell;
            if (level is { } wanted)
            {
                totalShift += cell.Middle - wanted;
                linked++;
            }
        }

        column.ForEach(cell => cell.Middle -= linked == 0 ? 0 : totalShift / linked);
    }
}
