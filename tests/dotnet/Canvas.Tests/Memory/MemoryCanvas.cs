using System.Collections.Immutable;
using System.Text.RegularExpressions;

namespace CadBridge.Canvas.Tests;

/// <summary>
/// A canvas that keeps the awkward habits of Grasshopper's: a removed object loses its wires and groups for good,
/// setters solve unless held, and results go stale unless expired. Any edit can be made to fail.
/// </summary>
public sealed partial class MemoryCanvas(MemoryHost host) : ICanvas
{
    private readonly Dictionary<Guid, Computed> results = [];
    private string? path;
    private bool modified;
    private bool held;

    public Dictionary<Guid, Entry> Entries { get; init; } = [];

    public List<(string Name, Action Undo, Action Redo)> UndoSteps { get; } = [];

    public int Solves { get; private set; }

    public int Edits { get; private set; }

    /// <summary>The edit with this number throws, before or after it has taken effect.</summary>
    public (int Edit, bool After)? Fault { get; set; }

    public bool IgnoresWires { get; set; }

    public bool IsSolving { get; set; }

    public bool IsCluster { get; set; }

    public CanvasStatus Status =>
        new(path, modified, host.Active == this, IsCluster, IsSolving, host.SolverOn, host.EditorVisible, host.Rhino.Count);

    public IReadOnlyList<Node> Read() => [.. Entries.Values.Select(entry => Measured(entry.Node))];

    public bool Contains(Guid id) => Entries.ContainsKey(id);

    public IEnumerable<Branch> Data(PortRef output) =>
        Branches(output).Select((items, index) => new Branch($"{{{index}}}", items.Count, items.Select(item => Solver.ItemOf(item, host))));

    public Box? PreviewBounds(Guid id) =>
        Branches(new(id, 0)).SelectMany(items => items).OfType<PointValue>().Select(point => point.At).ToList() is { Count: > 0 } points
            ? new(
                [points.Min(at => at.X), points.Min(at => at.Y), points.Min(at => at.Z)],
                [points.Max(at => at.X), points.Max(at => at.Y), points.Max(at => at.Z)])
            : null;

    public string? ScriptSource(Guid id) => Entries[id].Script;

    public void Add(Guid id, Guid type) => Edit(() =>
    {
        var node = Parts.Of(type).Prototype;
        Entries.Add(
            id,
            new(
                node with { Id = id },
                ImmutableDictionary<int, IReadOnlyList<object>>.Empty,
                node.DynamicPorts ? "// #! csharp\na = x * 1;" : null));
    });

    public void Remove(Guid id) => Edit(() =>
    {
        Entries.Remove(id);
        results.Remove(id);
        foreach (var other in Entries.Keys.ToList())
        {
            Put(other, node => Unwired(node, source => source.Node == id) with
            {
                Content = node.Content is Group group
                    ? group with { Members = [.. group.Members.Where(member => member != id)] }
                    : node.Content,
            });
        }
    });

    public Action RememberObject(Guid id)
    {
        var entry = Entries[id];
        return () => Entries.TryAdd(id, entry with { Node = Unwired(entry.Node, _ => true) });
    }

    public void Connect(PortRef output, PortRef input, int place) =>
        Rewire(output, input, sources => sources.Contains(output) || IgnoresWires ? sources : sources.Insert(place, output));

    public void Disconnect(PortRef output, PortRef input) => Rewire(output, input, sources => sources.Remove(output));

    public void SetNickname(Guid id, string nickname) => Change(id, node => node with { Nickname = nickname });

    public void SetPosition(Guid id, Xy position) => Change(id, node => node with { Position = position });

    public void SetPreview(Guid id, bool preview) => Change(id, node => node with { Preview = preview });

    public void SetEnabled(Guid id, bool enabled) => Change(id, node => node with { Enabled = enabled });

    public void SetTags(Guid id, Tags tags) => Change(id, node => node with { Tags = tags });

    public void SetContent(Guid id, Content content)
    {
        Change(id, node => node with { Content = content });
        Solves += held ? 0 : 1;
    }

    public void SetFlags(PortRef port, Side side, PortFlags flags) =>
        Change(port.Node, node => node.WithPort(side, port.Index, old => old with { Flags = flags }));

    public void Store(PortRef input, IReadOnlyList<object> values) =>
        Edit(() => Entries[input.Node] = Entries[input.Node] with { Stored = Entries[input.Node].Stored.SetItem(input.Index, values) });

    public Action RememberStored(PortRef input)
    {
        var stored = Entries[input.Node].Stored;
        return () => Entries[input.Node] = Entries[input.Node] with { Stored = stored };
    }

