using System.Text.Json;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>What it takes to open a document again as it is now.</summary>
internal sealed record OpenDocument(string Path, string LogPath, Guid Fingerprint);

/// <summary>The one line that a launched host reads from its input. It stops when that input ends.</summary>
/// <param name="Predecessor">The document of a host that has died, which this one carries on with.</param>
internal sealed record Assignment(string Path, string InstanceId, int Restarts = 0, OpenDocument? Predecessor = null);

/// <summary>A line of a launched host's output. One member is set.</summary>
internal sealed record Report(EndpointRecord? Listening = null, OpenDocument? Document = null, string? Failure = null);

internal static class Lines
{
    // A script can print too.
    private const char Mark = '\u001e';

    public static void Write(Stream pipe, object message)
    {
        pipe.Write([(byte)'\n', (byte)Mark, .. JsonSerializer.SerializeToUtf8Bytes(message, CommandJson.Envelope), (byte)'\n']);
        pipe.Flush();
    }

    /// <summary>Null once the pipe has closed.</summary>
    public static T? Read<T>(TextReader pipe)
        where T : class
    {
        while (pipe.ReadLine() is { } line)
        {
            if (line.StartsWith(Mark) && line.EndsWith('}'))
            {
                return JsonSerializer.Deserialize<T>(line.AsSpan(1), CommandJson.Envelope);
            }
        }

        return null;
    }
}
