using System.Reflection;

namespace CadBridge.Core;

/// <summary>A script that has passed the compiler and the sandbox. It is loaded only when it is about to run.</summary>
public sealed class CompiledScript
{
    private readonly ScriptBinary binary;
    private readonly Func<Assembly> load;
    private Func<object?[], Task<object?>>? entry;

    internal CompiledScript(ScriptBinary binary, Func<Assembly> load) => (this.binary, this.load) = (binary, load);

    public IReadOnlyList<ApiNoteUse> Notes => binary.Notes;

    public IReadOnlyList<string> Calls => binary.Calls;

    /// <summary>The assembly as it will run, with every check in place.</summary>
    public ReadOnlySpan<byte> Image => binary.Image;

    /// <summary>The script as a function of its globals. One with static state is loaded anew, so that each run starts clean.</summary>
    /// <remarks>Main thread only: AutoCAD scans an assembly that refers to its API inside the call that loads it.</remarks>
    public Func<ScriptGlobals, object?> Load()
    {
        var run = binary.HasStaticState ? LoadEntry() : entry ??= LoadEntry();

        // Roslyn's convention: the globals, then a slot for the script's own instance. Without await, the task is complete.
        return globals => run([globals, null]).GetAwaiter().GetResult();
    }

    private Func<object?[], Task<object?>> LoadEntry() => load()
        .GetType(ScriptBinary.ClassName, throwOnError: true)!
        .GetMethod("<Factory>")!
        .CreateDelegate<Func<object?[], Task<object?>>>();
}
