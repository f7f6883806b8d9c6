namespace CadBridge.Canvas;

/// <summary>What a caller needs to know after a change: what went wrong, what can be adjusted and what came out.</summary>
internal static class Summaries
{
    /// <summary>Counts all the objects, and lists only those with a warning or an error.</summary>
    public static object Diagnostics(IReadOnlyCollection<Node> nodes, Lists lists)
    {
        var outputs = nodes.SelectMany(node => node.Outputs).ToList();
        return Fields.Of(
            new
            {
                ObjectCount = nodes.Count,
                OutputCount = outputs.Count,
                OutputsWithData = outputs.Count(port => port.DataCount > 0),
                TotalOutputDataCount = outputs.Sum(port => (long)port.DataCount),
            },
            Problems(nodes, lists));
    }

    /// <summary>A single edit's reply, with any warnings and errors that it leaves, and whether it could not be solved.</summary>
    public static Fields Reply(this Edit edit, CommandContext context, params object?[] parts)
    {
        var lists = new Lists(context);
        var affected = edit.Affected.Select(id => edit.Graph[id]).Where(IsTroubled).ToList();
        return Fields.Of(Fields.Of(parts), new
        {
            Diagnostics = affected.Count > 0 ? Problems(affected, lists) : null,
            SolutionState = edit.Solution is { Finished: true } ? null : State(edit.Solution),
            lists.More,
        });
    }

    public static string State(Solution? solution) => solution switch
    {
        null => "solver_off",
        { Finished: true } => "finished",
        _ => "aborted",
    };

    public static object Summary(ICanvas canvas, IReadOnlyCollection<Node> nodes, Lists lists) => new
    {
        ObjectCount = nodes.Count,
        Controls = lists.Take("controls", nodes.Where(IsControl).Select(node => Fields.Of(Handle(node), Views.Content(node))), 4_000),
        Outputs = lists.Take(
            "outputs",
            nodes.Where(IsOutput)
                .Select(node =>
                    Fields.Of(Handle(node), new { node.Outputs[0].DataCount, Sample = DataView.Sample(canvas, new(node.Id, 0), 3) })),
            4_000),
    };

    /// <summary>For a reply that describes the objects themselves elsewhere.</summary>
    public static object Outline(IReadOnlyCollection<Node> nodes, Lists lists) => new
    {
        Controls = lists.Take("controls", nodes.Where(IsControl).Select(Handle), 2_000),
        Outputs = lists.Take("outputs", nodes.Where(IsOutput).Select(Handle), 2_000),
    };

    /// <summary>An alias is enough to use an object again. Without one it takes the id.</summary>
    public static object Handle(Node node) => node.Tags.Alias is { } alias ? new { Alias = alias } : Views.Brief(node);

    public static bool IsTroubled(Node node) => node.Has(MessageLevel.Error) || node.Has(MessageLevel.Warning);

    private static object Problems(IReadOnlyCollection<Node> nodes, Lists lists) => new
    {
        WarningCount = nodes.Count(node => node.Has(MessageLevel.Warning)),
        ErrorCount = nodes.Count(node => node.Has(MessageLevel.Error)),
        Objects = lists.Take(
            "diagnostics",
            nodes
                .Where(IsTroubled)
                .OrderByDescending(node => node.Has(MessageLevel.Error))
                .Select(node => Fields.Of(Views.Brief(node), Views.Messages(node))),
            6_000),
    };

    private static bool IsControl(Node node) => node.Content is Slider or Toggle or ValueList;

    private static bool IsOutput(Node node) => !node.Outputs.IsEmpty && (node.Content is Panel || node.Tags.Role.Is("output"));
}
