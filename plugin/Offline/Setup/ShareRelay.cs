using System.Diagnostics;
using System.Text;
using System.Text.Json;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>
/// Runs the cadbridge executable of this package, and works the files on network shares for it, which its runtime refuses to do.
/// Only install, uninstall and doctor ask. src/cli/install/share_relay.ts is the other end.
/// </summary>
public static class ShareRelay
{
    private const char RequestMark = '\u001e';
    private const int ReadOnlyMode = 0b100_100_100, WritableMode = 0b110_110_110;

    private static readonly JsonSerializerOptions Json = new(JsonSerializerDefaults.Web);

    public static bool Serves(IEnumerable<string> arguments) => arguments.Any(word => word is "install" or "uninstall" or "doctor");

    /// <summary>Returns the executable's exit code.</summary>
    public static int Run(IEnumerable<string> arguments)
    {
        using var program = Start(arguments);
        while (program.StandardError.ReadLine() is { } line)
        {
            if (line.StartsWith(RequestMark))
            {
                var request = JsonSerializer.Deserialize<Request>(line.AsSpan(1), Json)!;
                program.StandardInput.WriteLine(JsonSerializer.Serialize(Answer(request), Json));
            }
            else
            {
                Console.Error.WriteLine(line);
            }
        }

        program.WaitForExit();
        return program.ExitCode;
    }

    private static Process Start(IEnumerable<string> arguments) => CadBridgeExecutable.Start(new(CadBridgeExecutable.Path, arguments)
    {
        RedirectStandardInput = true,
        RedirectStandardError = true,
        StandardErrorEncoding = Encoding.UTF8,
        Environment = { ["CADBRIDGE_SHARE_RELAY"] = "1" },
    });

    private static object Answer(Request request)
    {
        try
        {
            return new { Result = Perform(request) };
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            var kind = error switch
            {
                FileNotFoundException or DirectoryNotFoundException => "missing",
                IOException failure when FileLocks.IsSharingViolation(failure) => "inUse",
                UnauthorizedAccessException => "denied",
                _ => "other",
            };
            return new { Error = new { Kind = kind, Message = error.Message.TrimEnd('.') } };
        }
    }

    private static object? Perform(Request request)
    {
        var path = request.Path;
        switch (request.Operation)
        {
            case "stat":
                var attributes = File.GetAttributes(Followed(path));
                var mode = attributes.HasFlag(FileAttributes.ReadOnly) ? ReadOnlyMode : WritableMode;
                return new { IsDirectory = attributes.HasFlag(FileAttributes.Directory), Mode = mode };
            case "isLink":
                return new FileInfo(path).LinkTarget is not null;
            case "realPath":
                return Followed(path);
            case "list":
                return Directory.GetFileSystemEntries(path).Select(Path.GetFileName);
            case "read":
                return Read(path);
            case "write":
                Write(path, request.Data!);
                return null;
            case "tryWriting":
                File.OpenHandle(path, FileMode.Open, FileAccess.Write, FileShare.ReadWrite | FileShare.Delete).Dispose();
                return null;
            case "makeFolder":
                Directory.CreateDirectory(path);
                return null;
            case "rename" when Directory.Exists(path):
                Directory.Move(path, request.To!);
                return null;
            case "rename":
                File.Move(path, request.To!, overwrite: true);
                return null;
            case "remove" when Directory.Exists(path):
                Directory.Delete(path, recursive: true);
                return null;
            case "remove":
                File.Delete(path);
                return null;
            default:
                throw new IOException("cadbridge and cadbridge-headless are of different releases.");
        }
    }

    private static string Followed(string path) => new FileInfo(path).LinkTarget is null ? path : FilePaths.Target(path).FullName;

    private static byte[] Read(string path)
    {
        using var file = FilePaths.OpenShared(path);
        var bytes = new byte[file.Length];
        file.ReadExactly(bytes);
        return bytes;
    }

    private static void Write(string path, byte[] data)
    {
        using var file = File.Create(path);
        file.Write(data);
        file.Flush(flushToDisk: true);
    }

    private sealed record Request(string Operation, string Path, string? To, byte[]? Data);
}
