using System.Reflection;
using System.Runtime.Loader;

namespace CadBridge.Scripting.Tests;

/// <summary>What running scripts may do to the program that hosts them, and to its other plugins.</summary>
public sealed class IsolationTests(ScriptHost host)
{
    [Theory]
    [InlineData("Microsoft.CodeAnalysis")]
    [InlineData("Microsoft.CodeAnalysis.CSharp")]
    public async Task A_resolver_like_Rhinos_cannot_hand_out_our_compiler(string roslyn)
    {
        await host.ValueAsync("1");
        var editor = new AssemblyLoadContext("Rhino's script editor");
        AppDomain.CurrentDomain.AssemblyResolve += AnyLoadedOfThatName;
        try
        {
            Assert.Throws<FileNotFoundException>(() => editor.LoadFromAssemblyName(new($"{roslyn}, Version=4.6.0.0")));

            // The resolver does reach into our load context: only the name protects the editor.
            var ours = editor.LoadFromAssemblyName(new(roslyn.Replace("Microsoft", "CadBridge", StringComparison.Ordinal)));
            Assert.Equal("cadbridge compiler", AssemblyLoadContext.GetLoadContext(ours)!.Name);
        }
        finally
        {
            AppDomain.CurrentDomain.AssemblyResolve -= AnyLoadedOfThatName;
        }
    }

    [Fact]
    public void The_compiler_neither_bears_nor_asks_for_Microsofts_names()
    {
        var shipped = Directory.GetFiles(Path.Combine(AppContext.BaseDirectory, "scripting"));
        Assert.Equal(3, shipped.Length);
        Assert.All(shipped, file =>
        {
            Assert.StartsWith("CadBridge.", AssemblyName.GetAssemblyName(file).Name, StringComparison.Ordinal);
            var bytes = File.ReadAllBytes(file).AsSpan();
            Assert.Equal(-1, bytes.IndexOf("Microsoft.CodeAnalysis, Version="u8));
            Assert.Equal(-1, bytes.IndexOf("Microsoft.CodeAnalysis.CSharp, Version="u8));
        });
    }

    [Fact]
    public async Task A_script_is_loaded_on_the_main_thread_and_the_warm_up_loads_none()
    {
        List<int> threads = [];
        void Note(object? sender, AssemblyLoadEventArgs loaded)
        {
            if (loaded.LoadedAssembly.IsCollectible)
            {
                threads.Add(Environment.CurrentManagedThreadId);
            }
        }

        AppDomain.CurrentDomain.AssemblyLoad += Note;
        try
        {
            await new ScriptEngine(ScriptHost.Profile).WarmUp(thorough: false);
            await host.CheckAsync("return \"never loaded\";");
            await host.ValueAsync("return \"loaded once\";");
            Assert.Equal([host.Bridge.Host.MainThreadId], threads);
        }
        finally
        {
            AppDomain.CurrentDomain.AssemblyLoad -= Note;
        }
    }

    // As Rhino.Runtime.AssemblyResolver does before it looks on disk.
    private static Assembly? AnyLoadedOfThatName(object? sender, ResolveEventArgs request) =>
        AppDomain.CurrentDomain.GetAssemblies().FirstOrDefault(assembly =>
            string.Equals(assembly.GetName().Name, new AssemblyName(request.Name).Name, StringComparison.OrdinalIgnoreCase));
}
