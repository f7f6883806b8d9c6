namespace CadBridge.Canvas;

/// <summary>Tries operations on a copy of the canvas, so that a mistake is found before anything is touched.</summary>
/// <param name="scope">The graph whose aliases the caller means, if it named one.</param>
/// <param name="home">The graph that new objects join.</param>
internal sealed class Planner(Graph graph, Catalogue catalogue, string? scope, string? home)
{
    private readonly Dictionary<string, Guid> ownAliases = new(StringComparer.OrdinalIgnoreCase);
    private readonly HashSet<Guid> touched = [];
    private readonly HashSet<Guid> positioned = [];

    public Graph Graph => graph;

    public Catalogue Catalogue => catalogue;

    public ValuePlanner Values { get; } = new(graph);

    public string? GraphId => home;

    /// <summary>The objects that an operation made, changed or wired, and that still exist.</summary>
    public IReadOnlyList<Node> Touched => [.. touched.Select(graph.Find).OfType<Node>()];

    /// <summary>The new objects besides groups, in the order of the request.</summary>
    public IReadOnlyList<Guid> Created =>
        [.. graph.Changes.Where(change => change is { IsNew: true, Before.Kind: not NodeKind.Group }).Select(change => change.Before.Id)];

    public IReadOnlyList<Guid> Unplaced => [.. Created.Except(positioned)];

    public Node Select(string? selector, string field = "target")
    {
        if (selector is null)
        {
            throw CadException.Invalid($"Give a {field}.");
        }

        var own = graph.Find(ownAliases.GetValueOrDefault(selector));
        return own is not null && own.Tags.Alias.Is(selector) ? own : graph.Select(selector, scope);
    }

    public Planned Plan(Operation operation)
    {
        var planned = operation switch
        {
            Create create => Create(create),
            Connect connect => Connect(connect),
            Disconnect disconnect => Disconnect(disconnect),
            SetValue set => Values.Set(Select(set.Target), set),
            Update update => new(Style(Select(update.Target), update with { Nickname = update.NewNickname ?? update.Nickname })),
            Delete delete => Delete(Select(delete.Target)),
            _ => new Planned(null),
        };
        touched.UnionWith(new[] { planned.Source, planned.Target }.OfType<Node>().Select(node => node.Id));
        return planned;
    }

    /// <summary>Gives an object tags. An alias names one object of its graph.</summary>
    public Node Tag(Node node, string? alias, string? graphId, string? role)
    {
        if ((alias ?? graphId ?? role) is null)
        {
            return node;
        }

        var tags = new Tags(alias ?? node.Tags.Alias, graphId ?? scope ?? node.Tags.GraphId ?? home, role ?? node.Tags.Role);
        if (tags.Alias is { } name)
        {
            var holder = graph.Named(name)
                .FirstOrDefault(other => other.Id != node.Id && other.Tags.Alias.Is(name) && other.IsIn(tags.GraphId));
            if (holder is not null)
            {
                throw CadException.Invalid(
                    $"The alias is taken by {holder.Label} in the graph \"{tags.GraphId}\". "
                    + "Use another alias or graph_id, or delete that object first.");
            }

            ownAliases[name] = node.Id;
        }

        return graph.Put(node with { Tags = tags });
    }

    private Planned Create(Create create)
    {
        var type = catalogue.Resolve(create.ComponentName, create.ComponentGuid ?? create.Guid);
        var node = Style(graph.Add(catalogue.Prototype(type)), create with { GraphId = create.GraphId ?? home });
        return Values.Fill(node, create);
    }

    private Node Style(Node node, Styling styling)
    {
        var position = Xy.From(styling.Position);
        if (position is not null && node.Kind == NodeKind.Group)
        {
            throw CadException.Invalid("A group follows its members. Move those.");
        }

        if (styling.Enabled == false && node.Enabled is null)
        {
            throw CadException.Invalid($"{node.Label} computes nothing, so it cannot be disabled.");
        }

        if (position is not null)
        {
            positioned.Add(node.Id);
        }

        // Asking for what an object cannot help being is no mistake: a slider never previews, a scribble is never disabled.
        var styled = node with
        {
            Nickname = styling.Nickname ?? node.Nickname,
            Position = position ?? node.Position,
            Preview = node.Preview is null ? null : styling.Preview ?? node.Preview,
            Enabled = node.Enabled is null ? null : styling.Enabled ?? node.Enabled,
        };
        return Tag(graph.Put(styled), styling.Alias, styling.GraphId, styling.Role);
    }

    private Planned Delete(Node node)
    {
        graph.Delete(node.Id);
        return new(node);
    }

    private Planned Connect(Connect wire)
    {
        var (source, target) = (Select(wire.Source, "source"), Select(wire.Target));
        var output = source.Port(Side.Output, wire.SourceOutputIndex, wire.SourceOutputName);
        var input = target.Port(Side.Input, wire.TargetInputIndex, wire.TargetInputName);
        Port Wired(Port port) => port.Sources.Contains(output) ? port : port with { Sources = port.Sources.Add(output) };
        graph.Put(target.WithPort(Side.Input, input.Index, Wired));
        return new(target) { Source = source, Output = graph.Output(output).Name, Input = graph.Input(input).Name };
    }

    private Planned Disconnect(Disconnect wire)
    {
        var target = Select(wire.Target);
        var input = target.Port(Side.Input, wire.TargetInputIndex, wire.TargetInputName);
        PortRef? output = wire.DisconnectAll
            ? null
            : Select(wire.Source, "source, or disconnect_all").Port(Side.Output, wire.SourceOutputIndex, wire.SourceOutputName);
        return new(target)
        {
            Input = graph.Input(input).Name,
            Disconnected = graph.Cut(input, source => output is null || source == output),
        };
    }
}
