using System.Text.Json.Nodes;
using System.Text.RegularExpressions;

namespace CadBridge.Civil3D.Tests;

/// <summary>The helper files that Civil 3D skills can include.</summary>
internal static partial class SkillHelpers
{
    public static Dictionary<string, string> Files { get; } = ((string[])["skills/_shared", "skills/civil3d/_shared"])
        .SelectMany(folder => Directory.GetFiles(Repository.PathOf(folder), "*.csx", SearchOption.AllDirectories))
        .ToDictionary(path => Path.GetFileNameWithoutExtension(path));

    /// <param name="names">Separated by spaces.</param>
    public static string After(string body, string names) =>
        string.Join('\n', names.Split(' ').SelectMany(WithIncludes).Distinct().Prepend(body));

    public static Task<JsonNode> RunWithHelpersAsync(this RunningPlugin plugin, string names, string body) =>
        plugin.ExecuteAsync(new { code = After(body, names), readOnly = true });

    private static IEnumerable<string> WithIncludes(string name)
    {
        var code = File.ReadAllText(Files[name]);
        return Include().Matches(code).SelectMany(include => WithIncludes(include.Groups[1].Value)).Prepend(code);
    }

    [GeneratedRegex(@"// include: (\w+)")]
    private static partial Regex Include();
}
