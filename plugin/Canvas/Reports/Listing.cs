namespace CadBridge.Canvas;

/// <summary>Describes objects with their ports. In a list, each wire appears once, at its input.</summary>
/// <param name="maxItems">How many values of each output to show, or null for none.</param>
internal sealed class Listing(ICanvas canvas, Graph graph, bool connections = true, int? maxItems = null)
{
    private const int MaxWires = 50;
    private const int ValueBytesPerObject = 20_000;

    private readonly ILookup<PortRef, PortRef> recipients = graph.Wires().ToLookup(wire => wire.Output, wire => wire.Input);

    public Fields Of(IReadOnlyCollection<Node> nodes, Lists lists, bool withGraphId)
    {
        IEnumerable<Fields> Entries(NodeKind kind) => nodes.Where(node => node.Kind == kind)
            .Select(node => Fields.Of(Entry(node), withGraphId ? node.Tags : node.Tags with { GraphId = null }));

        // The short lists go first, and leave the rest of the page to the components.
        var groups = lists.Take("groups", Entries(NodeKind.Group), 3_000);
        var annotations = lists.Take("annotations", Entries(NodeKind.Annotation), 3_000);
        var parameters = lists.Take(
            "standalone_parameters",
            Entries(NodeKind.Parameter),
            nodes.Any(node => node.Kind == NodeKind.Component) ? 12_000 : int.MaxValue);
        return Fields.Of(Views.Counts(nodes), new
        {
            StandaloneParameterCount = nodes.Count(node => node.Kind == NodeKind.Parameter),
            Components = lists.Take("components", Entries(NodeKind.Component)),
            StandaloneParameters = parameters,
            Groups = groups,
            Annotations = annotations.Count > 0 ? annotations : null,
        });
    }

    /// <summary>Everything about one object, with the wires on both sides.</summary>
    public Fields Details(Node node, Lists lists) => Fields.Of(
        Views.Located(node),
        node.Tags,
        new { Description = Names.Shorten(node.Type.Description, 1_000), Type = node.Kind, IsObsolete = node.Type.Obsolete },
        Views.State(node, maxText: 5_000),
        Views.Messages(node),
        node.Kind switch
        {
            NodeKind.Component => new
            {
                Inputs = lists.Take("inputs", Ports(node, Side.Input, detailed: true), 16_000),
                Outputs = lists.Take("outputs", Ports(node, Side.Output, detailed: true), 12_000),
            },
            NodeKind.Parameter => Fields.Of(new { TypeName = node.Outputs[0].Type }, Standalone(node, detailed: true)),
            _ => null,
        },
        node.Content is Group group ? new { Members = lists.Take("members", group.Members.Cast<object>()) } : null,
        node.Content is ValueList list ? new { Items = lists.Take("items", Views.Items(list), 20_000) } : null);

    private Fields Entry(Node node) => node.Kind switch
    {
        NodeKind.Component => Fields.Of(
            Views.Located(node),
            Views.State(node),
            Views.Messages(node),
            new { Inputs = Ports(node, Side.Input, detailed: false), Outputs = Ports(node, Side.Output, detailed: false) }),
        NodeKind.Parameter => Fields.Of(
            Views.Brief(node),
            new { node.Outputs[0].Type, Position = node.Position.ToArray(), ValueData = Values(node, 0) },
            Views.State(node),
            Views.Messages(node),
            Standalone(node, detailed: false)),
        _ => Fields.Of(Views.Brief(node), Views.Content(node)),
    };

    private IEnumerable<Fields> Ports(Node node, Side side, bool detailed) => node.Ports(side).Select((port, index) => Fields.Of(
        detailed ? Views.Signature(port, index) : new { Index = index, port.Name, port.Nickname, port.Type },
        DataIn(port, detailed),
        side == Side.Input ? Sources(port) : Recipients(new(node.Id, index), detailed),
        side == Side.Output ? new { Value = Values(node, index) } : null));

    private Fields Standalone(Node node, bool detailed) => Fields.Of(
        node.Inputs is [var input] ? Sources(input) : new { SourceCount = 0 },
        Recipients(new(node.Id, 0), detailed),
        DataIn(node.Outputs[0], detailed));

    private static Fields DataIn(Port port, bool detailed) => Fields.Of(
        new
        {
            port.DataCount,
            BranchCount = detailed || port.BranchCount > 1 ? port.BranchCount : (int?)null,
            HasData = detailed ? port.DataCount > 0 : (bool?)null,
        },
        Views.Flags(port.Flags));

    private object Sources(Port input) =>
        new { SourceCount = input.Sources.Length, Sources = Ends(input.Sources, Side.Output, connections) };

    private object Recipients(PortRef output, bool listed) =>
        new { RecipientCount = recipients[output].Count(), Recipients = Ends(recipients[output], Side.Input, listed) };

    private IEnumerable<object>? Ends(IEnumerable<PortRef> ends, Side side, bool listed) =>
        !listed || !ends.Any() ? null : ends.Take(MaxWires).Select(end =>
        {
            var port = graph[end.Node].Ports(side)[end.Index];
            return new { ComponentId = end.Node, graph[end.Node].Tags.Alias, ParamName = port.Name, ParamNickname = port.Nickname };
        });

    private DataView? Values(Node node, int output) =>
        maxItems is { } count ? DataView.Of(canvas, new(node.Id, output), count, ValueBytesPerObject / node.Outputs.Length) : null;
}
