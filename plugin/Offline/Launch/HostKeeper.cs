using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>Keeps one kind of host running: starts it when it is first asked for, and again if it has died.</summary>
/// <param name="file">The file to open first. Without one, the host starts on an untitled document.</param>
internal sealed class HostKeeper(FileKind kind, string? file, string home)
{
    private readonly object gate = new();
    private Task<HostProcess>? starting;
    private HostProcess? newest;
    private bool isStopped;

    public async Task<EndpointRecord> EndpointAsync()
    {
        Task<HostProcess> host;
        lock (gate)
        {
            if (starting is null or { IsCompleted: true, IsCompletedSuccessfully: false })
            {
                starting = StartAsync([Fresh(starting is null ? file : null)]);
            }
            else if (starting is { IsCompletedSuccessfully: true, Result: { Ended.IsCompleted: true } dead })
            {
                starting = StartAsync(SuccessorsOf(dead));
            }

            host = starting;
        }

        return await (await host).Listening;
    }

    public Task StopAsync()
    {
        lock (gate)
        {
            isStopped = true;
            newest?.Dispose();
            return newest?.Ended ?? Task.CompletedTask;
        }
    }

    /// <summary>
    /// First the same instance with all its edits. Failing that, its file or an empty document as a new instance, to which
    /// the server lets no write through until the caller has seen it.
    /// </summary>
    private Assignment[] SuccessorsOf(HostProcess dead)
    {
        dead.Dispose();
        var document = dead.Document!;
        return
        [
            dead.Assignment with { Path = document.Path, Restarts = dead.Assignment.Restarts + 1, Predecessor = document },
            Fresh(document.Path),
            Fresh(null),
        ];
    }

    private Assignment Fresh(string? path) => new(path ?? UntitledPath(), Guid.NewGuid().ToString("N"));

    // The same name each time, until it is saved, so that unsaved work from an earlier session is offered again.
    private string UntitledPath()
    {
        var folder = Path.GetFullPath(Path.Combine(home, "documents"));
        try
        {
            PrivateFile.CreateFolder(folder);
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            // Only a host that is given this path needs the folder, and it says that it is missing.
        }

        return Enumerable.Range(1, int.MaxValue)
            .Select(number => Path.Combine(folder, FormattableString.Invariant($"untitled-{number}{kind.Extension}")))
            .First(path => !File.Exists(path));
    }

    private async Task<HostProcess> StartAsync(Assignment[] choices)
    {
        HostProcess host;
        lock (gate)
        {
            newest = host = isStopped ? throw new OperationCanceledException() : new(choices[0]);
        }

        try
        {
            await host.Listening;
            return host;
        }
        catch (CadException error) when (choices.Length > 1)
        {
            await Console.Error.WriteLineAsync($"cadbridge-headless: {error.Message}");
            return await StartAsync(choices[1..]);
        }
    }
}
