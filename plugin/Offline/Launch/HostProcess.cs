using System.Diagnostics;
using System.Text;
using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>A launched host, as its launcher sees it.</summary>
internal sealed class HostProcess : IDisposable
{
    private readonly Process process;
    private readonly TaskCompletionSource<EndpointRecord> listening = new(TaskCreationOptions.RunContinuationsAsynchronously);

    public HostProcess(Assignment assignment)
    {
        Assignment = assignment;
        process = Process.Start(new ProcessStartInfo(Environment.ProcessPath!, LaunchedHost.Flag)
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            StandardOutputEncoding = Encoding.UTF8,
        })!;
        Ended = Task.Factory.StartNew(Follow, TaskCreationOptions.LongRunning);
        Lines.Write(process.StandardInput.BaseStream, assignment);
    }

    public Assignment Assignment { get; }

    /// <summary>Fails with a <see cref="CadException"/> if the host ends first.</summary>
    public Task<EndpointRecord> Listening => listening.Task;

    public Task Ended { get; }

    /// <summary>The last that it reported.</summary>
    public OpenDocument? Document { get; private set; }

    /// <summary>Tells it to stop. It lets a write end first, and keeps unsaved work.</summary>
    public void Dispose()
    {
        try
        {
            process.StandardInput.Close();
        }
        catch (IOException)
        {
            // It has ended already.
        }
    }

    private void Follow()
    {
        string? failure = null;
        while (Lines.Read<Report>(process.StandardOutput) is { } report)
        {
            (Document, failure) = (report.Document ?? Document, report.Failure ?? failure);
            if (report.Listening is { } endpoint)
            {
                listening.SetResult(endpoint);
            }
        }

        // Only then is its edit log free for the next.
        process.WaitForExit();
        listening.TrySetException(new CadException(Codes.FileError, failure ?? $"The host crashed while opening \"{Assignment.Path}\"."));
    }
}
