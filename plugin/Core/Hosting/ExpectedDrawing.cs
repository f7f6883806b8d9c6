using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>The document that the caller means. Copies of a file share a fingerprint, so the path must match too.</summary>
[CamelCase]
public sealed partial record ExpectedDrawing(string DatabaseFilename, string FingerprintGuid)
{
    /// <summary>One spelling for all the ways of writing this identity. Throws if it is malformed.</summary>
    public string Canonical()
    {
        var path = CanonicalPath(DatabaseFilename ?? "?") ?? throw new CadException(
            Codes.DrawingGuardInvalid, "expectedDrawing.databaseFilename must be a full path, or empty for an unsaved drawing.");
        return Guid.TryParse(FingerprintGuid, out var fingerprint)
            ? $"{fingerprint}|{path}"
            : throw new CadException(Codes.DrawingGuardInvalid, "expectedDrawing.fingerprintGuid must be a GUID. Copy it from cad_status.");
    }

    public bool Matches(DocumentIdentity actual)
    {
        bool IsAt(string path) => Canonical() == $"{actual.FingerprintGuid}|{CanonicalPath(path)}";
        return IsAt(actual.DatabaseFilename) || (CanonicalPath(actual.OtherPath) is { Length: > 0 } && IsAt(actual.OtherPath));
    }

    public void Require(DocumentIdentity actual)
    {
        if (!Matches(actual))
        {
            throw new CadException(
                Codes.DrawingMismatch,
                $"The active document is {actual}, which is not the expected one. "
                + "Switch to the right one, or confirm this one with the user.");
        }
    }

    // Windows rules are spelled out because the check must give the same answer wherever it is tested.
    private static string? CanonicalPath(string path)
    {
        if (path.Length == 0 || (path[0] == '/' && !path.StartsWith("//", StringComparison.Ordinal)))
        {
            return path.Length == 0 ? "" : WithoutDots("", path.Split('/'));
        }

        var match = WindowsPath().Match(path.Replace('/', '\\').ToUpperInvariant());
        return match.Success ? WithoutDots(match.Groups["root"].Value, match.Groups["rest"].Value.Split('\\')) : null;
    }

    private static string WithoutDots(string root, string[] segments)
    {
        List<string> kept = [root];
        foreach (var segment in segments.Where(segment => segment is not ("" or ".")))
        {
            if (segment != "..")
            {
                kept.Add(segment);
            }
            else if (kept.Count > 1)
            {
                kept.RemoveAt(kept.Count - 1);
            }
        }

        return string.Join('/', kept);
    }

    [GeneratedRegex(@"^(?:(?:\\\\\?\\)?(?<root>[A-Z]:)|\\\\(?:\?\\UNC\\)?(?<root>[^\\]+\\[^\\]+))(?<rest>\\.*)$")]
    private static partial Regex WindowsPath();
}
