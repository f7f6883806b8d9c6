using System.Text.Json;

namespace CadBridge.Core;

/// <summary>What a shipped skill does beyond reading the open document.</summary>
[Flags]
internal enum SkillReach
{
    None = 0,
    Writes = 1,
    Files = 2,
}

/// <summary>The skills of this release by the SHA-256 of their code, embedded when Core is built.</summary>
internal static class ShippedSkills
{
    public static IReadOnlyDictionary<string, SkillReach> BuiltIn { get; } = Load();

    private static Dictionary<string, SkillReach> Load()
    {
        Dictionary<string, SkillReach> skills = [];
        using var resource = typeof(ShippedSkills).Assembly.GetManifestResourceStream("skill_hashes.json")!;
        using var document = JsonDocument.Parse(resource);
        foreach (var skill in document.RootElement.EnumerateObject())
        {
            skills[skill.Name] = (skill.Value.GetProperty("writes").GetBoolean() ? SkillReach.Writes : SkillReach.None)
                | (skill.Value.GetProperty("files").GetBoolean() ? SkillReach.Files : SkillReach.None);
        }

        return skills;
    }
}
