using System.Collections.Immutable;

namespace CadBridge.Canvas;

/// <summary>Turns what a plan changed into steps. Wires and groups let go of an object before it is removed.</summary>
internal static class Steps
{
    public static List<Step> Of(Graph plan, ICanvas canvas)
    {
        var changes = plan.Changes.ToList();
        return
        [
            .. changes.SelectMany(change => Rewire(change, canvas, adding: false)),
            .. changes.Where(change => change.IsNew).Select(change => Add(change.Before, canvas)),
            .. changes.SelectMany(change => Properties(change.Before, change.After ?? Emptied(change.Before), canvas)),
            .. changes.Where(change => change.After is null).Select(change => Remove(change.Before.Id, canvas)),
            .. plan.Stored.Where(entry => plan.Find(entry.Key.Node) is not null)
                .Select(entry =>
                    Step.Remembered(entry.Key.Node, () => canvas.RememberStored(entry.Key), () => canvas.Store(entry.Key, entry.Value))),
            .. changes.SelectMany(change => Rewire(change, canvas, adding: true)),
        ];
    }

    /// <summary>Whether two readings of an object agree in all that a step can change and a reading shows.</summary>
    public static bool Agree(Node? first, Node? second, ICanvas canvas) => first is null || second is null
        ? first == second
        : !Properties(first, second, canvas).Any() && Wire.Into(first).SequenceEqual(Wire.Into(second));

    private static Node Emptied(Node node) => node.Content is Group group ? node with { Content = group with { Members = [] } } : node;

    // Redo brings back the very object that undo removed: the user's later steps know its ports by their ids.
    private static Step Add(Node node, ICanvas canvas)
    {
        var removal = Remove(node.Id, canvas);
        Action create = () => canvas.Add(node.Id, node.Type.Id);
        return new(node.Id, Expires: true, () => create(), () =>
        {
            if (canvas.Contains(node.Id))
            {
                removal.Apply();
                create = removal.Revert;
            }
        });
    }

    private static Step Remove(Guid id, ICanvas canvas) => Step.Remembered(id, () => canvas.RememberObject(id), () => canvas.Remove(id));

    private static IEnumerable<Step> Properties(Node before, Node after, ICanvas canvas)
    {
        var id = before.Id;
        Step? Set<T>(T from, T to, bool expires, Action<T> set) =>
            EqualityComparer<T>.Default.Equals(from, to) ? null : new(id, expires, () => set(to), () => set(from));
        IEnumerable<Step?> Flags(Side side) => before.Ports(side).Zip(after.Ports(side))
            .Select((pair, index) =>
                Set(pair.First.Flags, pair.Second.Flags, expires: true, flags => canvas.SetFlags(new(id, index), side, flags)));

        Step?[] steps =
        [
            Set(before.Nickname, after.Nickname, expires: false, nickname => canvas.SetNickname(id, nickname)),
            Set(before.Tags, after.Tags, expires: false, tags => canvas.SetTags(id, tags)),
            Set(before.Preview, after.Preview, expires: false, preview => canvas.SetPreview(id, preview == true)),
            Set(before.Enabled, after.Enabled, expires: true, enabled => canvas.SetEnabled(id, enabled == true)),
            Set(before.Content, after.Content, before.Kind == NodeKind.Parameter, content => canvas.SetContent(id, content!)),
            before.Kind == NodeKind.Group
                ? null
                : Set(before.Position, after.Position, expires: false, position => canvas.SetPosition(id, position)),
            .. Flags(Side.Input),
            .. Flags(Side.Output),
        ];
        return steps.OfType<Step>();
    }

    private static IEnumerable<Step> Rewire(Change change, ICanvas canvas, bool adding)
    {
        for (var index = 0; index < change.Before.Inputs.Length; index++)
        {
            var input = new PortRef(change.Before.Id, index);
            var (before, after) = (change.Before.Inputs[index].Sources, change.After?.Inputs[index].Sources ?? []);
            var kept = KeptInOrder(before, after);
            var (wires, place) = (adding ? after : before, 0);
            foreach (var output in wires)
            {
                // Each wire that is cut lets the later ones move up.
                var at = adding || kept.Contains(output) ? place++ : place;
                if (!kept.Contains(output))
                {
                    Action connect = () => canvas.Connect(output, input, at), cut = () => canvas.Disconnect(output, input);
                    yield return adding ? new(input.Node, Expires: true, connect, cut) : new(input.Node, Expires: true, cut, connect);
                }
            }
        }
    }

    /// <summary>The wires that can stay: those that both lists have in the same order.</summary>
    private static HashSet<PortRef> KeptInOrder(ImmutableArray<PortRef> before, ImmutableArray<PortRef> after)
    {
        HashSet<PortRef> kept = [];
        var from = 0;
        foreach (var output in after)
        {
            if (before.AsSpan()[from..].IndexOf(output) is var skipped and >= 0)
            {
                kept.Add(output);
                from += skipped + 1;
            }
        }

        return kept;
    }
}
