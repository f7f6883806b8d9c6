using System.Text.Json;

namespace CadBridge.Core;

/// <summary>The file by which servers find a listener and learn its token.</summary>
internal sealed record EndpointRecord(string Host, string InstanceId, int ProcessId, int Port, string Token, DateTime StartedAtUtc)
{
    public int SchemaVersion { get; } = 1;

    public void Publish(string home)
    {
        var path = PathUnder(home);
        using (var file = PrivateFile.Open(path + ".tmp", FileMode.Create))
        {
            JsonSerializer.Serialize(file, this, CommandJson.Envelope);
        }

        File.Move(path + ".tmp", path, overwrite: true);
    }

    public void Withdraw(string home) => PrivateFile.TryDelete(PathUnder(home));

    private string PathUnder(string home) => Path.Combine(home, "endpoints", InstanceId + ".json");
}
