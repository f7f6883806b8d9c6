using System.Diagnostics;
using Rhino;
using Rhino.Commands;

namespace CadBridge.Live;

/// <summary>Records Rhino's command line while code runs, and cancels a prompt that nobody answers.</summary>
internal static class CommandLine
{
    private static readonly TimeSpan Tick = TimeSpan.FromMilliseconds(200);

    public static Transcript Record(RhinoDoc doc, UiGate gate, TimeSpan patience, Action work, CancellationToken cancellation)
    {
        List<(string, CommandEnding)> commands = [];
        void Ended(object? sender, CommandEventArgs command) => commands.Add((command.CommandEnglishName, EndingOf(command.CommandResult)));

        var watchdog = new PromptWatchdog(patience);
        var clock = Stopwatch.StartNew();
        var capturing = RhinoApp.CommandWindowCaptureEnabled;
        RhinoApp.CommandWindowCaptureEnabled = true;
        var earlier = RhinoApp.CapturedCommandWindowStrings(clearBuffer: false)?.Length ?? 0;
        Rhino.Commands.Command.EndCommand += Ended;

        // Rhino runs posted actions while it waits at a prompt. The clock stops on the UI thread, so a late tick does nothing.
        _ = Task.Run(WatchAsync, CancellationToken.None);
        try
        {
            work();

            // The switch is shared, so text that another plugin is collecting stays in the buffer.
            var output = string.Concat((RhinoApp.CapturedCommandWindowStrings(clearBuffer: !capturing) ?? []).Skip(earlier));
            return new(output, commands, watchdog.StalledAt);
        }
        finally
        {
            clock.Stop();
            Rhino.Commands.Command.EndCommand -= Ended;
            RhinoApp.CommandWindowCaptureEnabled = capturing;
        }

        async Task WatchAsync()
        {
            do
            {
                await Task.Delay(Tick, CancellationToken.None);
            }
            while (await gate.PostAsync(Check));
        }

        bool Check()
        {
            if (!clock.IsRunning)
            {
                return false;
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

            return true;
        }
    }

    private static CommandEnding EndingOf(Result result) => result switch
    {
        Result.Success => CommandEnding.Succeeded,
        Result.Nothing => CommandEnding.DidNothing,
        Result.Failure or Result.UnknownCommand => CommandEnding.Failed,
        _ => CommandEnding.Cancelled,
    };
}