    public void SetScriptSource(Guid id, string source, bool updatePorts) => Edit(() =>
    {
        Entries[id] = Entries[id] with { Script = source };
        var inputs = InputNames().Matches(source).Select(match => Parts.Port(match.Value, match.Value, ValueKind.Generic));
        Put(id, node => updatePorts ? node with { Inputs = [.. inputs] } : node);
    });

    public Action RememberScript(Guid id)
    {
        var entry = Entries[id];
        return () => Entries[id] = entry;
    }

    public void WithoutSolving(Action edits)
    {
        held = true;
        try
        {
            edits();
        }
        finally
        {
            held = false;
        }
    }

    public void Expire(Guid id, bool downstream)
    {
        if (results.Remove(id) && downstream)
        {
            Entries.Values.Where(entry => entry.Node.Inputs.Any(port => port.Sources.Any(source => source.Node == id)))
                .ToList()
                .ForEach(entry => Expire(entry.Node.Id, true));
        }
    }

    public bool Solve()
    {
        Solves += Status is { IsActive: true, SolverEnabled: true }
            ? 1
            : throw new InvalidOperationException("Only the active definition solves.");
        Entries.Keys.ToList().ForEach(id => new Solver(Entries, results, host).Solve(id));
        return true;
    }

    public void PushUndo(string name, Action undo, Action redo) => UndoSteps.Add((name, undo, redo));

    public void SetModified(bool modified) => this.modified = modified;

    public void SetFilePath(string path) => this.path = path;

    public void WriteTo(string path)
    {
        File.WriteAllText(path, host.Archive(new(Entries)));
        Edit(() => { });
    }

    public void Activate() => host.Active = this;

    public void Close() => host.Canvases.Remove(this);

    public void Redraw()
    {
    }

    public Rendering Draw(Xy centre, double zoom, int width, int height)
    {
        host.Drawn = new(centre.X - (width / zoom / 2), centre.Y - (height / zoom / 2), width / zoom, height / zoom);
        return new(new byte[width * height / 2]);
    }

    [GeneratedRegex(@"(?<=(?<!ref )object )\w+")]
    private static partial Regex InputNames();

    private static Node Unwired(Node node, Predicate<PortRef> which) =>
        node with { Inputs = [.. node.Inputs.Select(port => port with { Sources = port.Sources.RemoveAll(which) })] };

    private List<List<object?>> Branches(PortRef output) =>
        output.Index == Entries[output.Node].Node.Outputs.Length - 1 ? results.GetValueOrDefault(output.Node)?.Branches ?? [] : [];

    // As in Grasshopper, a component's position is its middle and a control's is its corner, and names take room.
    private Node Measured(Node node)
    {
        var (width, height) = (
            70.0 + (node.Nickname.Length * 8), node.Content is Panel ? 100 : 4.0 + (20 * Math.Max(1, node.Inputs.Length)));
        var corner = node.Kind == NodeKind.Component
            ? new Xy(node.Position.X - (width / 2), node.Position.Y - (height / 2))
            : node.Position;
        return node with
        {
            Bounds = node.Content is Group { Members.Count: > 0 } group
                ? Rect.Around(group.Members.Select(id => Measured(Entries[id].Node).Bounds))
                : new(corner.X, corner.Y, width, height),
            Expired = node.Enabled is not null && !results.ContainsKey(node.Id),
            Messages = results.GetValueOrDefault(node.Id)?.Messages ?? [],
            Outputs = [.. node.Outputs.Select((port, index) => port with
            {
                DataCount = Branches(new(node.Id, index)).Sum(items => items.Count),
                BranchCount = Branches(new(node.Id, index)).Count,
            })],
        };
    }

    private void Rewire(PortRef output, PortRef input, Func<ImmutableArray<PortRef>, ImmutableArray<PortRef>> change) =>
        Change(input.Node, node =>
            Contains(output.Node)
                ? node.WithPort(Side.Input, input.Index, port => port with { Sources = change(port.Sources) })
                : throw new KeyNotFoundException("No such source."));

    private void Put(Guid id, Func<Node, Node> change) => Entries[id] = Entries[id] with { Node = change(Entries[id].Node) };

    private void Change(Guid id, Func<Node, Node> change) => Edit(() => Put(id, change));

    private void Edit(Action edit)
    {
        var fails = ++Edits == Fault?.Edit;
        if (!fails || Fault!.Value.After)
        {
            edit();
            modified = true;
        }

        if (fails)
        {
            throw new IOException("Injected fault.");
        }
    }
}
