namespace CadBridge.Live;

public enum PythonEngine
{
    /// <summary>Python 3 through Rhino.Runtime.Code.</summary>
    Python3,

    /// <summary>Python 3 through the ScriptEditor command, where that assembly is not as we expect.</summary>
    ScriptEditor,

    /// <summary>IronPython 2.7, where Rhino has no Python 3.</summary>
    Python2,
}

public interface IPythonLoader
{
    /// <summary>Loads Rhino's scripting plugin on the UI thread, and says which engine that gives.</summary>
    Task<PythonEngine> LoadAsync();

    /// <summary>Whether Python 3 can run. It may block, so it is never called on the UI thread.</summary>
    bool IsReady();
}

/// <summary>Starts Python once, on first use. The first start on a machine outlasts a call, so it carries on between calls.</summary>
/// <param name="pause">The wait between two checks.</param>
public sealed class PythonStartup(IPythonLoader loader, TimeSpan callPatience, Func<Task> pause)
{
    public const int Checks = 720;

    private readonly object gate = new();
    private Task<PythonEngine>? start;

    public PythonStartup(IPythonLoader loader)
        : this(loader, TimeSpan.FromSeconds(30), () => Task.Delay(250))
    {
    }

    public async Task<PythonEngine> EngineAsync(CancellationToken cancellation)
    {
        Task<PythonEngine> starting;
        lock (gate)
        {
            starting = start = start is { IsFaulted: false } ? start : Task.Run(StartAsync, CancellationToken.None);
        }

        try
        {
            return await starting.WaitAsync(callPatience, cancellation);
        }
        catch (TimeoutException)
        {
            throw new CadException(
                Codes.Busy, "Rhino is still starting Python 3, which takes up to three minutes the first time. Call again.");
        }
    }

    private async Task<PythonEngine> StartAsync()
    {
        var engine = await loader.LoadAsync();
        for (var check = 1; engine == PythonEngine.Python3 && !loader.IsReady(); check++)
        {
            if (check == Checks)
            {
                throw new CadException(
                    Codes.Unsupported,
                    "Python 3 did not start. Ask the user to run ScriptEditor once, or begin the script with \"#! python 2\".");
            }

            await pause();
        }

        return engine;
    }
}
