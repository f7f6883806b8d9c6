using System.Diagnostics;
using System.Runtime.InteropServices;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>
/// An MCP client's command. It runs the cadbridge executable on the client's own streams, and starts hosts for it, which that
/// executable may not do itself. src/bridge/launched_hosts.ts is the other end.
/// </summary>
public static class Launcher
{
    /// <param name="kinds">The kind of file of each host, by the host's name.</param>
    /// <returns>The executable's exit code.</returns>
    public static int Run(IReadOnlyList<(string Host, FileKind Files)> kinds, string? file, string[] serverArguments, BridgeOptions options)
    {
        var hostOfFile = file is null ? null : kinds.First(kind => kind.Files.IsKindOf(file)).Host;
        var keepers = kinds.ToDictionary(
            kind => kind.Host, kind => new HostKeeper(kind.Files, kind.Host == hostOfFile ? file : null, options.Home));
        using var questions = new QuestionListener(
            new(kinds[0].Host, CopiesShareFingerprint: false),
            options,
            "startHost",
            async question => await keepers[question.GetProperty("host").GetString()!].EndpointAsync());

        // A client's template leaves an empty word where no file was chosen.
        var words = serverArguments.Where(word => word.Length > 0);
        using var server = CadBridgeExecutable.Start(new(CadBridgeExecutable.Path, ["serve", .. words])
        {
            Environment = { ["CADBRIDGE_LAUNCHER"] = FormattableString.Invariant($"{questions.Port}:{questions.Token}:{hostOfFile}") },
        });
        var handlers = ServeLoop.StopSignals.Select(signal => PosixSignalRegistration.Create(signal, _ => server.Kill())).ToList();
        try
        {
            AwaitEnd(server, hostOfFile is null ? Task.CompletedTask : keepers[hostOfFile].EndpointAsync());
            return server.ExitCode;
        }
        finally
        {
            server.Kill();
            Task.WaitAll([.. keepers.Values.Select(keeper => keeper.StopAsync())]);
            handlers.ForEach(handler => handler.Dispose());
        }
    }

    // With a file that cannot be opened it throws, since the client's edits would otherwise go to an empty document.
    private static void AwaitEnd(Process server, Task opening)
    {
        if (Task.WaitAny(server.WaitForExitAsync(), opening) == 1)
        {
            opening.GetAwaiter().GetResult();
        }

        server.WaitForExit();
    }
}
