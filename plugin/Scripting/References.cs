using System.Collections.Concurrent;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace CadBridge.Scripting;

/// <summary>
/// The empty compilations that scripts are added to. Reusing one reuses every symbol that Roslyn has read from its
/// references, so each is rebuilt only when an assembly loads that changes its list of files.
/// </summary>
internal sealed class References(ScriptProfile profile)
{
    private static readonly string[] SystemImports = ["System", "System.Collections.Generic", "System.Linq", "System.Text"];
    private static readonly ConcurrentDictionary<string, MetadataReference?> Metadata = new();
    private static int assembliesLoaded;

    private readonly object gate = new();
    private readonly Derived<CSharpCompilation> usual = new();
    private readonly Derived<CSharpCompilation> all = new();
    private readonly Derived<ApiIndex> api = new();
    private (int Loaded, AssemblyFiles Files)? seen;

    static References() => AppDomain.CurrentDomain.AssemblyLoad += (_, loaded) =>
        Interlocked.Add(ref assembliesLoaded, loaded.LoadedAssembly.IsCollectible ? 0 : 1);

    public CSharpCompilation Usual => usual.From(Files.Usual, Create);

    /// <summary>With the whole framework and everything that the host has loaded.</summary>
    public CSharpCompilation All => all.From(Files.All, Create);

    public ApiIndex Api => api.From(Files.Api, paths => new ApiIndex(Usual, paths.Select(Read).OfType<MetadataReference>()));

    public AssemblyFiles Files
    {
        get
        {
            lock (gate)
            {
                var loaded = Volatile.Read(ref assembliesLoaded);
                seen = seen?.Loaded == loaded ? seen : (loaded, new AssemblyFiles(profile));
                return seen.Value.Files;
            }
        }
    }

    private CSharpCompilation Create(string[] paths)
    {
        // Unoptimised code is jitted sooner and fails on the right line.
        var options = new CSharpCompilationOptions(
            OutputKind.DynamicallyLinkedLibrary,
            scriptClassName: ScriptBinary.ClassName,
            optimizationLevel: OptimizationLevel.Debug,
            warningLevel: 0,
            concurrentBuild: false,
            assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default);
        var bare = CSharpCompilation.CreateScriptCompilation(
            "cadbridge-script", null, paths.Select(Read).OfType<MetadataReference>(), options, null, typeof(object), profile.GlobalsType);
        return bare.WithOptions(options.WithUsings(SystemImports.Union(profile.Imports).Where(name => HasNamespace(bare, name))));
    }

    private static bool HasNamespace(Compilation compilation, string name) => name.Split('.').Aggregate<string, INamespaceSymbol?>(
        compilation.GlobalNamespace, (parent, part) => parent?.GetMembers(part).OfType<INamespaceSymbol>().FirstOrDefault()) is not null;

    // Mapped rather than copied into memory. A file that has gone or holds no metadata is left out.
    private static MetadataReference? Read(string path) => Metadata.GetOrAdd(path, static path =>
    {
        try
        {
            var metadata = AssemblyMetadata.CreateFromFile(path);
            return metadata.GetModules().IsEmpty ? null : metadata.GetReference(filePath: path);
        }
        catch (Exception error) when (error is IOException or BadImageFormatException)
        {
            return null;
        }
    });

    /// <summary>Something that is costly to make from a list of files, kept for as long as the list stays the same.</summary>
    private sealed class Derived<T>
    {
        private readonly object gate = new();
        private (string[] Paths, T Value)? last;

        public T From(string[] paths, Func<string[], T> create)
        {
            lock (gate)
            {
                last = last?.Paths.SequenceEqual(paths) == true ? last : (paths, create(paths));
                return last.Value.Value;
            }
        }
    }
}
