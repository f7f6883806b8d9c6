namespace CadBridge.Canvas;

/// <summary>An object while it is being laid out.</summary>
internal sealed class Cell(Node node)
{
    public Node Node { get; } = node;

    /// <summary>In the order of the inputs.</summary>
    public List<Link> Sources { get; } = [];

    public List<Link> Targets { get; } = [];

    public int Column { get; set; }

    /// <summary>Where its row starts and how much of the column the row takes, from 0 at the top to 1.</summary>
    public (double Start, double Share) Row { get; set; }

    public double Middle { get; set; }

    public double Height => Node.Bounds.Height;

    /// <summary>The cells of these objects, joined by the wires that run among them.</summary>
    public static List<Cell> Linked(IEnumerable<Node> nodes)
    {
        var cells = nodes.ToDictionary(node => node.Id, node => new Cell(node));
        foreach (var target in cells.Values)
        {
            foreach (var (input, output) in Wire.Into(target.Node))
            {
                if (cells.TryGetValue(output.Node, out var source) && source != target)
                {
                    var (from, to) = ((output.Index + 0.5) / source.Node.Outputs.Length, (input.Index + 0.5) / target.Node.Inputs.Length);
                    target.Sources.Add(new(source, from, to));
                    source.Targets.Add(new(target, to, from));
                }
            }
        }

        return [.. cells.Values];
    }
}

/// <summary>A wire as seen from one end. Ports are fractions of their object's height.</summary>
internal sealed record Link(Cell Other, double OtherPort, double OwnPort)
{
    public double OtherRank => Other.Row.Start + (Other.Row.Share * OtherPort);
}
