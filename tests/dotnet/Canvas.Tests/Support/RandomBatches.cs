namespace CadBridge.Canvas.Tests;

/// <summary>Sound arguments for gh_mutate_graph. Wires run from older to newer objects, so they never loop.</summary>
public sealed class RandomBatches(int seed)
{
    private static readonly string[] Types = ["Slider", "Addition", "Number", "Panel"];

    private readonly Random random = new(seed);
    private readonly List<(string Alias, string Type)> live = [];
    private readonly List<(string Source, string Target, int Port)> wires = [];
    private int made;

    /// <summary>Few objects and many wires, so that inputs have several whose order matters.</summary>
    public object Start() => Batch([.. Many(9, Create), .. Many(22, Connect), .. Many(2, Set)], "old");

    /// <summary>Every kind of operation. The first group goes too, in some batches after one of its members.</summary>
    public object Change()
    {
        Func<object>[] kinds = [Create, Connect, Connect, Disconnect, Disconnect, Set, Update, Delete];
        var operations = Many(14, () => Pick(kinds)());
        return Batch(random.Next(2) == 0 ? operations : [.. operations, new { op = "delete", target = "old" }], "new");
    }

    private static List<object> Many(int count, Func<object> next) => [.. Enumerable.Range(0, count).Select(_ => next())];

    private static object Batch(List<object> operations, string group) =>
        new { graph_id = "g", operations, groups = new[] { new { alias = group } }, layout = new { } };

    private T Pick<T>(IReadOnlyList<T> choices) => choices[random.Next(choices.Count)];

    private int PortOf(string type) => type == "Addition" ? random.Next(2) : 0;

    private object Create()
    {
        live.Add(($"n{made++}", Pick(Types)));
        return new { op = "create", alias = live[^1].Alias, component_name = live[^1].Type };
    }

    private object Connect()
    {
        var at = random.Next(live.Count);
        if (at == 0 || live[at].Type == "Slider")
        {
            return Set();
        }

        wires.Add((live[random.Next(at)].Alias, live[at].Alias, PortOf(live[at].Type)));
        return new { op = "connect", source = wires[^1].Source, target = wires[^1].Target, target_input_index = wires[^1].Port };
    }

    private object Disconnect()
    {
        var (source, target, port) = wires.Count > 0 ? Pick(wires) : default;
        return source is null
            ? Create()
            : new { op = "disconnect", source, target, target_input_index = port, disconnect_all = random.Next(5) == 0 };
    }

    private object Set()
    {
        var (target, type) = Pick(live);
        return new { op = "set", target, input_index = PortOf(type), value = random.Next(100) };
    }

    private object Update() =>
        new
        {
            op = "update",
            target = Pick(live).Alias,
            nickname = $"N{random.Next()}",
            position = new[] { random.Next(500), 9 },
            enabled = random.Next(3) > 0,
            role = "r",
        };

    private object Delete()
    {
        var gone = Pick(live);
        live.Remove(gone);
        wires.RemoveAll(wire => wire.Source == gone.Alias || wire.Target == gone.Alias);
        return new { op = "delete", target = gone.Alias };
    }
}
