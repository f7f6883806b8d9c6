namespace CadBridge.Canvas;

/// <summary>Starting, opening and saving definitions. None of these closes one.</summary>
internal static class DefinitionCommands
{
    [McpCommand("gh_create_document", Access.Write)]
    private static object Create(CreateArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var existing = grasshopper.Current();
        if ((existing ?? (arguments.NewIfMissing ? grasshopper.Start(context) : null)) is not { } canvas)
        {
            return new { HasDocument = false, Created = false, Message = "No definition is open." };
        }

        if (arguments.MakeActive)
        {
            canvas.Activated();
        }

        if (arguments.OpenCanvas)
        {
            grasshopper.ShowEditor();
        }

        var (graph, status) = (new Graph(canvas.Read()), canvas.Status);
        return new
        {
            HasDocument = true,
            Created = existing is null,
            MadeActive = arguments.MakeActive,
            CanvasOpen = status.EditorVisible,
            FilePath = status.FilePath ?? Views.Unsaved,
            ObjectCount = graph.Nodes.Count,
            Visibility = Views.Visibility(status, graph, counted: true),
            Message = existing is null ? "Started a definition." : "Using the definition that is open.",
        };
    }

    [McpCommand("gh_open_definition", Access.Standalone, Runs = ScriptCommands.Code)]
    private static Fields Open(OpenArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var path = DefinitionPath(arguments.Path, context);
        grasshopper.Current()?.RequireIdle();
        var open = grasshopper.Documents.FirstOrDefault(canvas => SameFile(canvas.Status.FilePath, path));
        var canvas = (open ?? Load(grasshopper, path, arguments.AllowMissing)).Activated();
        var solution = canvas.TrySolve();
        var (nodes, lists) = (canvas.Read(), new Lists(context));
        return Fields.Of(new { FilePath = path, AlreadyOpen = open is not null, canvas.Status.IsModified }, Views.Counts(nodes), new
        {
            SolutionState = Summaries.State(solution),
            Diagnostics = Summaries.Diagnostics(nodes, lists),
            Summary = Summaries.Summary(canvas, nodes, lists),
            lists.More,
        });
    }

    [McpCommand("gh_save_definition", Access.Standalone)]
    private static object Save(SaveArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent().RequireIdle();
        var status = canvas.Status.IsCluster
            ? throw CadException.Invalid("A cluster is open for editing. Ask the user to close it, then save.")
            : canvas.Status;
        var path = DefinitionPath(
            arguments.Path
                ?? status.FilePath
                ?? throw new CadException(Codes.SavePathRequired, "The definition has never been saved. Give a path."),
            context);
        var isOwn = SameFile(status.FilePath, path);
        var backup = Write(canvas, new(path) { Overwrite = arguments.Overwrite || isOwn, FailureCode = Codes.FileError });
        canvas.SetFilePath(path);
        canvas.SetModified(false);
        return new { FilePath = path, Bytes = FilePaths.Target(path).Length, BackupPath = backup };
    }

    // A missing component makes Grasshopper raise a dialog, and saving then drops it from the file.
    private static ICanvas Load(IGrasshopper grasshopper, string path, bool allowMissing)
    {
        if (!File.Exists(path))
        {
            throw new CadException(Codes.NotFound, $"There is no file \"{path}\".");
        }

        var used = grasshopper.TypesIn(path)
            ?? throw new CadException(Codes.FileError, $"\"{path}\" is not a Grasshopper definition, or is damaged.");
        var missing = used
            .ExceptBy(grasshopper.Types().Select(type => type.Id), type => type.Id)
            .Select(type => $"\"{type.Name}\"")
            .ToList();
        return missing.Count == 0 || allowMissing ? grasshopper.Open(path) : throw new CadException(
            Codes.Unsupported,
            $"The definition uses components that are not installed: {Text.Few(missing)}. "
            + "Install them, or set allow_missing and have the user answer Grasshopper's dialog.");
    }

    // Grasshopper chooses its format by the name's ending, which a draft lacks.
    private static string? Write(ICanvas canvas, FileTarget target) => (target with { MakesFolder = true }).Write(draft =>
    {
        using var scratch = new ScratchFolder();
        var written = scratch.PathOf($"definition{Path.GetExtension(target.Path).ToLowerInvariant()}");
        canvas.WriteTo(written);
        ScratchFolder.Deliver(written, draft);
    });

    private static string DefinitionPath(string path, CommandContext context) =>
        Path.GetExtension(path).Is(".gh") || Path.GetExtension(path).Is(".ghx")
            ? context.Policy.RequirePath(path)
            : throw CadException.Invalid($"\"{Names.Shorten(path)}\" must end in .gh or .ghx.");

    private static bool SameFile(string? first, string second) =>
        first is not null && FilePaths.AreSame(Path.GetFullPath(first), second);

    private sealed record CreateArguments(bool NewIfMissing = true, bool MakeActive = true, bool OpenCanvas = true);

    private sealed record OpenArguments(string Path, bool AllowMissing = false);

    private sealed record SaveArguments(string? Path = null, bool Overwrite = false);
}
