namespace CadBridge.Core;

/// <summary>What this machine's administrators allow. src/config applies the same rules in the server.</summary>
public sealed record Policy
{
    public bool ReadOnly { get; init; }

    /// <summary>Kinds of code that never run, not even as a shipped skill.</summary>
    public CodeKinds Forbidden { get; init; }

    public bool ShippedSkillsOnly { get; init; }

    /// <summary>The only folders whose files a caller may name. Null for any.</summary>
    public IReadOnlyList<string>? Folders { get; init; }

    /// <summary>Why the policy file could not be used, if it could not.</summary>
    public string? Fault { get; init; }

    internal IReadOnlyDictionary<string, SkillReach> Skills { get; init; } = ShippedSkills.BuiltIn;

    // Free-form code can do anything, so every limit on what is done also turns it off.
    private string? LimitOnCode =>
        ReadOnly ? "is read-only"
        : Folders is not null ? "confines files to listed folders"
        : ShippedSkillsOnly ? "allows shipped skills only"
        : null;

    public static Policy ForThisMachine() => PolicyFile.Read(PolicyFile.Location);

    public void RequireWrites(string command)
    {
        if (ReadOnly)
        {
            throw Denied($"is read-only, so {command} is refused");
        }
    }

    /// <param name="codeSha256">The lowercase hash of C# as it was received, by which shipped skills are known.</param>
    public void RequireCode(CodeKinds kinds, string? codeSha256 = null)
    {
        if ((kinds & Forbidden) is not CodeKinds.None and var forbidden)
        {
            throw Denied($"turns off {Describe(forbidden)}");
        }

        if (kinds == CodeKinds.None || LimitOnCode is not { } limit)
        {
            return;
        }

        if (kinds != CodeKinds.CSharp || codeSha256 is null || !Skills.TryGetValue(codeSha256, out var reach))
        {
            throw Denied($"{limit}, which turns off {Describe(kinds)} other than shipped skills");
        }

        // A skill that leaves the document alone may still write a file, as plotting does.
        if (reach != SkillReach.None)
        {
            RequireWrites("a skill that writes or opens files");
        }

        if (reach.HasFlag(SkillReach.Files) && Folders is not null)
        {
            throw Denied("confines files to listed folders, which turns off skills that open files");
        }
    }

    /// <summary>The full form of a path that a caller named. Writing to it also takes <see cref="RequireWrites"/>.</summary>
    public string RequirePath(string path)
    {
        if (!Path.IsPathFullyQualified(path) || path.Contains('\0', StringComparison.Ordinal))
        {
            throw CadException.Invalid($"\"{Names.Shorten(path)}\" is not a full path. Give one that starts at the drive or the root.");
        }

        var full = Path.GetFullPath(path);
        return Folders is null || Folders.Any(folder => Confinement.Holds(folder, full))
            ? full
            : throw Denied(
                $"allows files in {(Folders.Count == 0 ? "no folder" : string.Join(", ", Folders))}, and \"{full}\" is or leads outside");
    }

    private static string Describe(CodeKinds kinds) =>
        kinds.HasFlag(CodeKinds.CSharp) ? "C#" : kinds.HasFlag(CodeKinds.Python) ? "Python" : "command macros";

    private CadException Denied(string rule) => new(
        Codes.PolicyDenied,
        $"This machine's policy {rule}. {Fault ?? "Only an administrator can change it."}");
}
