using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>The life of a host that a <see cref="Launcher"/> has started, and that only its server can find.</summary>
public static class LaunchedHost
{
    public const string Flag = "--launched";

    /// <param name="hostFor">Makes the host for a file and a home folder.</param>
    public static int Run(Func<string, string, OfflineHost> hostFor, BridgeOptions options)
    {
        var input = new StreamReader(Console.OpenStandardInput());
        var output = Console.OpenStandardOutput();
        var assignment = Lines.Read<Assignment>(input) ?? throw CadException.Invalid($"{Flag} is for the program's own use. Try --help.");
        try
        {
            var host = hostFor(assignment.Path, options.Home);
            host.DocumentMoved += document => Tell(output, new(Document: document));
            ServeLoop.Run(
                host,
                assignment.Path,
                options with { InstanceId = assignment.InstanceId, Restarts = assignment.Restarts, Publishes = false },
                assignment.Predecessor,
                (bridge, stop) =>
                {
                    Tell(output, new(Listening: bridge.Endpoint));
                    new Thread(() => StopAtEnd(input, stop)) { IsBackground = true }.Start();
                });
            return 0;
        }
        catch (CadException error)
        {
            Tell(output, new(Failure: error.Message));
            return 1;
        }
    }

    private static void StopAtEnd(TextReader input, Action stop)
    {
        input.ReadToEnd();
        stop();
    }

    private static void Tell(Stream launcher, Report report)
    {
        try
        {
            lock (launcher)
            {
                Lines.Write(launcher, report);
            }
        }
        catch (IOException)
        {
            // The launcher has gone, and so this host is about to stop. A save that is under way must still end.
        }
    }
}
