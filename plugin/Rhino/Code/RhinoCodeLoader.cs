using Rhino.PlugIns;

namespace CadBridge.Live;

internal sealed class RhinoCodeLoader(UiGate gate) : IPythonLoader
{
    private static readonly Guid ScriptingPlugIn = new("c9cba87a-23ce-4f15-a918-97645c05cde7");

    public async Task<PythonEngine> LoadAsync()
    {
        var engine = PythonEngine.Python2;
        var job = new MainThreadJob("start Python", Access.Read, () =>
        {
            if (PlugIn.LoadPlugIn(ScriptingPlugIn))
            {
                engine = RhinoCode.TryStart() ? PythonEngine.Python3 : PythonEngine.ScriptEditor;
            }
        });
        await gate.RunAsync(job);
        await job.Finished;
        return engine;
    }

    public bool IsReady() => RhinoCode.IsReady();
}
