using System.Runtime.InteropServices;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>Leaves the reason for a failed start where <c>cadbridge doctor</c> looks, until a start succeeds.</summary>
/// <param name="folders">The first that can be written takes the file.</param>
public sealed class StartReport(string host, params string[] folders)
{
    private IEnumerable<string> Paths => folders.Select(folder => Path.Combine(folder, $"cadbridge-{host}-start-failure.json"));

    // A home that cannot be written is itself a likely reason.
    public static StartReport ForThisUser(string host) => new(host, BridgeOptions.UserHome, Path.GetTempPath());

    /// <summary>Runs the start, and gives what it threw, if anything. Nothing is thrown into the CAD program.</summary>
    public Exception? Attempt(Action start)
    {
        foreach (var path in Paths)
        {
            PrivateFile.TryDelete(path);
        }

        try
        {
            start();
            return null;
        }
        catch (Exception error)
        {
            var failure = new Failure(host, error.Message, error.ToString());
            _ = Paths.Any(path => TryWrite(path, failure));
            return error;
        }
    }

    private static bool TryWrite(string path, Failure failure)
    {
        try
        {
            using var file = PrivateFile.Open(path, FileMode.CreateNew);
            JsonSerializer.Serialize(file, failure, CommandJson.Envelope);
            return true;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return false;
        }
    }

    private sealed record Failure(string Host, string Reason, string Exception)
    {
        public int SchemaVersion { get; } = 1;

        public string Version { get; } = Bridge.Version;

        public string Runtime { get; } = RuntimeInformation.FrameworkDescription;

        public DateTime FailedAtUtc { get; } = DateTime.UtcNow;
    }
}
