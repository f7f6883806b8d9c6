namespace CadBridge.Core;

/// <summary>Decides whether a path stays inside a folder once links and junctions are followed.</summary>
internal static class Confinement
{
    private const int MaxLinks = 40;

    private static readonly char[] Separators = [Path.DirectorySeparatorChar, Path.AltDirectorySeparatorChar];

    private static readonly StringComparison LetterCase =
        OperatingSystem.IsWindows() ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

    public static bool Holds(string folder, string fullPath)
    {
        var listed = Path.GetFullPath(folder);
        try
        {
            // The text is compared first, so that no share a caller merely names is ever contacted.
            return IsUnder(listed, fullPath) && IsUnder(FollowLinks(listed), FollowLinks(fullPath));
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return false;
        }
    }

    private static bool IsUnder(string folder, string path) => AsFolder(path).StartsWith(AsFolder(folder), LetterCase);

    private static string AsFolder(string path) => path.TrimEnd(Separators) + Path.DirectorySeparatorChar;

    // One name at a time, since a link may stand anywhere in the path and the last names need not exist yet.
    private static string FollowLinks(string path)
    {
        var reached = "";
        Stack<string> ahead = new();
        Enter(path);
        for (var links = 0; ahead.TryPop(out var name);)
        {
            var next = Path.GetFullPath(Path.Join(reached, name));
            if (new FileInfo(next).LinkTarget is not { } target)
            {
                reached = next;
            }
            else if (++links <= MaxLinks)
            {
                Enter(target);
            }
            else
            {
                throw new IOException("The links form a loop.");
            }
        }

        return reached;

        void Enter(string target)
        {
            var root = Path.GetPathRoot(target) ?? "";
            reached = root.Length == 0 ? reached : reached.Length == 0 ? root : Path.GetFullPath(root, reached);
            foreach (var name in Enumerable.Reverse(target[root.Length..].Split(Separators, StringSplitOptions.RemoveEmptyEntries)))
            {
                ahead.Push(name);
            }
        }
    }
}
