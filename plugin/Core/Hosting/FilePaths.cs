namespace CadBridge.Core;

public static class FilePaths
{
    /// <summary>Whether two full paths name one file. Windows and macOS ignore letter case.</summary>
    public static bool AreSame(string first, string second) =>
        string.Equals(first, second, OperatingSystem.IsLinux() ? StringComparison.Ordinal : StringComparison.OrdinalIgnoreCase);

    /// <summary>The file that a link leads to, or the path's own file, which need not exist.</summary>
    public static FileInfo Target(string path) =>
        new(File.Exists(path) ? File.ResolveLinkTarget(path, returnFinalTarget: true)?.FullName ?? path : path);
}
