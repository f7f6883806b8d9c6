using System.Diagnostics;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>The file by which servers find a listener and learn its token.</summary>
public sealed record EndpointRecord(string Host, string InstanceId, int ProcessId, int Port, string Token, DateTime StartedAtUtc)
{
    public int SchemaVersion { get; } = 1;

    internal void Publish(string home)
    {
        var path = PathUnder(home);
        using (var file = PrivateFile.Open(path + ".tmp", FileMode.Create))
        {
            JsonSerializer.Serialize(file, this, CommandJson.Envelope);
        }

        File.Move(path + ".tmp", path, overwrite: true);
        foreach (var stale in Directory.GetFiles(Path.GetDirectoryName(path)!, "*.json").Where(IsLeftByACrash))
        {
            PrivateFile.TryDelete(stale);
        }
    }

    internal void Withdraw(string home) => PrivateFile.TryDelete(PathUnder(home));

    // Each stale record would cost every server a refused connection, which takes a second on Windows.
    private static bool IsLeftByACrash(string path)
    {
        try
        {
            var record = JsonSerializer.Deserialize<EndpointRecord>(File.ReadAllText(path), CommandJson.Envelope);
            Process.GetProcessById(record?.ProcessId ?? Environment.ProcessId).Dispose();
            return false;
        }
        catch (Exception error) when (error is ArgumentException or IOException or UnauthorizedAccessException or JsonException)
        {
            return error is ArgumentException;
        }
    }

    private string PathUnder(string home) => Path.Combine(home, "endpoints", InstanceId + ".json");
}
