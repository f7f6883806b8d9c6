using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>What a bug report needs to know of the process. It is read without the main thread, and holds nothing of a document.</summary>
internal static class Diagnostics
{
    /// <summary>Our own assemblies, the hosts', and those of which plugins bring copies that can clash.</summary>
    private static readonly string[] Telling =
    [
        "CadBridge", "CodeAnalysis", "Json", "System.Collections.Immutable", "System.Reflection.Metadata",
        "RhinoCommon", "Rhino3dm", "Rhino.Runtime.Code", "Grasshopper", "AcDbMgd", "AeccDbMgd",
    ];

    [McpCommand("getDiagnostics", Access.Background)]
    private static RawJson Report(NoArguments _) => new(JsonSerializer.SerializeToUtf8Bytes(OfThisProcess(), CommandJson.Envelope));

    private static object OfThisProcess() => new
    {
        Runtime = RuntimeInformation.FrameworkDescription,
        Os = $"{RuntimeInformation.OSDescription} ({RuntimeInformation.ProcessArchitecture})",
        Culture = CultureInfo.CurrentCulture.Name,
        Assemblies = AppDomain.CurrentDomain.GetAssemblies()
            .Where(assembly => !assembly.IsDynamic && !assembly.IsCollectible && IsTelling(assembly.GetName().Name ?? ""))
            .OrderBy(assembly => assembly.FullName, StringComparer.Ordinal)
            .Select(Describe),
    };

    private static bool IsTelling(string name) => Telling.Any(part => name.Contains(part, StringComparison.OrdinalIgnoreCase));

    // The last folder tells whose copy it is. Those above it would name the user.
    private static object Describe(Assembly assembly) => new
    {
        assembly.GetName().Name,
        Version = assembly.GetName().Version?.ToString(),
        Context = AssemblyLoadContext.GetLoadContext(assembly)?.Name,
        Folder = Path.GetFileName(Path.GetDirectoryName(assembly.Location)),
    };
}
