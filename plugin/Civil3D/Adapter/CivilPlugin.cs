using System.Runtime.CompilerServices;
using Autodesk.AutoCAD.EditorInput;
using Autodesk.AutoCAD.Runtime;
using CadBridge.Civil3D;
using CadBridge.Civil3DAliases;
using Application = Autodesk.AutoCAD.ApplicationServices.Core.Application;

[assembly: ExtensionApplication(typeof(CivilPlugin))]
[assembly: CommandClass(typeof(CivilPlugin))]

namespace CadBridge.Civil3D;

/// <summary>What AutoCAD calls: load, unload and the commands.</summary>
public sealed class CivilPlugin : IExtensionApplication
{
    private const string Group = "CADBRIDGE";

    // UsePickSet and Redraw keep the user's selection, and NoHistory keeps Enter from repeating the command.
    private const CommandFlags Carrier = CommandFlags.Modal | CommandFlags.NoHistory | CommandFlags.UsePickSet | CommandFlags.Redraw;

    private static readonly ModalRoute Route = new(Native.WakeMessageLoop);
    private static readonly HostEvents Events = new(Route);
    private static readonly StartReport Report = StartReport.ForThisUser("civil3d");
    private static readonly OperatorConsole Operator = new(CreateBridge, Route, Report);

    [CommandMethod(Group, "CADBRIDGE", CommandFlags.NoUndoMarker)]
    public static void Manage()
    {
        var options = new PromptKeywordOptions("\ncadbridge [Status/stArt/stOp/Reset]", "Status Start Stop Reset") { AllowNone = true };
        options.Keywords.Default = "Status";
        var answer = Application.DocumentManager.MdiActiveDocument.Editor.GetKeywords(options);
        if (answer.Status is PromptStatus.OK or PromptStatus.None)
        {
            Run(answer.StringResult);
        }
    }

    [CommandMethod(Group, ModalRoute.WriteCommand, Carrier)]
    public static void CarryWrite() => Carry(ModalRoute.WriteCommand);

    [CommandMethod(Group, ModalRoute.ReadCommand, Carrier | CommandFlags.NoUndoMarker)]
    public static void CarryRead() => Carry(ModalRoute.ReadCommand);

    public void Initialize()
    {
        // Without the events no call could reach the drawing, so nothing would be gained by listening.
        if (Report.Attempt(Events.Subscribe) is null)
        {
            Application.Idle += OnFirstIdle;
            Operator.Run("Start");
        }
    }

    public void Terminate() => Operator.Dispose();

    private static Bridge CreateBridge()
    {
        var settings = CivilSettings.Read(BridgeOptions.ForThisUser(), Environment.GetEnvironmentVariable);
        return new Bridge(new CivilHost(Route, Events, settings.WatchEdits), settings.Options);
    }

    private static void Run(string option) => Print(Operator.Run(option));

    private static void Print(string line) => Application.DocumentManager.MdiActiveDocument?.Editor.WriteMessage($"\n{line}\n");

    private static void Carry(string command)
    {
        var answer = Application.DocumentManager.MdiActiveDocument.Editor.GetString("\ncadbridge call");
        Route.OnCommand(
            command, answer.Status == PromptStatus.OK ? answer.StringResult : null, Application.DocumentManager.MdiActiveDocument);
    }

    // By the first Idle the autoloader has loaded every other bundle, and the command line can be written to.
    private static void OnFirstIdle(object? sender, EventArgs arguments)
    {
        Application.Idle -= OnFirstIdle;
        Run("Status");
        try
        {
            if (!OperatorConsole.AliasesAreTaken(AppDomain.CurrentDomain.GetAssemblies().Select(assembly => assembly.GetName().Name)))
            {
                LoadAliases();
            }
        }
        catch (IOException error)
        {
            Print($"The C3DMCP commands are not available: {error.Message}");
        }
    }

    // Compiling this method is what loads the assembly, so it must not be folded into its caller.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void LoadAliases() => AliasCommands.Run = Run;
}
