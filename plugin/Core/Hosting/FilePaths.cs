namespace CadBridge.Core;

public static class FilePaths
{
    /// <summary>Whether two full paths name one file. Windows and macOS ignore letter case.</summary>
    public static bool AreSame(string first, string second) =>
        string.Equals(first, second, OperatingSystem.IsLinux() ? StringComparison.Ordinal : StringComparison.OrdinalIgnoreCase);

    /// <summary>The file that a path leads to, since a link has a size and a date of its own.</summary>
    public static FileInfo Target(string path) => new(File.ResolveLinkTarget(path, returnFinalTarget: true)?.FullName ?? path);
}
