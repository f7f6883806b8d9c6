using CadBridge.Core;
using CadBridge.Offline;

namespace CadBridge.Headless;

internal static class Program
{
    private const string Usage = """
        Usage: cadbridge-headless <model.3dm>

        Serves a Rhino file to cadbridge without Rhino. A missing file starts an empty model.
        The file changes only when a client calls save_document. Stop with Ctrl+C.
        """;

    private static int Main(string[] arguments)
    {
        try
        {
            return arguments switch
            {
                ["--help" or "-h"] => Print(Console.Out, Usage, 0),
                ["--version"] => Print(Console.Out, Bridge.Version, 0),
                [{ Length: > 0 } path] when !path.StartsWith('-') => Serve(Path.GetFullPath(path)),
                _ => Print(Console.Error, Usage, 2),
            };
        }
        catch (Exception error) when (error is CadException or IOException or UnauthorizedAccessException)
        {
            return Print(Console.Error, $"cadbridge-headless: {error.Message}", 1);
        }
    }

    private static int Serve(string path)
    {
        var options = BridgeOptions.ForThisUser();
        ServeLoop.Run(new HeadlessHost(options.Home), path, options);
        return 0;
    }

    private static int Print(TextWriter output, string text, int status)
    {
        output.WriteLine(text);
        return status;
    }
}
