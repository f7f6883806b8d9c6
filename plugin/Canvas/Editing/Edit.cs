using System.Globalization;

namespace CadBridge.Canvas;

/// <summary>The one path of every change to the canvas: plan, apply, check, lay out, solve once.</summary>
internal sealed class Edit
{
    private readonly IGrasshopper grasshopper;
    private readonly CommandContext context;
    private readonly string name;
    private readonly HashSet<Guid> expired = [];
    private ICanvas? canvas;

    /// <param name="name">Names the undo step.</param>
    /// <param name="asGraph">Whether new objects join a graph, which is a new one unless the caller names it.</param>
    public Edit(IGrasshopper grasshopper, CommandContext context, string name, bool asGraph = false, string? graphId = null)
    {
        (this.grasshopper, this.context, this.name) = (grasshopper, context, name);
        canvas = grasshopper.Current()?.RequireIdle();
        Graph = new Graph(canvas?.Read() ?? []);
        Planner = new Planner(Graph, new Catalogue(grasshopper), graphId.OrNull(), asGraph ? graphId.OrNull() ?? NewGraphId() : null);
    }

    public Planner Planner { get; }

    /// <summary>The plan until it is applied, and then the canvas as it has become.</summary>
    public Graph Graph { get; private set; }

    /// <summary>The definition, which the first write creates.</summary>
    public ICanvas Canvas => canvas ??= grasshopper.Start(context);

    public Solution? Solution { get; private set; }

    public bool Recomputed => Solution is not null;

    /// <summary>The objects whose results the change may have altered.</summary>
    public HashSet<Guid> Affected => Graph.Downstream(expired);

    /// <summary>The object of a single-object tool, as the selector of an operation.</summary>
    public string Target(Guid? instanceId, string? nickname, string prefix = "") =>
        Graph.Select(instanceId, nickname, prefix).Id.ToString();

    /// <summary>Plans, applies and solves one operation.</summary>
    public Planned Perform(Operation operation)
    {
        var planned = Planner.Plan(operation);
        Finish(solve: true);
        return planned with { Target = Graph.Find(planned.Target!.Id) ?? planned.Target };
    }

    /// <summary>Applies the plan, finds room for new objects, and solves if asked.</summary>
    public void Finish(bool solve)
    {
        Apply();
        Place(Planner.Unplaced);
        Solve(solve);
    }

    public void Apply()
    {
        var plan = Graph.Settled();
        Run(Steps.Of(plan, Canvas));
        foreach (var planned in plan.Changes.Select(change => change.After).OfType<Node>())
        {
            if (Graph.Find(planned.Id) is not { } actual || !Wire.Into(actual).SequenceEqual(Wire.Into(planned)))
            {
                throw new CadException(
                    Codes.VerificationFailed,
                    $"Grasshopper did not accept {planned.Label} or one of its wires. Check it with gh_get_component_type_info.");
            }
        }
    }

    public void Run(List<Step> steps)
    {
        if (steps.Count > 0)
        {
            History.Of(context, Canvas.Activated(), name).Run(steps, context.Cancellation);
            expired.UnionWith(steps.Where(step => step.Expires).Select(step => step.Subject));
            Graph = new Graph(Canvas.Read());
        }
    }

    /// <summary>Comes after <see cref="Apply"/>, because only an object on the canvas knows its size.</summary>
    public Arrangement Arrange(IReadOnlyList<Guid> ids, LayoutOptions options)
    {
        var arrangement = Arranger.Arrange(Graph, ids, options);
        foreach (var (id, position) in arrangement.Positions)
        {
            Graph.Put(Graph[id] with { Position = position });
        }

        Run(Steps.Of(Graph, Canvas));
        return arrangement;
    }

    public void Place(IReadOnlyList<Guid> ids)
    {
        if (ids.Count > 0)
        {
            Arrange(ids, new LayoutOptions(Start: Arranger.BesideTheRest(Graph, ids)));
        }
    }

    public void Solve(bool wanted)
    {
        if (wanted)
        {
            Solution = Canvas.TrySolve();
            Graph = new Graph(Canvas.Read());
        }
    }

    // Two steps of a batch can fall within one millisecond.
    private string NewGraphId() => Enumerable.Range(0, int.MaxValue)
        .Select(later => "MCPGraph_" + DateTime.UtcNow.AddMilliseconds(later).ToString("yyyyMMddHHmmssfff", CultureInfo.InvariantCulture))
        .First(id => !Graph.InGraph(id).Any());
}
