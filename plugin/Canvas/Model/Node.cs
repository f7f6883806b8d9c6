using System.Collections.Immutable;

namespace CadBridge.Canvas;

public enum NodeKind
{
    Component,
    Parameter,
    Group,
    Annotation,
}

/// <summary>The types that Grasshopper itself defines and that a plugin's namesake must not replace.</summary>
public enum Builtin
{
    None,
    Slider,
    Toggle,
    Panel,
    ValueList,
    Relay,
    Scribble,
    Group,
}

public enum MessageLevel
{
    Remark,
    Warning,
    Error,
}

public sealed record ComponentType(Guid Id, string Name, string Nickname, string Description, string Category, string Subcategory)
{
    public Builtin Builtin { get; init; }

    public bool Obsolete { get; init; }

    /// <summary>Left off Grasshopper's toolbars.</summary>
    public bool Hidden { get; init; }
}

/// <summary>An object on the canvas at one moment. A standalone parameter is its own input and output.</summary>
public sealed record Node(Guid Id, ComponentType Type, NodeKind Kind, string Nickname, Xy Position, Rect Bounds)
{
    public Tags Tags { get; init; } = Tags.None;

    /// <summary>Null if the object draws nothing in Rhino.</summary>
    public bool? Preview { get; init; }

    /// <summary>Null if the object computes nothing.</summary>
    public bool? Enabled { get; init; }

    public Content? Content { get; init; }

    public ImmutableArray<Port> Inputs { get; init; } = [];

    public ImmutableArray<Port> Outputs { get; init; } = [];

    public bool DynamicPorts { get; init; }

    /// <summary>Waits for the next solution.</summary>
    public bool Expired { get; init; }

    public IReadOnlyList<RuntimeMessage> Messages { get; init; } = [];

    internal IEnumerable<PortRef> Sources => Inputs.SelectMany(input => input.Sources);

    /// <summary>The shortest name by which the caller knows it.</summary>
    internal string Handle => Tags.Alias ?? (Nickname.Length > 0 ? Nickname : Type.Name);

    internal string Label => $"{Type.Name} \"{Names.Shorten(Handle)}\"";

    public ImmutableArray<Port> Ports(Side side) => side == Side.Input ? Inputs : Outputs;

    public Node WithPort(Side side, int index, Func<Port, Port> change) => side == Side.Input
        ? this with { Inputs = Inputs.SetItem(index, change(Inputs[index])) }
        : this with { Outputs = Outputs.SetItem(index, change(Outputs[index])) };

    internal bool Has(MessageLevel level) => Messages.Any(message => message.Level == level);

    internal bool IsIn(string? graphId) => Tags.GraphId.Is(graphId);
}

public sealed record RuntimeMessage(MessageLevel Level, string Message);

/// <summary>Saved with each object, under the keys that rhinomcp uses, so that its definitions keep their aliases.</summary>
public sealed record Tags(string? Alias, string? GraphId, string? Role)
{
    private const string AliasKey = "rhinomcp.alias";
    private const string GraphKey = "rhinomcp.graph_id";
    private const string RoleKey = "rhinomcp.role";

    public static Tags None { get; } = new(null, null, null);

    /// <param name="stored">The text under a key, which is empty if there is none.</param>
    public static Tags Read(Func<string, string> stored) =>
        new(stored(AliasKey).OrNull(), stored(GraphKey).OrNull(), stored(RoleKey).OrNull());

    public void Write(Action<string, string> store)
    {
        store(AliasKey, Alias ?? "");
        store(GraphKey, GraphId ?? "");
        store(RoleKey, Role ?? "");
    }
}
