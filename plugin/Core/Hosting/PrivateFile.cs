using System.Security.AccessControl;
using System.Security.Principal;

namespace CadBridge.Core;

/// <summary>Files that only their owner can read.</summary>
internal static class PrivateFile
{
    public static FileStream Open(string path, FileMode mode)
    {
        const FileShare Sharing = FileShare.Read | FileShare.Delete;

        // With a buffer, a failed write would fail again when the stream is closed.
        const int Unbuffered = 1;
        Directory.CreateDirectory(Path.GetDirectoryName(path)!);
        if (!OperatingSystem.IsWindows())
        {
            return new FileStream(path, new FileStreamOptions
            {
                Mode = mode,
                Access = FileAccess.Write,
                Share = Sharing,
                BufferSize = Unbuffered,
                UnixCreateMode = UnixFileMode.UserRead | UnixFileMode.UserWrite,
            });
        }

        using var user = WindowsIdentity.GetCurrent();
        var security = new FileSecurity();
        security.SetAccessRuleProtection(isProtected: true, preserveInheritance: false);
        security.AddAccessRule(new FileSystemAccessRule(user.User!, FileSystemRights.FullControl, AccessControlType.Allow));
        return new FileInfo(path)
            .Create(mode, FileSystemRights.Write | FileSystemRights.Synchronize, Sharing, Unbuffered, FileOptions.None, security);
    }

    /// <summary>For housekeeping, where a file that stays does no harm.</summary>
    public static void TryDelete(string path)
    {
        try
        {
            File.Delete(path);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
        }
    }
}
