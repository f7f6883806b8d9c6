namespace CadBridge.Core;

/// <summary>Decides whether a path stays inside a folder once links and junctions are followed.</summary>
internal static class Confinement
{
    private static readonly char[] Separators = [Path.DirectorySeparatorChar, Path.AltDirectorySeparatorChar];

    private static readonly StringComparison LetterCase =
        OperatingSystem.IsWindows() ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

    public static bool Holds(string folder, string fullPath)
    {
        var listed = Path.GetFullPath(folder);
        try
        {
            // The text is compared first, so that no share a caller merely names is ever contacted.
            return IsUnder(listed, fullPath) && IsUnder(FilePaths.FollowLinks(listed), FilePaths.FollowLinks(fullPath));
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            return false;
        }
    }

    private static bool IsUnder(string folder, string path) => AsFolder(path).StartsWith(AsFolder(folder), LetterCase);

    private static string AsFolder(string path) => path.TrimEnd(Separators) + Path.DirectorySeparatorChar;
}
