namespace CadBridge.Canvas;

/// <summary>What an operation turned out to mean.</summary>
internal sealed record Planned(Node? Target)
{
    public Node? Source { get; init; }

    public string? Output { get; init; }

    public string? Input { get; init; }

    public int? Disconnected { get; init; }

    /// <summary>The value that was asked of a slider, when its range or decimals gave another.</summary>
    public double? Requested { get; init; }
}
