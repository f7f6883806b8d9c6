using CadBridge.Core;

namespace CadBridge.Headless;

/// <summary>What happens to unsaved work when the host is told to stop.</summary>
internal static class Recovery
{
    private static readonly TimeSpan StartPatience = TimeSpan.FromSeconds(20);

    /// <summary>Saves a copy of it, if there is any, and says where. False when work was lost.</summary>
    public static bool KeepUnsavedWork(HeadlessHost host, string folder, TextWriter report)
    {
        string? copy = null;
        var job = new MainThreadJob("recovery", Access.Standalone, () => copy = SaveCopy(host.Document, folder));
        if (!host.MainThread.RunAsync(job).Wait(StartPatience) && job.TryAbandon())
        {
            report.WriteLine("An operation would not stop, so any unsaved changes are lost.");
            return false;
        }

        try
        {
            job.Finished.Wait();
        }
        catch (AggregateException failure)
        {
            report.WriteLine($"There were unsaved changes, and they are lost: {failure.InnerException?.Message}");
            return false;
        }

        if (copy is not null)
        {
            report.WriteLine($"There were unsaved changes. The model's own file is as it was, and the changes are in {copy}");
        }

        return true;
    }

    private static string? SaveCopy(HeadlessDocument document, string folder)
    {
        if (!document.HasUnsavedChanges)
        {
            return null;
        }

        var name = Path.GetFileNameWithoutExtension(document.Identity.DatabaseFilename);
        var path = Path.Combine(folder, FormattableString.Invariant($"{name}.{DateTime.UtcNow:yyyyMMdd-HHmmss}-{Environment.ProcessId}.3dm"));
        Directory.CreateDirectory(folder);
        document.Save(path, asCopy: true);
        return path;
    }
}
