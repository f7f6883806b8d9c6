using System.Text;
using Rhino;
using Rhino.Runtime;

namespace CadBridge.Live;

internal static class PythonEngines
{
    /// <summary>Runs a program on the UI thread, and returns what it printed other than to the command line.</summary>
    public static string Run(PythonEngine engine, RhinoDoc doc, string program) => engine switch
    {
        PythonEngine.Python3 => RhinoCode.Run(program),
        PythonEngine.ScriptEditor => RunInScriptEditor(doc, program),
        _ => RunInIronPython(doc, program),
    };

    private static string RunInScriptEditor(RhinoDoc doc, string program)
    {
        var folder = Directory.CreateTempSubdirectory("cadbridge-");
        try
        {
            var path = Path.Combine(folder.FullName, "script.py");
            File.WriteAllText(path, program);
            RhinoApp.RunScript(doc.RuntimeSerialNumber, $"_-ScriptEditor _Run \"{path}\"", echo: false);
            return "";
        }
        finally
        {
            folder.Delete(recursive: true);
        }
    }

    private static string RunInIronPython(RhinoDoc doc, string program)
    {
        var python = PythonScript.Create()
            ?? throw new CadException(
                Codes.Unsupported, "This Rhino has no Python: its scripting plugins are disabled. Use rhino_execute.");
        var printed = new StringBuilder();
        python.SetupScriptContext(doc);
        python.Output = text => printed.Append(text);
        python.ExecuteScript(program);
        return printed.ToString();
    }
}
