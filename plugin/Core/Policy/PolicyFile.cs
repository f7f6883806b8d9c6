using System.Text.Json;
using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>Reads policy.jsonc. Anything in it that is not understood gives the strictest reading.</summary>
internal static class PolicyFile
{
    private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    private static readonly EnumerationOptions SkipWhatIsClosed = new() { IgnoreInaccessible = true, AttributesToSkip = 0 };
    private static readonly JsonDocumentOptions Jsonc = new() { CommentHandling = JsonCommentHandling.Skip, AllowTrailingCommas = true };

    // Literal, because environment variables move the special folders; not ProgramData, where any user can create one.
    public static string Location { get; } =
        OperatingSystem.IsWindows() ? @"C:\Program Files\cadbridge\policy.jsonc"
        : OperatingSystem.IsMacOS() ? "/Library/Application Support/cadbridge/policy.jsonc"
        : "/etc/cadbridge/policy.jsonc";

    public static Policy Read(string usualPath)
    {
        var path = usualPath;
        try
        {
            path = Find(usualPath);
            using var file = File.OpenRead(path);
            using var document = JsonDocument.Parse(file, Jsonc);
            return Parse(document.RootElement);
        }
        catch (IOException error) when (error is FileNotFoundException or DirectoryNotFoundException && !IsLinked(path))
        {
            return new();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException or InvalidOperationException)
        {
            return new()
            {
                ReadOnly = true,
                Folders = [],
                Fault = $"{path} cannot be read; ask an administrator to correct it: {error.Message}",
            };
        }
    }

    // An editor may have saved it as policy.json or policy.jsonc.txt while the file manager hides the difference.
    private static string Find(string usualPath)
    {
        var folder = Path.GetDirectoryName(usualPath)!;
        var spellings = $@"^{Path.GetFileNameWithoutExtension(usualPath)}(\.jsonc?|\.txt)+$";
        var entries = Directory.Exists(folder) ? Directory.GetFileSystemEntries(folder, "*", SkipWhatIsClosed) : [];
        return entries.Where(entry => Regex.IsMatch(Path.GetFileName(entry), spellings, AnyCase)).ToList() switch
        {
            [] => usualPath,
            [var only] => only,
            var several => throw new IOException($"only one of {string.Join(" and ", several.Select(Path.GetFileName))} can apply."),
        };
    }

    // A link to a share that is offline is a policy that cannot be read, not the absence of one.
    private static bool IsLinked(string path) =>
        (new FileInfo(path).LinkTarget ?? new FileInfo(Path.GetDirectoryName(path)!).LinkTarget) is not null;

    private static Policy Parse(JsonElement root)
    {
        Policy policy = new();
        HashSet<string> seen = new(StringComparer.OrdinalIgnoreCase);
        foreach (var property in root.EnumerateObject())
        {
            var value = property.Value;
            policy = property.Name.ToLowerInvariant() switch
            {
                _ when !seen.Add(property.Name) => throw new JsonException($"\"{property.Name}\" is given twice."),
                "$schema" when value.ValueKind == JsonValueKind.String => policy,
                "schemaversion" when value.GetDouble() == 1 => policy,
                "readonly" => policy with { ReadOnly = value.GetBoolean() },
                "shippedskillsonly" => policy with { ShippedSkillsOnly = value.GetBoolean() },
                "allowcsharp" => Allow(policy, CodeKinds.CSharp, value),
                "allowpython" => Allow(policy, CodeKinds.Python, value),
                "allowruncommand" => Allow(policy, CodeKinds.Macro, value),
                "folders" => policy with { Folders = [.. value.EnumerateArray().Select(Folder)] },
                _ => throw new JsonException($"\"{property.Name}\": {value.GetRawText()} is not known to this version."),
            };
        }

        return policy;
    }

    private static Policy Allow(Policy policy, CodeKinds kind, JsonElement allowed) =>
        allowed.GetBoolean() ? policy : policy with { Forbidden = policy.Forbidden | kind };

    private static string Folder(JsonElement item) =>
        item.GetString() is { } folder && Path.IsPathFullyQualified(folder) && !folder.Any(character => character < ' ')
            ? folder
            : throw new JsonException($"{item.GetRawText()} in \"folders\" is not a full path.");
}
