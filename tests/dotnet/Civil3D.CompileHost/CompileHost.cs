namespace CadBridge.Civil3D;

/// <summary>The Civil 3D plugin's script profile with no drawing: scripts compile and the API can be looked up, but nothing runs.</summary>
internal sealed class CompileHost(string apiDirectory) : ICadHost, IMainThread
{
    private readonly ScriptProfile profile = CivilProfile.Instance with { ApiDirectory = apiDirectory };

    public HostKind Kind { get; } = new("civil3d", CopiesShareFingerprint: true);

    public string Product => "Civil 3D script compiler, without Civil 3D";

    public IMainThread MainThread => this;

    public DocumentIdentity? ActiveDocument => null;

    public string? BlockedBy => null;

    public IHostDocument? OpenActiveDocument() => null;

    public object? GetService(Type serviceType) => serviceType == typeof(ScriptProfile) ? profile : null;

    public Task RunAsync(MainThreadJob job) => Task.Run(job.TryRun);
}
