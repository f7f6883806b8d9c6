namespace CadBridge.Core;

/// <summary>The user's own temporary folder for one call, for files that must not appear beside a target even for a moment.</summary>
public sealed class ScratchFolder : IDisposable
{
    private readonly DirectoryInfo folder = Directory.CreateTempSubdirectory("cadbridge-");

    public string PathOf(string name) => Path.Combine(folder.FullName, name);

    /// <summary>Gives a draft the bytes of a scratch file. Moving that would bring this folder's private permissions along.</summary>
    public static void Deliver(string scratchFile, string draft)
    {
        using var source = File.OpenRead(scratchFile);
        using var target = File.Create(draft);
        source.CopyTo(target);
    }

    public void Dispose()
    {
        try
        {
            folder.Delete(recursive: true);
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            // A virus scanner may still hold a file. The call's result stands.
        }
    }
}
