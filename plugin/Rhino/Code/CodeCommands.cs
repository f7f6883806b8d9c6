using CadBridge.Modeling;
using Rhino;

namespace CadBridge.Live;

internal static class CodeCommands
{
    [McpCommand("run_command", Access.Write, Runs = CodeKinds.Macro)]
    private static Plan RunCommand(MacroArguments arguments)
    {
        var macro = new Macro(arguments.Command);
        return new(Access.Write, context =>
        {
            // The form that takes a document runs a menu script, which is not known to finish inside a command.
            var accepted = false;
            var (transcript, made) = Observe(context, macro.Patience, () => accepted = RhinoApp.RunScript(macro.Text, arguments.Echo));
            Macro.RequireSuccess(transcript, accepted);
            return new
            {
                Success = true,
                Command = Names.Shorten(macro.Text, 1_000),
                Output = Transcript.Bounded(transcript.Output),
                ResultIds = made.Items,
                Count = made.Total,
                made.Cursor,
            };
        });
    }

    // Planning runs off the UI thread, which must stay free while Python starts.
    [McpCommand("execute_rhinoscript_python_code", Access.Write, Runs = CodeKinds.Python)]
    private static Plan RunPython(PythonArguments arguments, PythonStartup startup, CommandContext planning)
    {
        var program = new PythonProgram(arguments.Code);
        var engine = program.WantsPython2 ? PythonEngine.Python2 : startup.EngineAsync(planning.Cancellation).GetAwaiter().GetResult();
        var version = engine == PythonEngine.Python2 ? 2 : 3;
        return new(Access.Write, context =>
        {
            var doc = context.Get<RhinoDoc>();
            var printed = "";
            var (transcript, made) = Observe(
                context,
                PromptWatchdog.ForUser,
                () => printed = PythonEngines.Run(engine, doc, program.Driver(version, doc.RuntimeSerialNumber)));
            var output = program.Output(printed, transcript, version);
            return new
            {
                Success = true,
                Output = output,
                PythonVersion = version,
                ResultIds = made.Items,
                Count = made.Total,
                made.Cursor,
            };
        });
    }

    [McpCommand("get_commands", Access.Read)]
    private static object GetCommands(ListArguments arguments, CommandContext context)
    {
        var names = Rhino.Commands.Command.GetCommandNames(english: true, arguments.LoadedOnly)
            .Where(name => name.Contains(arguments.Filter, StringComparison.OrdinalIgnoreCase))
            .Distinct()
            .Order(StringComparer.OrdinalIgnoreCase);
        var page = context.PageOf(names);
        return new { Count = page.Total, Commands = page.Items, page.Cursor };
    }

    private static (Transcript Transcript, Page Made) Observe(CommandContext context, TimeSpan patience, Action work)
    {
        var (doc, model) = (context.Get<RhinoDoc>(), context.Get<LiveModel>());
        using var watch = new DocumentWatch(doc, model, new ObjectChanges(model));
        var transcript = CommandLine.Record(doc, patience, work, context.Cancellation);
        return (transcript, context.PageIds(watch.NewIds));
    }

    private sealed record MacroArguments(string Command, bool Echo = false);

    private sealed record PythonArguments(string Code);

    private sealed record ListArguments(string Filter = "", bool LoadedOnly = true);
}
