using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>From the ways of spelling a full path to the file that it names.</summary>
public static partial class FilePaths
{
    private const int MaxLinks = 40;

    private static readonly char[] Separators = [Path.DirectorySeparatorChar, Path.AltDirectorySeparatorChar];

    // Windows and macOS ignore letter case.
    private static readonly StringComparer Spelling = OperatingSystem.IsLinux() ? StringComparer.Ordinal : StringComparer.OrdinalIgnoreCase;

    /// <summary>Whether two paths name one file, through links, other letter case or a mapped drive. It need not exist.</summary>
    public static bool AreSame(string first, string second)
    {
        if (first.Length == 0 || second.Length == 0)
        {
            return false;
        }

        try
        {
            return Spelling.Equals(first, second)
                || Spelling.Equals(FollowLinks(first), FollowLinks(second))
                || (FileIdentity.Of(first) is { } identity && identity == FileIdentity.Of(second));
        }
        catch (Exception error) when (IsFileFailure(error))
        {
            return false;
        }
    }

    /// <summary>The file that a path leads to, which need not exist. One that does has its name as it is spelled on disk.</summary>
    public static FileInfo Target(string path)
    {
        var file = new FileInfo(new FileInfo(path).LinkTarget is null ? path : FollowLinks(path));
        if (!file.Exists)
        {
            return file;
        }

        var options = new EnumerationOptions { MatchCasing = MatchCasing.CaseInsensitive, AttributesToSkip = 0 };
        var namesakes = file.Directory!.GetFiles(file.Name, options);
        return namesakes is [var only] ? only : file;
    }

    /// <summary>Reads a file even while a CAD program holds it open for writing.</summary>
    public static FileStream OpenShared(string path) =>
        File.Open(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);

    public static bool IsFileFailure(Exception error) => error is IOException or UnauthorizedAccessException;

    /// <summary>
    /// Refuses a name that Windows takes for a hidden stream or a device, where a save would seem to work and leave no file.
    /// Other systems refuse it for new files only, since those get sent to Windows users.
    /// </summary>
    public static void RequirePlainName(string path)
    {
        // Windows turns a full path that ends in a device's name into \\.\NUL, which has no file name.
        var name = path[(path.LastIndexOfAny(Separators) + 1)..];
        var isPlain = !name.Contains(':', StringComparison.Ordinal)
            && name.IndexOfAny(Path.GetInvalidFileNameChars()) < 0
            && !DeviceName().IsMatch(name);
        if (!isPlain && (OperatingSystem.IsWindows() || !File.Exists(path)))
        {
            throw CadException.Invalid(
                $"\"{Names.Shorten(name)}\" cannot be the name of a file on Windows. "
                + "Leave out : < > \" | ? *, and avoid device names such as CON, NUL and COM1.");
        }
    }

    /// <summary>One name at a time, since a link may stand anywhere in the path and the last names need not exist yet.</summary>
    internal static string FollowLinks(string path)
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

    [GeneratedRegex(
        @"^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\.|$)", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex DeviceName();
}
