namespace CadBridge.Core;

public static class FilePaths
{
    /// <summary>Whether two full paths name one file. Windows and macOS ignore letter case.</summary>
    public static bool AreSame(string first, string second) =>
        string.Equals(first, second, OperatingSystem.IsLinux() ? StringComparison.Ordinal : StringComparison.OrdinalIgnoreCase);
}
