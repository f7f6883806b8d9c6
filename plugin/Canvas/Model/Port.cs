using System.Collections.Immutable;

namespace CadBridge.Canvas;

public enum Side
{
    Input,
    Output,
}

public enum Mapping
{
    None,
    Flatten,
    Graft,
}

public readonly record struct PortRef(Guid Node, int Index);

public readonly record struct PortFlags(Mapping Mapping, bool Simplify, bool Reverse);

/// <param name="Access">item, list or tree.</param>
public sealed record Port(string Name, string Nickname, string Description, string Type, string Access, bool Optional)
{
    public ValueKind Holds { get; init; }

    public PortFlags Flags { get; init; }

    /// <summary>The outputs wired to this input, in the order in which their data arrives.</summary>
    public ImmutableArray<PortRef> Sources { get; init; } = [];

    public int DataCount { get; init; }

    public int BranchCount { get; init; }
}
