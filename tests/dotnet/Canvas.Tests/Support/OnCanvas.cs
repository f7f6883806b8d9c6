namespace CadBridge.Canvas.Tests;

/// <summary>Gives each test a session of its own.</summary>
public abstract class OnCanvas : IDisposable
{
    protected Session Gh { get; } = new();

    public void Dispose()
    {
        Gh.Dispose();
        GC.SuppressFinalize(this);
    }

    protected void Add(string alias, string type, string fields = "") =>
        Gh.Mutate($"{{'op':'create','alias':'{alias}','component_name':'{type}'{fields}}}", ",'graph_id':'sum'");
}
