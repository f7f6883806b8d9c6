using System.Reflection;
using System.Runtime.Loader;

namespace CadBridge.Core;

/// <summary>Holds one script, and is freed with it.</summary>
internal sealed class ScriptLoadContext : AssemblyLoadContext
{
    private const int LoadsPerCollection = 128;

    private static int loads;

    private readonly Assembly[] ours;

    private ScriptLoadContext(Type globals)
        : base("cadbridge script", isCollectible: true) => ours = [typeof(ScriptGuard).Assembly, globals.Assembly];

    public static Assembly Load(ScriptBinary binary, Type globals, Func<string, string?> pathOf)
    {
        var context = new ScriptLoadContext(globals);
        context.Resolving += (_, wanted) => Named(wanted, AppDomain.CurrentDomain.GetAssemblies())
            ?? (pathOf(wanted.Name!) is { } path ? Assembly.LoadFrom(path) : null);
        var script = context.LoadFromStream(new MemoryStream(binary.Image), new MemoryStream(binary.Symbols));

        // Unloading is cooperative: it happens once nothing refers to the script, however long that takes.
        context.Unload();

        // It takes full collections, which a host with a large heap seldom makes, and the collector cannot see a script's native memory.
        if (Interlocked.Increment(ref loads) % LoadsPerCollection == 0)
        {
            GC.Collect(GC.MaxGeneration, GCCollectionMode.Forced, blocking: false);
        }

        return script;
    }

    // A host may have loaded its plugins outside the default context, which is otherwise asked first.
    protected override Assembly? Load(AssemblyName assemblyName) => Named(assemblyName, ours);

    private static Assembly? Named(AssemblyName wanted, Assembly[] assemblies) =>
        Array.Find(assemblies, assembly => string.Equals(assembly.GetName().Name, wanted.Name, StringComparison.OrdinalIgnoreCase));
}
