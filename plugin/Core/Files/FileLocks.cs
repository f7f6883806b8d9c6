namespace CadBridge.Core;

/// <summary>The signs that another program has a file open. Its next save would replace ours.</summary>
public static class FileLocks
{
    /// <summary>Whether opening failed because of another's lock. The codes are those of Windows, Linux and macOS.</summary>
    public static bool IsSharingViolation(IOException error) =>
        OperatingSystem.IsWindows() ? (error.HResult & 0xFFFF) is 32 or 33 : error.HResult == (OperatingSystem.IsLinux() ? 11 : 35);

    /// <summary>A lock file lies beside the name by which the file was opened, which may be a link.</summary>
    internal static void RequireNone(string path, string target)
    {
        foreach (var (program, lockFile) in new[] { path, target }.Select(LockFileOf).Where(found => File.Exists(found.Path)))
        {
            throw new CadException(
                Codes.DrawingReadOnly,
                $"\"{path}\" is open in {program}. Choose another path, or close it there. "
                + $"If no one has it open, delete \"{lockFile}\".");
        }

        RequireNotHeld(target, FileShare.ReadWrite | FileShare.Delete);
    }

    internal static bool HasLockFile(string path) =>
        File.Exists(LockFileOf(path).Path) || File.Exists(LockFileOf(FilePaths.Target(path).FullName).Path);

    internal static void RequireNotHeld(string path, FileShare tolerated)
    {
        try
        {
            File.OpenHandle(path, FileMode.Open, FileAccess.ReadWrite, tolerated).Dispose();
        }
        catch (IOException error) when (IsSharingViolation(error))
        {
            throw new CadException(
                Codes.DrawingReadOnly, $"\"{path}\" is open in another program. Close it there, or choose another path.", error);
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            // It is missing, or not ours to open. Neither stops a rename.
        }
    }

    // These belong to a kind of file, not to a host: a script in either host can be asked to write a file of the other's.
    private static (string Program, string Path) LockFileOf(string path) => path.EndsWith(".dwg", StringComparison.OrdinalIgnoreCase)
        ? ("AutoCAD", Path.ChangeExtension(path, ".dwl"))
        : ("Rhino", path + ".rhl");
}
