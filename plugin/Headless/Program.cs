using CadBridge.Core;
using CadBridge.LandXmlHost;
using CadBridge.Offline;

namespace CadBridge.Headless;

internal static class Program
{
    private const string Usage = """
        Usage: cadbridge-headless <model.3dm or site.xml>
               cadbridge-headless --mcp [file] [--tools LIST] [--read-only]
               cadbridge-headless --with-shares <install, uninstall or doctor> [options]

        Serves a Rhino file to cadbridge without Rhino, or a LandXML file without Civil 3D.
        A missing file starts an empty one. The file changes only when a client saves it. Stop with Ctrl+C.
        --mcp makes it an AI client's whole command: it serves MCP on stdin and stdout, for both kinds of file.
        --with-shares runs that cadbridge command on a Windows account whose AppData is on a network share.
        """;

    private static int Main(string[] arguments)
    {
        ConsoleText.UseUnicode();
        try
        {
            return arguments switch
            {
                ["--help" or "-h"] => Print(Console.Out, Usage, 0),
                ["--version"] => Print(Console.Out, Bridge.Version, 0),
                ["--mcp", { Length: > 0 } path, .. var rest] when !path.StartsWith('-') => Launch(Path.GetFullPath(path), rest),
                ["--mcp", .. var rest] => Launch(null, rest),
                [LaunchedHost.Flag] => LaunchedHost.Run(HostFor, BridgeOptions.ForThisUser()),
                ["--with-shares", .. var command] when ShareRelay.Serves(command) => ShareRelay.Run(command),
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
        ServeLoop.Run(HostFor(path, options.Home), path, options);
        return 0;
    }

    private static int Launch(string? path, string[] serverArguments)
    {
        (string Host, FileKind Files)[] kinds = [("rhino", RhinoFiles.Kind), ("civil3d", SiteHost.LandXmlFile)];
        return path is null || kinds.Any(kind => kind.Files.IsKindOf(path))
            ? Launcher.Run(kinds, path, serverArguments, BridgeOptions.ForThisUser())
            : throw NeitherKind(path);
    }

    private static CadException NeitherKind(string path) =>
        CadException.Invalid($"\"{path}\" is neither a Rhino model nor a LandXML file. Give one that ends in .3dm or .xml.");

    private static OfflineHost HostFor(string path, string home)
    {
        if (SiteHost.LandXmlFile.IsKindOf(path))
        {
            return new SiteHost(home);
        }

        if (RhinoFiles.Kind.IsKindOf(path))
        {
            VisualCppRuntime.Require();
            return new HeadlessHost(home);
        }

        throw NeitherKind(path);
    }

    private static int Print(TextWriter output, string text, int status)
    {
        output.WriteLine(text);
        return status;
    }
}
