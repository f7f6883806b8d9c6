using System.Text.Json;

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

    public string? GraphId => home;

    /// <summary>The objects that an operation made, changed or wired, and that still exist.</summary>
    public IReadOnlyList<Node> Touched => [.. touched.Select(graph.Find).OfType<Node>()];

    /// <summary>The new objects besides groups, in the order of the request.</summary>
    public IReadOnlyList<Guid> Created =>
        [.. graph.Changes.Where(change => change is { IsNew: true, Before.Kind: not NodeKind.Group }).Select(change => change.Before.Id)];

    public IReadOnlyList<Guid> Unplaced => [.. Created.Except(positioned)];

    public Node Select(string? selector, string field = "target") => selector is null
        ? throw CadException.Invalid($"Give a {field}.")
        : graph.Find(ownAliases.GetValueOrDefault(selector)) is { } own && own.Tags.Alias.Is(selector) ? own
        : graph.Select(selector, scope);

    public Planned Plan(Operation operation)
    {
        var planned = operation.Op switch
        {
            Op.Create => Create(operation),
            Op.Connect => Connect(operation),
            Op.Disconnect => Disconnect(operation),
            Op.Set => Set(Select(operation.Target), operation),
            Op.Update => new(Update(Select(operation.Target), operation)),
            Op.Delete => Delete(Select(operation.Target)),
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
            ownAliases[name] = holder is null ? node.Id : throw CadException.Invalid(
                $"The alias is taken by {holder.Label} in the graph \"{tags.GraphId}\". "
                + "Use another alias or graph_id, or delete that object first.");
        }

        return graph.Put(node with { Tags = tags });
    }

    private Planned Create(Operation operation)
    {
        var type = catalogue.Resolve(operation.ComponentName, operation.ComponentGuid ?? operation.Guid);
        var node = Update(graph.Add(catalogue.Prototype(type)), operation with { GraphId = operation.GraphId ?? home });
        var text = operation.Content ?? operation.Text;
        if (text is not null && (node.Content is not (Panel or Scribble) || operation.Value is not null))
        {
            throw CadException.Invalid($"Only a panel or a scribble takes content or text, in place of a value. This is a {type.Name}.");
        }

        var value = text is null ? operation.Value : JsonSerializer.SerializeToElement(text);
        if (node.Content is Slider)
        {
            double? number = value is { } given ? InputValues.Number(given) : null;
            return Slide(node, Sliders.New(number, operation.Min, operation.Max, operation.Decimals), number);
        }

        RefuseRange(node, operation);
        return value is null ? new(node)
            : node.Kind == NodeKind.Component
                ? throw CadException.Invalid($"{node.Label} holds no value of its own. Set one of its inputs by name.")
            : Set(node, operation with { Value = value });
    }

    private Node Update(Node node, Operation operation)
    {
        var position = Xy.From(operation.Position);
        if (position is not null)
        {
            positioned.Add(node.Kind == NodeKind.Group ? throw CadException.Invalid("A group follows its members. Move those.") : node.Id);
        }

        // Asking for what an object cannot help being is no mistake: a slider never previews, a scribble is never disabled.
        return Tag(
            graph.Put(node with
            {
                Nickname = operation.NewNickname ?? operation.Nickname ?? node.Nickname,
                Position = position ?? node.Position,
                Preview = node.Preview is null ? null : operation.Preview ?? node.Preview,
                Enabled = node.Enabled is not null ? operation.Enabled ?? node.Enabled
                    : operation.Enabled == false ? throw CadException.Invalid($"{node.Label} computes nothing, so it cannot be disabled.")
                    : null,
            }),
            operation.Alias,
            operation.GraphId,
            operation.Role);
    }

    private Planned Delete(Node node)
    {
        graph.Delete(node.Id);
        return new(node);
    }

    private Planned Connect(Operation operation)
    {
        var (source, target) = (Select(operation.Source, "source"), Select(operation.Target));
        var output = source.Port(Side.Output, operation.SourceOutputIndex, operation.SourceOutputName);
        var input = target.Port(Side.Input, operation.TargetInputIndex, operation.TargetInputName);
        Port Wired(Port port) => port.Sources.Contains(output) ? port : port with { Sources = port.Sources.Add(output) };
        graph.Put(target.WithPort(Side.Input, input.Index, Wired));
        return new(target) { Source = source, Output = graph.Output(output).Name, Input = graph.Input(input).Name };
    }

    private Planned Disconnect(Operation operation)
    {
        var target = Select(operation.Target);
        var input = target.Port(Side.Input, operation.TargetInputIndex, operation.TargetInputName);
        PortRef? output = operation.DisconnectAll == true
            ? null
            : Select(operation.Source, "source, or disconnect_all")
                .Port(Side.Output, operation.SourceOutputIndex, operation.SourceOutputName);
        return new(target)
        {
            Input = graph.Input(input).Name,
            Disconnected = graph.Cut(input, source => output is null || source == output),
        };
    }

    private Planned Set(Node node, Operation operation)
    {
        if (node.Content is not (null or Panel) && (operation.InputIndex > 0 || operation.InputName.OrNull() is not null))
        {
            node.Port(Side.Output, operation.InputIndex, operation.InputName);
        }

        if (node.Content is Slider slider && (operation.Value is not null || HasRange(operation)))
        {
            double? number = operation.Value is { } given ? InputValues.Number(given) : null;
            return Slide(node, Sliders.Change(slider, number, operation.Min, operation.Max, operation.Decimals), number);
        }

        RefuseRange(node, operation);
        var value = operation.Value ?? throw CadException.Invalid("Give a value.");
        Planned Hold(Content content) => new(graph.Put(node with { Content = content }));
        switch (node.Content)
        {
            case Toggle:
                return Hold(new Toggle(InputValues.Boolean(value)));
            case ValueList list:
                return Hold(list.Choose(value));
            case Scribble:
                return Hold(new Scribble(InputValues.Text(value)));
            case Panel:
                var shown = node.Port(Side.Input, operation.InputIndex, operation.InputName);
                return Hold(new Panel(InputValues.Text(value))) with { Disconnected = graph.Cut(shown, _ => true) };
            default:
                var input = node.Port(Side.Input, operation.InputIndex, operation.InputName);
                return Store(input, InputValues.Read(graph.Input(input), value));
        }
    }

    /// <summary>A wired input ignores what it stores, so its wires go.</summary>
    public Planned Store(PortRef input, IReadOnlyList<object> values)
    {
        graph.Stored[input] = values;
        return new(graph[input.Node]) { Input = graph.Input(input).Name, Disconnected = graph.Cut(input, _ => true) };
    }

    private Planned Slide(Node node, Slider slider, double? asked) =>
        new(graph.Put(node with { Content = slider }))
        {
            Requested = asked is { } number && (decimal)number != slider.Value ? asked : null,
        };

    private static bool HasRange(Operation operation) => (operation.Min ?? operation.Max ?? operation.Decimals) is not null;

    private static void RefuseRange(Node node, Operation operation)
    {
        if (HasRange(operation))
        {
            throw CadException.Invalid($"Only a slider takes min, max and decimals. This is {node.Label}.");
        }
    }
}
