namespace CadBridge.Canvas;

/// <summary>What is on the canvas. None of these loads Grasshopper.</summary>
internal static class InspectCommands
{
    [McpCommand("gh_get_document_info", Access.Read)]
    private static Fields DocumentInfo(NoArguments _, IGrasshopper grasshopper, CommandContext context)
    {
        if (grasshopper.Current() is not { } canvas)
        {
            return Fields.Of(new { HasDocument = false, Message = "No definition is open. The first write starts one." });
        }

        var (graph, status, lists) = (new Graph(canvas.Read()), canvas.Status, new Lists(context));
        var graphs = graph.Nodes.Select(node => node.Tags.GraphId).OfType<string>().GroupBy(id => id, StringComparer.OrdinalIgnoreCase);
        return Fields.Of(
            new { HasDocument = true, FilePath = status.FilePath ?? Views.Unsaved, status.IsModified },
            Views.Counts(graph.Nodes),
            new
            {
                ParameterCount = graph.Nodes.Count(node => node.Kind == NodeKind.Parameter),
                Visibility = Views.Visibility(status, graph, counted: true),
                ComponentsByCategory = graph.Nodes
                    .Where(node => node.Kind == NodeKind.Component)
                    .GroupBy(node => node.Type.Category)
                    .ToDictionary(nodes => nodes.Key, nodes => nodes.Count()),
                Graphs = lists.Take(
                    "graphs", graphs.Select(members => new { GraphId = members.Key, ObjectCount = members.Count() }), 8_000),
                lists.More,
            });
    }

    [McpCommand("gh_get_canvas_state", Access.Read)]
    private static Fields CanvasState(StateArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent();
        var (graph, lists) = (new Graph(canvas.Read()), new Lists(context));
        return Fields.Of(
            new Listing(canvas, graph, arguments.IncludeConnections, arguments.IncludeValues ? arguments.MaxItems : null)
                .Of(graph.Nodes, lists, withGraphId: true),
            new { FilePath = canvas.Status.FilePath ?? Views.Unsaved, Visibility = Views.Visibility(canvas.Status, graph), lists.More });
    }

    [McpCommand("gh_get_graph", Access.Read)]
    private static Fields GetGraph(OneGraphArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent();
        var (graph, lists) = (new Graph(canvas.Read()), new Lists(context));
        var members = graph.InGraph(arguments.GraphId).ToList();
        return Fields.Of(
            new
            {
                arguments.GraphId,
                Summary = Summaries.Outline(members, lists),
                Message = members.Count == 0 ? graph.NoSuchGraph(arguments.GraphId).Message : null,
            },
            new Listing(canvas, graph, maxItems: arguments.IncludeValues ? arguments.MaxItems : null)
                .Of(members, lists, withGraphId: false),
            new { lists.More });
    }

    [McpCommand("gh_list_components", Access.Read)]
    private static object List(ListArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var name = arguments.Name ?? "";
        var found = grasshopper.RequireCurrent().Read().Where(node => node.Kind == NodeKind.Component
            && (string.IsNullOrEmpty(arguments.Category) || node.Type.Category.Is(arguments.Category))
            && (node.Type.Name.Mentions(name) || node.Nickname.Mentions(name) || node.Handle.Mentions(name)));
        var page = context.PageOf(
            found.Select(node => Fields.Of(Views.Located(node), node.Tags, new
            {
                Description = Names.Shorten(node.Type.Description),
                InputCount = node.Inputs.Length,
                OutputCount = node.Outputs.Length,
                RuntimeMessageLevel = node.Messages.Max(message => (MessageLevel?)message.Level),
            })),
            arguments.Limit);
        return new { page.Items.Count, page.Total, Components = page.Items, page.Cursor };
    }

    [McpCommand("gh_get_component_info", Access.Read)]
    private static Fields ComponentInfo(ObjectArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent();
        var (graph, lists) = (new Graph(canvas.Read()), new Lists(context));
        return Fields.Of(
            new Listing(canvas, graph).Details(graph.Select(arguments.InstanceId, arguments.Nickname), lists), new { lists.More });
    }

    [McpCommand("gh_get_parameter_value", Access.Read)]
    private static Fields Value(ValueArguments arguments, IGrasshopper grasshopper)
    {
        var canvas = grasshopper.RequireCurrent();
        var node = new Graph(canvas.Read()).Select(arguments.InstanceId, arguments.Nickname);
        var output = node.Port(Side.Output, arguments.OutputIndex, arguments.OutputName);
        node = canvas.Computed(node);
        var port = node.Outputs[output.Index];
        return Fields.Of(
            new
            {
                InstanceId = node.Id,
                node.Nickname,
                ParamName = port.Name,
                TypeName = port.Type,
                Enabled = node.Enabled == false ? false : (bool?)null,
            },
            DataView.Of(canvas, output, arguments.MaxItems, Spool.PageBytes - 5_000, arguments.Offset),
            Views.Messages(node));
    }

    private sealed record StateArguments(bool IncludeConnections = true, bool IncludeValues = false, int MaxItems = 20);

    private sealed record OneGraphArguments(string GraphId, bool IncludeValues = false, int MaxItems = 20);

    private sealed record ListArguments(string? Category = null, string? Name = null, int Limit = 100);

    private sealed record ValueArguments(
        Guid? InstanceId = null,
        string? Nickname = null,
        int OutputIndex = 0,
        string? OutputName = null,
        int MaxItems = 100,
        int Offset = 0);
}

internal sealed record ObjectArguments(Guid? InstanceId = null, string? Nickname = null);
