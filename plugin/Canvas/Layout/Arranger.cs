namespace CadBridge.Canvas;

/// <param name="MaxColumns">Further columns continue below. Zero never wraps.</param>
/// <param name="Start">The least x and y of the positions, unless other objects are in the way.</param>
internal sealed record LayoutOptions(double XSpacing = 220, double YSpacing = 90, int MaxColumns = 0, Xy? Start = null);

internal sealed record Arrangement(IReadOnlyDictionary<Guid, Xy> Positions, int EdgeCount, string Style);

/// <summary>Lays objects out along their wires, clear of each other and of the objects that stay.</summary>
internal static class Arranger
{
    private const double Gap = 40;

    private static readonly Xy Origin = new(40, 40);

    public static Arrangement Arrange(Graph graph, IReadOnlyList<Guid> chosen, LayoutOptions options)
    {
        List<Guid> ids = [.. chosen.Distinct().Where(id => graph[id].Kind != NodeKind.Group)];
        var cells = Cell.Linked(ids.Select(id => graph[id]));
        var islands = Columns.Islands(cells).ToLookup(island => island.Count > 1);
        var blocks = islands[true].Select(Columns.ByDepth).ToList();
        blocks.ForEach(Rows.Untangle);
        var wraps = options.MaxColumns > 0 && (blocks.Count > 0 ? blocks.Max(columns => columns.Length) : cells.Count) > options.MaxColumns;
        var style = (blocks.Count > 0 ? "graph_depth" : "grid") + (wraps ? "_wrapped" : "");
        blocks.Add(Columns.Grid([.. islands[false].Select(island => island[0])], options.MaxColumns));
        blocks.ForEach(columns => Rows.Space(columns, options.YSpacing));

        var bands = blocks.SelectMany(columns => columns.Chunk(options.MaxColumns > 0 ? options.MaxColumns : int.MaxValue));
        var placed = Stack(bands, options);
        var positions = placed.Count == 0 ? [] : Anchor(placed, options.Start ?? Origin, Obstacles(graph, ids));
        return new(positions, cells.Sum(cell => cell.Sources.Count), style);
    }

    /// <summary>To the right of everything else, level with its top.</summary>
    public static Xy BesideTheRest(Graph graph, IReadOnlyList<Guid> ids)
    {
        var rest = Staying(graph, ids);
        var overhang = ids.Max(id => graph[id].Position.X - graph[id].Bounds.Left);
        double Beside(Node node) => Math.Max(node.Position.X + new LayoutOptions().XSpacing, node.Bounds.Right + Gap + overhang);
        return rest.Count == 0 ? Origin : new(rest.Max(Beside), rest.Min(node => node.Position.Y));
    }

    private static List<Node> Staying(Graph graph, IReadOnlyList<Guid> moving) =>
        [.. graph.Nodes.Where(node => node.Kind != NodeKind.Group).ExceptBy(moving, node => node.Id)];

    // An object inside a group's outline would look like one of its members.
    private static IEnumerable<Rect> Obstacles(Graph graph, IReadOnlyList<Guid> moving)
    {
        var moves = moving.ToHashSet();
        var groups = graph.Nodes.Where(node =>
            node.Content is Group { Members.Count: > 0 } && !graph.WithMembers([node]).Exists(member => moves.Contains(member.Id)));
        return Staying(graph, moving).Concat(groups).Select(node => node.Bounds);
    }

    /// <summary>Sets each band's columns side by side, and the bands one below the other.</summary>
    private static List<Node> Stack(IEnumerable<List<Cell>[]> bands, LayoutOptions options)
    {
        List<Node> placed = [];
        var top = 0.0;
        foreach (var band in bands)
        {
            double Reach(Cell cell) => Rows.Pitch(cell.Height, cell.Height, options.YSpacing) / 2;
            var shift = top - band.Min(column => column.Min(cell => cell.Middle - Reach(cell)));
            var left = 0.0;
            foreach (var column in band)
            {
                Node Place(Cell cell) =>
                    Moved(cell.Node, left - cell.Node.Bounds.Left, cell.Middle + shift - (cell.Height / 2) - cell.Node.Bounds.Top);
                placed.AddRange(column.Select(Place));
                left += Math.Max(options.XSpacing, column.Max(cell => cell.Node.Bounds.Width) + Gap);
            }

            top = shift + band.Max(column => column.Max(cell => cell.Middle + Reach(cell)));
        }

        return placed;
    }

    private static Dictionary<Guid, Xy> Anchor(List<Node> placed, Xy start, IEnumerable<Rect> obstacles)
    {
        var (x, y) = (start.X - placed.Min(node => node.Position.X), start.Y - placed.Min(node => node.Position.Y));
        var extent = Rect.Around(placed.Select(node => node.Bounds)).Grown(Gap / 4);
        foreach (var obstacle in obstacles.OrderBy(bounds => bounds.Top))
        {
            y = obstacle.Overlaps(extent.Moved(x, y)) ? obstacle.Bottom + Gap - extent.Top : y;
        }

        return placed.ToDictionary(node => node.Id, node => new Xy(Math.Round(node.Position.X + x), Math.Round(node.Position.Y + y)));
    }

    private static Node Moved(Node node, double x, double y) =>
        node with { Position = new(node.Position.X + x, node.Position.Y + y), Bounds = node.Bounds.Moved(x, y) };
}
