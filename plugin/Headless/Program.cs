using System.Runtime.InteropServices;
using CadBridge.Core;
using CadBridge.Modeling;

namespace CadBridge.Headless;

internal static class Program
{
    private const string Usage = """
        Usage: cadbridge-headless <model.3dm>

        Serves a Rhino file to cadbridge without Rhino. A missing file starts an empty model.
        The file changes only when a client calls save_document. Stop with Ctrl+C.
        """;

    private static readonly PosixSignal[] StopSignals = [PosixSignal.SIGINT, PosixSignal.SIGTERM, PosixSignal.SIGHUP, PosixSignal.SIGQUIT];

    private static readonly TimeSpan PauseForWarmUp = TimeSpan.FromSeconds(1);
    private static readonly TimeSpan PatternTimeout = TimeSpan.FromSeconds(10);

    private static int Main(string[] arguments)
    {
        try
        {
            return arguments switch
            {
                ["--help" or "-h"] => Print(Console.Out, Usage, 0),
                ["--version"] => Print(Console.Out, Bridge.Version, 0),
                [{ Length: > 0 } path] when !path.StartsWith('-') => Serve(Path.GetFullPath(path)),
                _ => Print(Console.Error, Usage, 2),
            };
        }
        catch (Exception error) when (error is CadException or IOException or UnauthorizedAccessException)
        {
            return Print(Console.Error, $"cadbridge-headless: {error.Message}", 1);
        }
    }

    private static int Serve(string path)
    {
        // Nothing else can stop a script's regular expression. In a CAD program this would reach other plugins too.
        AppContext.SetData("REGEX_DEFAULT_MATCH_TIMEOUT", PatternTimeout);
        var options = BridgeOptions.ForThisUser();
        var host = new HeadlessHost(path);
        var recovery = new Recovery(host, Path.Combine(options.Home, "recovery"), Console.Error);
        using var stopping = new ManualResetEventSlim();
        using var stopped = new ManualResetEventSlim();
        var handlers = StopSignals.Select(signal => PosixSignalRegistration.Create(signal, context =>
        {
            context.Cancel = true;
            stopping.Set();

            // Windows ends a process whose console has closed as soon as this handler returns.
            stopped.Wait();
        })).ToList();

        using (var bridge = new Bridge(host, options))
        {
            bridge.Start();
            Console.WriteLine(
                FormattableString.Invariant($"cadbridge-headless {Bridge.Version} is listening on 127.0.0.1:{bridge.Port} with {path}"));
            recovery.ReportEarlierCopy();
            _ = ScriptEngine.Of(ModelScripts.Profile).WarmUpInPauses(() => host.Thread.IdleFor > PauseForWarmUp);
            recovery.RefreshUntil(stopping.WaitHandle);
        }

        var status = recovery.KeepUnsavedWork() ? 0 : 1;
        stopped.Set();
        GC.KeepAlive(handlers);
        return status;
    }

    private static int Print(TextWriter output, string text, int status)
    {
        output.WriteLine(text);
        return status;
    }
}
