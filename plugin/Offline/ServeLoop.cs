using System.Runtime.InteropServices;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>The life of a headless process, from opening its file to the signal that stops it.</summary>
public static class ServeLoop
{
    internal static readonly PosixSignal[] StopSignals = [PosixSignal.SIGINT, PosixSignal.SIGTERM, PosixSignal.SIGHUP, PosixSignal.SIGQUIT];

    private static readonly TimeSpan PauseForWarmUp = TimeSpan.FromSeconds(1);
    private static readonly TimeSpan PatternTimeout = TimeSpan.FromSeconds(10);
    private static readonly TimeSpan PatienceWithWrite = TimeSpan.FromSeconds(20);

    /// <summary>Serves a file until the process is told to stop. Throws a <see cref="CadException"/> if it cannot be opened.</summary>
    public static void Run(OfflineHost host, string path, BridgeOptions options) => Run(host, path, options, null, (bridge, _) =>
        Console.WriteLine(
            FormattableString.Invariant($"cadbridge-headless {Bridge.Version} is listening on 127.0.0.1:{bridge.Port} with {path}")));

    /// <param name="predecessor">The document of a host that has died, to carry on with.</param>
    /// <param name="onListening">Gets the bridge, and a further way to stop.</param>
    internal static void Run(
        OfflineHost host, string path, BridgeOptions options, OpenDocument? predecessor, Action<Bridge, Action> onListening)
    {
        // Nothing else can stop a script's regular expression. In a CAD program this would reach other plugins too.
        AppContext.SetData("REGEX_DEFAULT_MATCH_TIMEOUT", PatternTimeout);
        Open(host, path, predecessor);
        using var stopping = new ManualResetEventSlim();
        using var stopped = new ManualResetEventSlim();
        var handlers = StopSignals.Select(signal => PosixSignalRegistration.Create(signal, context =>
        {
            context.Cancel = true;
            stopping.Set();

            // Windows ends a process whose console has closed as soon as this handler returns.
            stopped.Wait();
        })).ToList();

        using (host)
        {
            ServeUntil(stopping, host, path, options with { ClosingTimeout = PatienceWithWrite }, onListening);
        }

        if (host.OpenActiveDocument() is { HasUnsavedChanges: true } unsaved)
        {
            Console.Error.WriteLine(
                $"There were unsaved changes, and they are kept. To restore them, serve {unsaved.FilePath} again "
                + "and call open_document with recover: true.");
        }

        stopped.Set();
        GC.KeepAlive(handlers);
    }

    private static void Open(OfflineHost host, string path, OpenDocument? predecessor)
    {
        try
        {
            if (predecessor is null)
            {
                host.Open(path);
            }
            else
            {
                host.CarryOn(predecessor);
            }
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw DocumentFiles.Unreadable(path, error);
        }
    }

    private static void ServeUntil(
        ManualResetEventSlim stopping, OfflineHost host, string path, BridgeOptions options, Action<Bridge, Action> onListening)
    {
        using var bridge = new Bridge(host, options);
        bridge.Start();
        onListening(bridge, stopping.Set);
        ReportEarlierWork(host, path);
        if (host.GetService(typeof(ScriptProfile)) is ScriptProfile profile)
        {
            _ = ScriptEngine.Of(profile).WarmUpInPauses(() => host.Thread.IdleFor > PauseForWarmUp);
        }

        stopping.Wait();
    }

    private static void ReportEarlierWork(OfflineHost host, string path)
    {
        if (host.Recoverable is { } work)
        {
            Console.Error.WriteLine(work.Note);
        }

        // Version 0.1.0 left whole models, which tell their origin only by their names.
        var folder = new DirectoryInfo(host.RecoveryFolder);
        var copies = folder.Exists ? folder.GetFiles($"{Path.GetFileNameWithoutExtension(path)}.*{host.FileKind.Extension}") : [];
        if (copies.MaxBy(file => file.LastWriteTimeUtc) is { } newest && newest.LastWriteTimeUtc > File.GetLastWriteTimeUtc(path))
        {
            Console.Error.WriteLine($"A model of this name had unsaved changes. They are in {newest.FullName}");
        }
    }
}
