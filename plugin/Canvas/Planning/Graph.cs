namespace CadBridge.Canvas;

/// <summary>A copy of the canvas. A plan changes the copy, and what then differs is what the canvas has to do.</summary>
internal sealed class Graph
{
    private readonly Dictionary<Guid, Node> nodes = [];
    private readonly Dictionary<Guid, Node> originals = [];
    private readonly HashSet<Guid> created = [];

    // Entries are never removed: a look-up checks them against the present nodes.
    private readonly Dictionary<string, HashSet<Guid>> named = new(StringComparer.OrdinalIgnoreCase);

    public Graph(IEnumerable<Node> canvas)
    {
        foreach (var node in canvas)
        {
            Index(node);
        }
    }

    public IReadOnlyCollection<Node> Nodes => nodes.Values;

    /// <summary>The values that the plan puts into inputs.</summary>
    public Dictionary<PortRef, IReadOnlyList<object>> Stored { get; } = [];

    /// <summary>Each changed object. A new one starts as its prototype, and a deleted one ends as null.</summary>
    public IEnumerable<Change> Changes => originals.Values
        .Select(before => new Change(before, Find(before.Id), created.Contains(before.Id)))
        .Where(change => change is not { IsNew: true, After: null });

    public Node this[Guid id] => nodes[id];

    public Node? Find(Guid id) => nodes.GetValueOrDefault(id);

    public Port Input(PortRef input) => nodes[input.Node].Inputs[input.Index];

    public Port Output(PortRef output) => nodes[output.Node].Outputs[output.Index];

    /// <summary>The objects that have, or had, this alias or nickname.</summary>
    public IEnumerable<Node> Named(string name) => (named.GetValueOrDefault(name) ?? []).Select(Find).OfType<Node>();

    public IEnumerable<Node> InGraph(string graphId) => Nodes.Where(node => node.IsIn(graphId));

    public Node Add(Node prototype)
    {
        var node = prototype with { Id = Guid.NewGuid() };
        created.Add(node.Id);
        originals.Add(node.Id, node);
        return Index(node);
    }

    public Node Put(Node node)
    {
        originals.TryAdd(node.Id, nodes[node.Id]);
        return Index(node);
    }

    public void Delete(Guid id)
    {
        originals.TryAdd(id, nodes[id]);
        nodes.Remove(id);
    }

    /// <summary>Takes wires off an input, and says how many.</summary>
    public int Cut(PortRef input, Predicate<PortRef> which)
    {
        var cut = Input(input).Sources.Count(source => which(source) && nodes.ContainsKey(source.Node));
        Put(nodes[input.Node].WithPort(Side.Input, input.Index, port => port with { Sources = port.Sources.RemoveAll(which) }));
        return cut;
    }

    /// <summary>Ends a plan: takes deleted objects out of wires and groups, in one pass for all of them, and refuses new loops.</summary>
    public Graph Settled()
    {
        bool Deleted(Guid id) => originals.ContainsKey(id) && !nodes.ContainsKey(id);
        foreach (var (input, _) in Wires().Where(wire => Deleted(wire.Output.Node)).DistinctBy(wire => wire.Input).ToList())
        {
            Cut(input, source => Deleted(source.Node));
        }

        foreach (var node in Nodes.ToList())
        {
            if (node.Content is Group group && group.Members.Any(Deleted))
            {
                Put(node with { Content = group with { Members = [.. group.Members.Where(id => !Deleted(id))] } });
            }
        }

        Cycles.Refuse(this);
        return this;
    }

    public IEnumerable<Wire> Wires() => Nodes.SelectMany(Wire.Into);

    /// <summary>These objects and all that they feed.</summary>
    public HashSet<Guid> Downstream(IEnumerable<Guid> starts)
    {
        var fed = Wires().ToLookup(wire => wire.Output.Node, wire => wire.Input.Node);
        var reached = starts.Where(nodes.ContainsKey).ToHashSet();
        for (var waiting = new Queue<Guid>(reached); waiting.TryDequeue(out var id);)
        {
            foreach (var next in fed[id].Where(reached.Add))
            {
                waiting.Enqueue(next);
            }
        }

        return reached;
    }

    /// <summary>These objects, and the members of the groups among them at any depth.</summary>
    public List<Node> WithMembers(IEnumerable<Node> chosen)
    {
        HashSet<Guid> seen = [];
        var all = chosen.Where(node => seen.Add(node.Id)).ToList();
        for (var next = 0; next < all.Count; next++)
        {
            all.AddRange(((all[next].Content as Group)?.Members ?? []).Where(seen.Add).Select(Find).OfType<Node>());
        }

        return all;
    }

    private Node Index(Node node)
    {
        foreach (var name in (ReadOnlySpan<string>)[node.Nickname, node.Tags.Alias ?? ""])
        {
            if (!named.TryGetValue(name, out var ids))
            {
                named[name] = ids = [];
            }

            ids.Add(node.Id);
        }

        return nodes[node.Id] = node;
    }
}

internal sealed record Change(Node Before, Node? After, bool IsNew);

internal sealed record Wire(PortRef Input, PortRef Output)
{
    public static IEnumerable<Wire> Into(Node node) =>
        node.Inputs.SelectMany((port, index) => port.Sources.Select(source => new Wire(new(node.Id, index), source)));
}
