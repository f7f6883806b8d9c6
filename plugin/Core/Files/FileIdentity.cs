using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace CadBridge.Core;

/// <summary>
/// The system's own number for a file, which sees through hard links, mounts and mapped drives. Some shares give several
/// files one number, so the length and the time count too.
/// </summary>
internal sealed record FileIdentity(ulong Volume, ulong Number, long Length, DateTime WrittenAt)
{
    /// <summary>Null for a missing file, and on macOS, where comparing real paths has to do.</summary>
    public static FileIdentity? Of(string path)
    {
        var file = FilePaths.Target(path);
        var found = !file.Exists ? null
            : OperatingSystem.IsWindows() ? OnWindows(file.FullName)
            : OperatingSystem.IsLinux() ? OnLinux(file.FullName)
            : null;
        return found is var (volume, number) && number != 0 ? new(volume, number, file.Length, file.LastWriteTimeUtc) : null;
    }

    // Offsets into BY_HANDLE_FILE_INFORMATION.
    private static (ulong Volume, ulong Number)? OnWindows(string path)
    {
        const int Size = 52, VolumeSerialNumber = 28, FileIndex = 44;
        using var file = FilePaths.OpenShared(path);
        var facts = new byte[Size];
        return GetFileInformationByHandle(file.SafeFileHandle, facts)
            ? (BitConverter.ToUInt32(facts, VolumeSerialNumber), BitConverter.ToUInt64(facts, FileIndex))
            : null;
    }

    // Offsets into struct statx, which is the same on every processor.
    private static (ulong Volume, ulong Number)? OnLinux(string path)
    {
        const int Size = 256, Inode = 32, Device = 136, WorkingFolder = -100, WantInode = 0x100;
        var facts = new byte[Size];
        return Statx(WorkingFolder, Encoding.UTF8.GetBytes(path + '\0'), flags: 0, WantInode, facts) == 0
            ? (BitConverter.ToUInt64(facts, Device), BitConverter.ToUInt64(facts, Inode))
            : null;
    }

    [DllImport("kernel32")]
    private static extern bool GetFileInformationByHandle(SafeFileHandle file, [Out] byte[] facts);

    [DllImport("libc", EntryPoint = "statx")]
    private static extern int Statx(int folder, byte[] path, int flags, int wanted, [Out] byte[] facts);
}
