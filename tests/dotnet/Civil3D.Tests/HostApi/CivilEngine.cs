using System.Reflection;

namespace CadBridge.Civil3D.Tests;

/// <summary>The plugin's own script profile, compiling against the assemblies in HostApiDir.</summary>
internal static class CivilEngine
{
    public static string ApiDirectory { get; } =
        typeof(CivilEngine).Assembly.GetCustomAttributes<AssemblyMetadataAttribute>().Single(entry => entry.Key == "HostApiDir").Value!;

    public static ScriptEngine Ours { get; } = new(CivilProfile.Instance with { ApiDirectory = ApiDirectory });

    /// <summary>As in the first civil3d-mcp-roslyn plugin, where Surface, Entity and the like are ambiguous.</summary>
    public static ScriptEngine WithoutAliases { get; } = new(Ours.Profile with { Aliases = new Dictionary<string, string>() });
}
