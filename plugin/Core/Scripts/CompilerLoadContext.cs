using System.Reflection;
using System.Runtime.Loader;

namespace CadBridge.Core;

/// <summary>Finds the compiler in its own folder. Its assemblies have names of our own, so no host takes them for Microsoft's.</summary>
internal sealed class CompilerLoadContext() : AssemblyLoadContext("cadbridge compiler")
{
    private const string CompilerAssembly = "CadBridge.Scripting";

    private static readonly Assembly Core = typeof(CompilerLoadContext).Assembly;
    private static readonly string Folder = Path.Combine(Path.GetDirectoryName(Core.Location)!, "scripting");
    private static readonly CompilerLoadContext Shared = new();

    public static IScriptCompiler CreateCompiler(ScriptProfile profile)
    {
        var assembly = File.Exists(FileOf(CompilerAssembly))
            ? Shared.LoadFromAssemblyName(new AssemblyName(CompilerAssembly))
            : throw new CadException(Codes.Unsupported, $"The C# compiler is missing from \"{Folder}\". Install the plugin again.");
        return (IScriptCompiler)Activator.CreateInstance(
            assembly.GetType($"{CompilerAssembly}.RoslynCompiler", throwOnError: true)!, profile)!;
    }

    protected override Assembly? Load(AssemblyName assemblyName) => assemblyName.Name switch
    {
        var name when name == Core.GetName().Name => Core,
        { } name when File.Exists(FileOf(name)) => LoadFromAssemblyPath(FileOf(name)),
        _ => null,
    };

    private static string FileOf(string name) => Path.Combine(Folder, $"{name}.dll");
}
