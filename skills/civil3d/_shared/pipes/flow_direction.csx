// include: pipe_checks
// A pipe whose flow "follows the slope" can never show a backfall. So each pipe whose direction is not set is turned
// towards the outfall of its part of the network. The others are given, and stay, in their direction of flow.
List<GravityPipe> TowardsOutfalls(List<(GravityPipe pipe, bool isSet)> drawn)
{
    string Start(int index) => drawn[index].pipe.From ?? $"loose start {index}";
    string End(int index) => drawn[index].pipe.To ?? $"loose end {index}";
    string Across(int index, string node) => node == Start(index) ? End(index) : Start(index);
    var indexes = Enumerable.Range(0, drawn.Count).ToList();
    var pipesAt = indexes.SelectMany(index => new[] { (node: Start(index), index), (node: End(index), index) })
        .ToLookup(joint => joint.node, joint => joint.index);
    var drained = new HashSet<string>();
    var flowsTo = new string[drawn.Count];
    foreach (var node in pipesAt.Select(joint => joint.Key))
    {
        while (!drained.Contains(node)) DrainTo(OutfallNear(node));
    }

    return indexes.Select(index => flowsTo[index] == Start(index) ? Reversed(drawn[index].pipe) : drawn[index].pipe).ToList();

    // How unlikely it is that the pipe is meant to flow to this end. A climb weighs more than the way it was drawn.
    long Doubt(int index, string target)
    {
        var (pipe, isSet) = drawn[index];
        var asDrawn = target == End(index);
        if (isSet) return asDrawn ? 0 : 4 * drawn.Count;
        var rise = asDrawn ? pipe.ToInvert - pipe.FromInvert : pipe.FromInvert - pipe.ToInvert;
        return (rise > 1e-6 ? 3 : 0) + (asDrawn ? 0 : 1);
    }

    // The least doubtful place where a run ends. Moving the outfall across one pipe turns only that pipe.
    string OutfallNear(string first)
    {
        var doubts = new Dictionary<string, long> { [first] = 0 };
        var waiting = new Queue<string>(new[] { first });
        while (waiting.TryDequeue(out var node))
        {
            foreach (var index in pipesAt[node])
            {
                var next = Across(index, node);
                if (!drained.Contains(next) && doubts.TryAdd(next, doubts[node] + Doubt(index, next) - Doubt(index, node)))
                    waiting.Enqueue(next);
            }
        }

        bool IsPassedThrough(string node) => pipesAt[node].DistinctBy(index => End(index) == node).Count() > 1;
        return doubts.Keys.MinBy(node => (IsPassedThrough(node), doubts[node]));
    }

    // Works upstream by the likeliest pipes first, so that a pipe climbs only where water has no other way out.
    void DrainTo(string outfall)
    {
        var inlets = new PriorityQueue<(int index, string target), long>();
        Reach(outfall);
        while (inlets.TryDequeue(out var inlet, out _))
        {
            var source = Across(inlet.index, inlet.target);
            flowsTo[inlet.index] ??= drained.Contains(source) && Doubt(inlet.index, source) < Doubt(inlet.index, inlet.target)
                ? source
                : inlet.target;
            Reach(source);
        }

        void Reach(string node)
        {
            if (!drained.Add(node)) return;
            foreach (var index in pipesAt[node].Where(index => !drawn[index].isSet || End(index) == node))
                inlets.Enqueue((index, node), Doubt(index, node));
        }
    }
}

GravityPipe Reversed(GravityPipe pipe) =>
    pipe with { From = pipe.To, To = pipe.From, FromInvert = pipe.ToInvert, ToInvert = pipe.FromInvert };
