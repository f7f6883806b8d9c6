namespace CadBridge.Civil3D;

/// <summary>The options of the CADBRIDGE command.</summary>
/// <param name="createBridge">Tried again at each start until it succeeds.</param>
public sealed class OperatorConsole(Func<Bridge> createBridge, ModalRoute route, StartReport report) : IDisposable
{
    private Bridge? bridge;
    private string? startFailure;

    /// <summary>Whether the plugin that first used the C3DMCP command names is among the loaded assemblies.</summary>
    public static bool AliasesAreTaken(IEnumerable<string?> assemblyNames) =>
        assemblyNames.Contains("Civil3dMcpPlugin", StringComparer.OrdinalIgnoreCase);

    /// <summary>Carries out Status, Start, Stop or Reset, and gives the line to print. Never throws into the host.</summary>
    public string Run(string option)
    {
        switch (option)
        {
            case "Start":
                Start();
                break;
            case "Stop":
                bridge?.Stop();
                startFailure = null;
                break;
            case "Reset":
                return route.Reset();
        }

        return startFailure ?? bridge?.Status() ?? $"cadbridge {Bridge.Version} is stopped.";
    }

    public void Dispose() => bridge?.Dispose();

    private void Start()
    {
        var failure = report.Attempt(() => (bridge ??= createBridge()).Start());
        startFailure = failure is null ? null : $"cadbridge could not start: {failure.Message}";
    }
}
