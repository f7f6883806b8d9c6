namespace CadBridge.Canvas;

/// <summary>Finds the one object or port that a caller means, or lists the candidates.</summary>
internal static class Selectors
{
    /// <summary>
    /// An id, an alias, a nickname or "graph/alias". Within a graph, names reach that graph and the objects that
    /// belong to none, so that a slip never edits another graph.
    /// </summary>
    public static Node Select(this Graph graph, string selector, string? graphId = null)
    {
        if (Guid.TryParse(selector, out var id))
        {
            return graph.Select(id);
        }

        var slash = selector.LastIndexOf('/');
        return Single(selector, Matches(graph, selector, node => graphId is null || node.IsIn(graphId)))
            ?? Single(selector, Matches(graph, selector, node => node.Tags.GraphId is null))
            ?? (slash > 0 ? Single(selector, Matches(graph, selector[(slash + 1)..], node => node.IsIn(selector[..slash]))) : null)
            ?? throw Unknown(graph, selector, graphId);
    }

    public static Node Select(this Graph graph, Guid id) =>
        graph.Find(id)
            ?? throw new CadException(Codes.NotFound, $"No object on the canvas has the id {id}. gh_get_canvas_state lists them.");

    /// <summary>The pair of arguments by which the single-object tools name their object.</summary>
    public static Node Select(this Graph graph, Guid? instanceId, string? nickname, string prefix = "") =>
        (instanceId, nickname.OrNull()) switch
        {
            ({ } id, null) => graph.Select(id),
            (_, { } name) => graph.Find(instanceId ?? Guid.Empty) ?? graph.Select(name),
            _ => throw CadException.Invalid($"Give {prefix}instance_id or {prefix}nickname."),
        };

    public static IReadOnlyList<Node> SelectGraph(this Graph graph, string graphId) =>
        graph.InGraph(graphId).ToList() is { Count: > 0 } members
            ? members
            : throw graph.NoSuchGraph(graphId);

    public static CadException NoSuchGraph(this Graph graph, string graphId) =>
        CadException.NotFound("graph", graphId, graph.Nodes.Select(node => node.Tags.GraphId).OfType<string>());

    /// <summary>The port with a name, else the one at an index, else the first.</summary>
    public static PortRef Port(this Node node, Side side, int? index, string? name)
    {
        var ports = node.Ports(side);
        var noun = side == Side.Input ? "input" : "output";
        var numbered = ports.Select((port, at) => FormattableString.Invariant($"{at} \"{port.Name}\" ({port.Nickname})"));
        string Choices() => ports.IsEmpty ? $"It has no {noun}s." : $"Its {noun}s: {Text.Few(numbered, 40)}.";

        if (string.IsNullOrEmpty(name))
        {
            return (index ?? 0) is var at and >= 0 && at < ports.Length
                ? new(node.Id, at)
                : throw new CadException(
                    Codes.NotFound, FormattableString.Invariant($"{node.Label} has no {noun} {index ?? 0}. {Choices()}"));
        }

        List<int> Where(Func<Port, bool> test) => [.. Enumerable.Range(0, ports.Length).Where(at => test(ports[at]))];
        var matches = Where(port => port.Name == name || port.Nickname == name) is { Count: > 0 } exact
            ? exact
            : Where(port => port.Name.Is(name) || port.Nickname.Is(name));
        return (matches, index) switch
        {
            ([], _) => throw new CadException(Codes.NotFound, $"{node.Label} has no {noun} \"{Names.Shorten(name)}\". {Choices()}"),

            // Clients send the default index 0 beside a name.
            ([var only], null or 0) => new(node.Id, only),
            (_, { } at) when matches.Contains(at) => new(node.Id, at),
            ([_], _) => throw CadException.Invalid(
                $"The index and the name \"{name}\" are different {noun}s of {node.Label}. Give one. {Choices()}"),
            _ => throw CadException.Invalid($"Several {noun}s of {node.Label} are called \"{name}\". Give an index. {Choices()}"),
        };
    }

    private static List<Node> Matches(Graph graph, string name, Func<Node, bool> inScope)
    {
        var candidates = graph.Named(name).Where(inScope).ToList();
        return candidates.FindAll(node => node.Tags.Alias.Is(name)) is { Count: > 0 } aliased
            ? aliased
            : candidates.FindAll(node => name.Length > 0 && node.Nickname.Is(name));
    }

    private static Node? Single(string selector, List<Node> matches) => matches.Count <= 1
        ? matches.FirstOrDefault()
        : throw CadException.Invalid(
            $"\"{Names.Shorten(selector)}\" names {Text.Count(matches.Count, "object")}. "
            + $"Use one of: {Text.Few(matches.Select(Candidate))}.");

    private static CadException Unknown(Graph graph, string selector, string? graphId) =>
        Matches(graph, selector, _ => true) is { Count: > 0 } elsewhere
            ? new(
                Codes.NotFound,
                $"The graph \"{graphId}\" has no \"{Names.Shorten(selector)}\". "
                + $"To reach another graph, use: {Text.Few(elsewhere.Select(Candidate))}.")
            : CadException.NotFound(
                "object on the canvas",
                selector,
                graph.Nodes.Select(node => node.Tags.Alias ?? node.Nickname).Where(name => name.Length > 0));

    private static string Candidate(Node node) => node.Tags is { Alias: { } alias, GraphId: { } graphId }
        ? $"\"{graphId}/{alias}\" ({node.Type.Name}, {node.Id})"
        : $"{node.Id} ({node.Type.Name})";
}
