namespace CadBridge.Canvas;

/// <summary>Refuses a plan whose new wires close a loop. A loop that the canvas already has is the user's business.</summary>
internal static class Cycles
{
    public static void Refuse(Graph plan)
    {
        var added = plan.Changes.Where(change => change.After is not null)
            .SelectMany(change => Wire.Into(change.After!).Except(Wire.Into(change.Before)))
            .ToList();
        var tangled = added.Count > 0 ? Unsortable(plan) : [];
        foreach (var wire in added.Where(wire => tangled.Contains(wire.Input.Node) && tangled.Contains(wire.Output.Node)))
        {
            if (Path(plan, tangled, wire.Input.Node, wire.Output.Node) is { } loop)
            {
                throw CadException.Invalid(
                    $"The wire from {plan[wire.Output.Node].Label} to {plan[wire.Input.Node].Label} would close a loop through "
                    + $"{Text.Few(loop.Select(id => $"\"{plan[id].Handle}\""))}, which Grasshopper cannot solve. "
                    + "Leave out one wire of it.");
            }
        }
    }

    /// <summary>What remains once objects with no wires in, and then those with no wires out, are peeled away.</summary>
    private static HashSet<Guid> Unsortable(Graph plan)
    {
        var links = plan.Wires().Select(wire => (From: wire.Output.Node, To: wire.Input.Node)).ToList();
        var fed = Peel(links);
        return fed.Count == 0 ? fed : Peel([.. links.Where(link => fed.Contains(link.From)).Select(link => (link.To, link.From))]);
    }

    private static HashSet<Guid> Peel(List<(Guid From, Guid To)> links)
    {
        var next = links.ToLookup(link => link.From, link => link.To);
        var waitingFor = links.GroupBy(link => link.To).ToDictionary(group => group.Key, group => group.Count());
        for (var free = new Stack<Guid>(next.Select(group => group.Key).Except(waitingFor.Keys)); free.TryPop(out var id);)
        {
            foreach (var target in next[id].Where(target => --waitingFor[target] == 0))
            {
                waitingFor.Remove(target);
                free.Push(target);
            }
        }

        return [.. waitingFor.Keys];
    }

    private static List<Guid>? Path(Graph plan, HashSet<Guid> within, Guid from, Guid to)
    {
        Dictionary<Guid, Guid> feeds = new() { [to] = to };
        for (var waiting = new Queue<Guid>([to]); !feeds.ContainsKey(from) && waiting.TryDequeue(out var id);)
        {
            foreach (var source in plan[id].Sources.Where(source => within.Contains(source.Node) && feeds.TryAdd(source.Node, id)))
            {
                waiting.Enqueue(source.Node);
            }
        }

        if (!feeds.ContainsKey(from))
        {
            return null;
        }

        List<Guid> path = [from];
        while (path[^1] != to)
        {
            path.Add(feeds[path[^1]]);
        }

        return path;
    }
}
