using System.ComponentModel;
using System.Diagnostics;

namespace CadBridge.Offline;

/// <summary>The cadbridge executable of the package that this host is in.</summary>
internal static class CadBridgeExecutable
{
    public static string Path { get; } = System.IO.Path.GetFullPath(
        System.IO.Path.Join(AppContext.BaseDirectory, "..", OperatingSystem.IsWindows() ? "cadbridge.exe" : "cadbridge"));

    public static Process Start(ProcessStartInfo start)
    {
        try
        {
            return Process.Start(start)!;
        }
        catch (Win32Exception error)
        {
            throw new IOException($"{error.Message} Unpack the whole zip, and run this from there.", error);
        }
    }
}
