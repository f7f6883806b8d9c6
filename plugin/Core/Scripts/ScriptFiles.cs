using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;

namespace CadBridge.Core;

/// <summary>What a script is about to do to a file.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public enum FileUse
{
    Append,
    Replace,
    Move,
}

/// <summary>
/// Keeps a running script from costing the user a file. The compiler passes each path that is written or moved through the
/// static members. No script may touch an open document, and a query may replace or move only the files that it made.
/// </summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public sealed class ScriptFiles : IDisposable
{
    [ThreadStatic]
    private static ScriptFiles? current;

    private readonly Func<string> documentPath;
    private readonly HashSet<string> made = [];

    internal ScriptFiles(Func<string> documentPath)
    {
        this.documentPath = documentPath;
        current = this;
    }

    [return: NotNullIfNotNull(nameof(path))]
    public static string? Check(string? path, FileUse use, bool inQuery) =>
        !string.IsNullOrWhiteSpace(path) && current?.Objection(Path.GetFullPath(path), use, inQuery) is { } objection
            ? throw new CadException(Codes.SandboxViolation, objection)
            : path;

    public static ref string? Check(ref string? path, FileUse use, bool inQuery)
    {
        Check(path, use, inQuery);
        return ref path;
    }

    /// <summary>For an object that holds the path, as a FileInfo or a document does.</summary>
    public static T Check<T>(T owner, Func<T, string?> pathOf, FileUse use, bool inQuery)
    {
        Check(owner is null ? null : pathOf(owner), use, inQuery);
        return owner;
    }

    /// <summary>For the argument of a call that is bound only as it runs.</summary>
    public static dynamic? CheckIfText(object? argument, bool inQuery) => Check(argument, any => any as string, FileUse.Replace, inQuery);

    /// <summary>FileMode.Open asks for writing too, though scripts mostly use it to read. They get a stream that can only read.</summary>
    public static FileStream ReadOnlyIfProtected(FileStream stream, bool inQuery)
    {
        if (current?.Objection(stream.Name, FileUse.Replace, inQuery) is null)
        {
            return stream;
        }

        stream.Dispose();
        return FilePaths.OpenShared(stream.Name);
    }

    public void Dispose() => current = null;

    private string? Objection(string path, FileUse use, bool inQuery)
    {
        if (IsOrHoldsDocument(path) || FileLocks.HasLockFile(path))
        {
            return $"\"{path}\" is or holds an open document, and a script may not write over it. "
                + "Choose another path. To save the document, set saveDrawing or call save_document.";
        }

        if (!Path.Exists(path))
        {
            made.Add(path);
        }

        return inQuery && use != FileUse.Append && !made.Contains(path)
            ? $"\"{path}\" exists, and a query may not {(use == FileUse.Move ? "move" : "replace")} a file. "
                + "Choose a new path, or use the execute tool if the user wants that, with overwrite for a skill."
            : null;
    }

    private bool IsOrHoldsDocument(string path)
    {
        var document = documentPath();
        return FilePaths.AreSame(path, document)
            || (document.Length > 0
                && Directory.Exists(path)
                && Confinement.Holds(FilePaths.FollowLinks(path), FilePaths.FollowLinks(document)));
    }
}
