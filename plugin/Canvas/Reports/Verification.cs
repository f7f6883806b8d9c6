namespace CadBridge.Canvas;

internal sealed record Verify(bool RunSolution = false, bool ExpectNoRuntimeWarnings = false, OutputCheck[]? Outputs = null);

/// <summary>A plain expectation needs one item that meets it. An "all" one needs every item to, and at least one.</summary>
internal sealed record OutputCheck(
    string? Target = null,
    string? Alias = null,
    int? OutputIndex = null,
    string? OutputName = null,
    int? ExpectCountMin = null,
    int? ExpectCountExact = null,
    string? ExpectType = null,
    string? ExpectAllType = null,
    bool? ExpectSolid = null,
    bool? ExpectAllSolid = null,
    bool ExpectNoRuntimeWarnings = false,
    int MaxItems = 5);

/// <summary>Checks what a change computed. Its targets are resolved with the plan, before anything is touched.</summary>
internal sealed class Verification(Verify verify, Planner planner)
{
    // Grasshopper keeps these as types of their own, but passes each wherever the general type is wanted.
    private static readonly Dictionary<string, string[]> Special = new(StringComparer.OrdinalIgnoreCase)
    {
        ["Number"] = ["Integer"],
        ["String"] = ["Text"],
        ["Curve"] = ["Line", "Circle", "Arc", "Rectangle"],
        ["Brep"] = ["Surface", "Box", "Extrusion"],
    };

    private readonly List<(OutputCheck Check, PortRef Output)> checks = ListArgument.Each(
        "verify.outputs",
        verify.Outputs,
        check => (check, planner.Select(check.Target ?? check.Alias).Port(Side.Output, check.OutputIndex, check.OutputName)));

    /// <param name="scope">The objects in which no warning is expected, if the caller asked for that.</param>
    public List<Finding> Run(ICanvas canvas, Graph graph, IEnumerable<Node> scope) =>
    [
        .. checks.Select(entry => Check(canvas, graph[entry.Output.Node], entry.Output, entry.Check)),
        .. scope.Where(node =>
            verify.ExpectNoRuntimeWarnings && Summaries.IsTroubled(node) && !checks.Exists(entry => entry.Output.Node == node.Id))
            .Select(node => new Finding(node, [.. Complaints(node)], null)),
    ];

    private Finding Check(ICanvas canvas, Node node, PortRef output, OutputCheck check)
    {
        var port = node.Outputs[output.Index];
        var items = canvas.Data(output).SelectMany(branch => branch.Items);

        // A component that fails leaves a null where its result would be, which must not pass for one.
        var found = items.Count(item => item is not null);
        var nulls = found < port.DataCount ? $" and {Text.Count(port.DataCount - found, "null")}" : "";
        string? Count(bool fails, string bound, int? expected) =>
            fails ? FormattableString.Invariant($"Expected {bound} {expected} items, found {found}{nulls}.") : null;
        string? Some(string what, Func<Item, bool> test) => items.OfType<Item>().Any(test) ? null : $"No item is {what}.";
        string? Every(string what, Func<Item, bool> test) => items.Count(item => item is null || !test(item)) is var others and > 0
            ? FormattableString.Invariant($"{others} of {port.DataCount} items are not {what}.")
            : Some(what, test);

        string?[] failures =
        [
            node is { Expired: true, Enabled: true }
                ? "It has not been solved. Set verify.run_solution, and check that the solver is on."
                : null,
            Count(found < check.ExpectCountMin, "at least", check.ExpectCountMin),
            Count(check.ExpectCountExact is { } exact && found != exact, "exactly", check.ExpectCountExact),
            check.ExpectType is { } some ? Some($"of type {some}", item => IsA(item, some)) : null,
            check.ExpectAllType is { } all ? Every($"of type {all}", item => IsA(item, all)) : null,
            check.ExpectSolid is { } someSolid ? Some(someSolid ? "solid" : "open", item => item.IsSolid() == someSolid) : null,
            check.ExpectAllSolid is { } allSolid ? Every(allSolid ? "solid" : "open", item => item.IsSolid() == allSolid) : null,
            .. check.ExpectNoRuntimeWarnings || verify.ExpectNoRuntimeWarnings ? Complaints(node) : [],
        ];
        return new(
            node,
            [.. failures.OfType<string>()],
            new { ParamName = port.Name, port.DataCount, port.BranchCount, Sample = DataView.Sample(canvas, output, check.MaxItems) });
    }

    private static bool IsA(Item item, string type) =>
        item.Type.Is(type) || (Special.GetValueOrDefault(type)?.Contains(item.Type) ?? false);

    private static IEnumerable<string> Complaints(Node node) =>
        Views.Worst(node).Where(message => message.Level != MessageLevel.Remark).Select(message => $"{message.Level}: {message.Message}");
}

internal sealed record Finding(Node Node, IReadOnlyList<string> Failures, object? Data)
{
    public bool Passed => Failures.Count == 0;

    public Fields Report() => Fields.Of(Summaries.Handle(Node), new { Passed, Failures = Passed ? null : Failures }, Data);

    public override string ToString() => $"{Node.Label} ({string.Join(" ", Failures)})";
}
