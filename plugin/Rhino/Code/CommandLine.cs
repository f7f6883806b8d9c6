using System.Diagnostics;
using Eto.Forms;
using Rhino;
using Rhino.Commands;

namespace CadBridge.Live;

/// <summary>Records Rhino's command line while code runs, and cancels a prompt that nobody answers.</summary>
internal static class CommandLine
{
    private const double TickSeconds = 0.2;

    /// <summary>Runs one command to its end, from outside any other.</summary>
    public static CommandEnding Execute(RhinoDoc doc, string englishName) => EndingOf(RhinoApp.ExecuteCommand(doc, "_" + englishName));

    public static Transcript Record(RhinoDoc doc, TimeSpan patience, Action work, CancellationToken cancellation)
    {
        List<(string, CommandEnding)> commands = [];
        void Ended(object? sender, CommandEventArgs command) => commands.Add((command.CommandEnglishName, EndingOf(command.CommandResult)));

        var watchdog = new PromptWatchdog(patience);
        var clock = Stopwatch.StartNew();

        // At a prompt Rhino raises no Idle, but this timer goes on ticking, on the UI thread.
        using var timer = new UITimer((_, _) => Check()) { Interval = TickSeconds };
        var capturing = RhinoApp.CommandWindowCaptureEnabled;
        RhinoApp.CommandWindowCaptureEnabled = true;
        var earlier = RhinoApp.CapturedCommandWindowStrings(clearBuffer: false)?.Length ?? 0;
        Rhino.Commands.Command.EndCommand += Ended;
        try
        {
            timer.Start();
            work();

            // The switch is shared, so text that another plugin is collecting stays in the buffer.
            var output = string.Concat((RhinoApp.CapturedCommandWindowStrings(clearBuffer: !capturing) ?? []).Skip(earlier));
            return new(output, commands, watchdog.StalledAt);
        }
        finally
        {
            timer.Stop();
            clock.Stop();
            Rhino.Commands.Command.EndCommand -= Ended;
            RhinoApp.CommandWindowCaptureEnabled = capturing;
        }

        void Check()
        {
            // A tick that was queued before the timer stopped would meet the user's own prompt.
            if (!clock.IsRunning)
            {
                return;
            }

            // The user cannot pick in views that do not redraw.
            var prompt = RhinoUiThread.OpenPrompt(doc);
            if (prompt is not null && !doc.Views.RedrawEnabled)
            {
                doc.Views.EnableRedraw(true, redrawDocument: true, redrawLayers: true);
            }

            if (watchdog.ShouldCancel(clock.Elapsed, prompt, cancellation.IsCancellationRequested))
            {
                RhinoApp.SendKeystrokes("!", appendReturn: true);
            }
        }
    }

    private static CommandEnding EndingOf(Result result) => result switch
    {
        Result.Success => CommandEnding.Succeeded,
        Result.Nothing => CommandEnding.DidNothing,
        Result.Failure => CommandEnding.Failed,
        Result.UnknownCommand => CommandEnding.Unknown,
        _ => CommandEnding.Cancelled,
    };
}
