using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>What a bug report needs to know of the process. It is read without the main thread, and holds nothing of a document.</summary>
internal static class Diagnostics
{
    /// <summary>Our own assemblies, and those of which plugins bring copies that can clash.</summary>
    private static readonly string[] Telling =
        ["CadBridge", "CodeAnalysis", "Json", "System.Collections.Immutable", "System.Reflection.Metadata"];

    [McpCommand("getDiagnostics", Access.Background)]
    private static RawJson Report(NoArguments _, CommandContext context)
    {
        var api = (context.Host.GetService(typeof(ScriptProfile)) as ScriptProfile)?.ApiAssemblies ?? [];
        return new(JsonSerializer.SerializeToUtf8Bytes(OfThisProcess([.. Telling, .. api]), CommandJson.Envelope));
    }

    private static object OfThisProcess(string[] names) => new
    {
        Runtime = RuntimeInformation.FrameworkDescription,
        Os = $"{RuntimeInformation.OSDescription} ({RuntimeInformation.ProcessArchitecture})",
        Culture = CultureInfo.CurrentCulture.Name,
        Assemblies = AppDomain.CurrentDomain.GetAssemblies()
            .Where(assembly => !assembly.IsDynamic && !assembly.IsCollectible)
            .Where(assembly => names.Any(part => assembly.GetName().Name?.Contains(part, StringComparison.OrdinalIgnoreCase) == true))
            .OrderBy(assembly => assembly.FullName, StringComparer.Ordinal)
            .Select(Describe),
    };

    // The last folder tells whose copy it is. Those above it would name the user.
    private static object Describe(Assembly assembly) => new
    {
        assembly.GetName().Name,
        Version = assembly.GetName().Version?.ToString(),
        Context = AssemblyLoadContext.GetLoadContext(assembly)?.Name,
        Folder = Path.GetFileName(Path.GetDirectoryName(assembly.Location)),
    };
}
