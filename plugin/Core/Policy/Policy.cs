namespace CadBridge.Core;

/// <summary>What this machine's administrators allow.</summary>
public sealed record Policy
{
    public bool ReadOnly { get; init; }

    public CodeKinds Forbidden { get; init; }

    public static Policy ForThisMachine() => new();

    public void RequireWrites(string command)
    {
        if (ReadOnly)
        {
            throw new CadException(Codes.PolicyDenied, $"This machine's policy is read-only, so {command} is refused.");
        }
    }

    /// <param name="codeSha256">The lowercase hash of C# as it was received, by which shipped skills are known.</param>
    public void RequireCode(CodeKinds kinds, string? codeSha256 = null)
    {
        if ((kinds & Forbidden) != CodeKinds.None)
        {
            throw new CadException(Codes.PolicyDenied, $"This machine's policy turns off {kinds} code {codeSha256}.");
        }
    }

    /// <summary>The full form of a path that a caller named, if it may be read and written.</summary>
    public string RequirePath(string path) => Path.IsPathFullyQualified(path) && !ReadOnly
        ? Path.GetFullPath(path)
        : throw CadException.Invalid($"\"{path}\" is not a full path. Give one that starts at the drive or the root.");
}
