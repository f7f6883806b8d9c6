using System.Diagnostics;

namespace CadBridge.Canvas;

/// <summary>Pictures of the results and of the canvas. Both leave every view as it was.</summary>
internal static class PictureCommands
{
    private const string Png = "image/png";
    private const double Margin = 30;

    // Grasshopper draws no smaller than the first, and above the second it adds editing controls to components.
    private const double MinZoom = 0.05;
    private const double MaxZoom = 1.5;

    [McpCommand("gh_capture_preview", Access.Read)]
    private static Fields Preview(PreviewArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var clock = Stopwatch.StartNew();
        var canvas = grasshopper.RequireCurrent().RequireIdle().Activated();
        var solution = arguments.Recompute ? canvas.TrySolve() : null;
        var graph = new Graph(canvas.Read());
        var candidates = Subjects(graph, arguments.GraphId, arguments.Targets);
        var capable = candidates.FindAll(node => node.Preview is not null);
        var wanted = capable.FindAll(node => node.Preview == true || arguments.IncludeHidden);
        var drawn = wanted.Select(node => (Node: node, Box: canvas.PreviewBounds(node.Id))).Where(entry => entry.Box is not null).ToList();
        var (incapable, hidden) = (candidates.Count - capable.Count, capable.Count - wanted.Count);
        if (drawn.Count == 0)
        {
            var causes = FormattableString.Invariant($"{incapable} never preview, {hidden} are hidden and {wanted.Count} have no geometry");
            throw new CadException(Codes.NotFound, FormattableString.Invariant(
                $"Nothing to show: of {candidates.Count} objects, {causes}. Set include_hidden, or check gh_run_solution."));
        }

        if (arguments.OpenCanvas)
        {
            grasshopper.ShowEditor();
        }

        var bounds = drawn.Select(entry => entry.Box!).Aggregate((all, next) => all.Union(next));
        var frame = bounds.Padded(Math.Max(1, arguments.PaddingFactor));
        Rendering Draw(int width, int height) => grasshopper.CapturePreview(
            new(arguments.Viewport, width, height, arguments.ShowGrid, arguments.ShowAxes, arguments.ShowCplaneAxes, frame));
        var revealed = wanted.FindAll(node => node.Preview == false);
        var picture = WhileShown(canvas, revealed, () => Fit(context, arguments.Width, arguments.Height, Draw));
        var lists = new Lists(context);
        return Fields.Of(picture, new
        {
            ViewportTarget = arguments.Viewport,
            arguments.ShowGrid,
            arguments.ShowAxes,
            arguments.ShowCplaneAxes,
            arguments.GraphId,
            TargetCount = arguments.Targets?.Length ?? 0,
            CandidateCount = candidates.Count,
            CapturedPreviewObjectCount = drawn.Count,
            HiddenSkippedCount = hidden,
            PreviewIncapableSkippedCount = incapable,
            InvalidBoundsSkippedCount = wanted.Count - drawn.Count,
            Bounds = bounds,
            PaddedBounds = frame,
            PaddingFactor = Math.Max(1, arguments.PaddingFactor),
            Recomputed = solution is not null,
            SolutionDurationMs = solution?.DurationMs,
            DurationMs = clock.ElapsedMilliseconds,
            PreviewObjects = lists.Take("preview_objects", drawn.Select(entry => Summaries.Handle(entry.Node)), 2_000),
            Visibility = Views.Visibility(canvas.Status, graph),
            lists.More,
        });
    }

    [McpCommand("gh_capture_canvas", Access.Read)]
    private static Fields Drawing(CanvasArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent().RequireIdle().Activated();
        var nodes = Subjects(new Graph(canvas.Read()), arguments.GraphId, arguments.Targets)
            .FindAll(node => node.Content is not Group { Members.Count: 0 });
        var region = nodes.Count > 0
            ? Rect.Around(nodes.Select(node => node.Bounds)).Grown(Margin)
            : throw new CadException(Codes.NotFound, "The canvas is empty.");
        double Zoom(int width, int height)
        {
            var zoom = Math.Min(MaxZoom, Math.Min(width / region.Width, height / region.Height));
            return zoom >= MinZoom
                ? zoom
                : throw CadException.Invalid("These objects are spread too widely for one picture. Give a graph_id or targets.");
        }

        var centre = new Xy(region.Left + (region.Width / 2), region.Top + (region.Height / 2));
        var picture = Fit(
            context, arguments.Width, arguments.Height, (width, height) => canvas.Draw(centre, Zoom(width, height), width, height));
        return Fields.Of(picture, new { ObjectCount = nodes.Count });
    }

    private static List<Node> Subjects(Graph graph, string? graphId, string[]? targets) => targets is { Length: > 0 }
        ? graph.WithMembers(ListArgument.Each("targets", targets, target => graph.Select(target, graphId.OrNull())))
        : [.. string.IsNullOrEmpty(graphId) ? graph.Nodes : graph.SelectGraph(graphId)];

    private static object WhileShown(ICanvas canvas, List<Node> hidden, Func<object> draw)
    {
        try
        {
            hidden.ForEach(node => canvas.SetPreview(node.Id, true));
            return draw();
        }
        finally
        {
            hidden.ForEach(node => canvas.SetPreview(node.Id, false));
        }
    }

    private static object Fit(CommandContext context, int width, int height, Func<int, int, Rendering> draw)
    {
        var fitted = PictureLimits.Fit(width, height, draw, picture => picture.Png.Length);
        context.Images.Add(new(Png, fitted.Picture.Png));
        return new { MimeType = Png, fitted.Width, fitted.Height, fitted.Picture.ViewportName };
    }

    private sealed record PreviewArguments(
        string Viewport = "perspective",
        int Width = 800,
        int Height = 600,
        bool ShowGrid = true,
        bool ShowAxes = true,
        bool ShowCplaneAxes = false,
        string? GraphId = null,
        string[]? Targets = null,
        bool IncludeHidden = false,
        bool Recompute = true,
        bool OpenCanvas = true,
        double PaddingFactor = 1.15);

    private sealed record CanvasArguments(string? GraphId = null, string[]? Targets = null, int Width = 1600, int Height = 1000);
}
