using System.Security.AccessControl;
using System.Security.Principal;

namespace CadBridge.Core;

/// <summary>Files that only their owner can read.</summary>
public static class PrivateFile
{
    private const UnixFileMode OwnerOnly = UnixFileMode.UserRead | UnixFileMode.UserWrite;

    public static FileStream Open(string path, FileMode mode, FileShare sharing = FileShare.Read | FileShare.Delete)
    {
        // With a buffer, a failed write would fail again when the stream is closed.
        const int Unbuffered = 1;
        CreateFolder(Path.GetDirectoryName(path)!);
        if (!OperatingSystem.IsWindows())
        {
            return new FileStream(path, new FileStreamOptions
            {
                Mode = mode,
                Access = FileAccess.Write,
                Share = sharing,
                BufferSize = Unbuffered,
                UnixCreateMode = OwnerOnly,
            });
        }

        using var user = WindowsIdentity.GetCurrent();
        var security = new FileSecurity();
        security.SetAccessRuleProtection(isProtected: true, preserveInheritance: false);
        security.AddAccessRule(new FileSystemAccessRule(user.User!, FileSystemRights.FullControl, AccessControlType.Allow));
        return new FileInfo(path)
            .Create(mode, FileSystemRights.Write | FileSystemRights.Synchronize, sharing, Unbuffered, FileOptions.None, security);
    }

    /// <summary>For housekeeping, where a file that stays does no harm.</summary>
    public static void TryDelete(string path)
    {
        try
        {
            File.Delete(path);
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
        }
    }

    /// <summary>Copies a file that a CAD program may hold open. A copy that fails is removed.</summary>
    public static void Copy(string path, string target, bool flushToDisk)
    {
        using var source = FilePaths.OpenShared(path);
        var copy = Open(target, FileMode.CreateNew);
        try
        {
            using (copy)
            {
                source.CopyTo(copy, bufferSize: 1 << 20);
                copy.Flush(flushToDisk);
            }
        }
        catch
        {
            TryDelete(target);
            throw;
        }
    }

    /// <summary>The names of the files are private too. A folder that exists is left as its owner made it.</summary>
    public static void CreateFolder(string folder)
    {
        if (OperatingSystem.IsWindows())
        {
            Directory.CreateDirectory(folder);
        }
        else
        {
            Directory.CreateDirectory(folder, OwnerOnly | UnixFileMode.UserExecute);
        }
    }
}
