using System.Runtime.Loader;

namespace CadBridge.Scripting;

/// <summary>The files that scripts can be compiled against at one moment, by simple name.</summary>
internal sealed class AssemblyFiles
{
    // What most scripts and host APIs need, with the facades through which older APIs name those types.
    private static readonly string[] Framework =
    [
        "System.Private.CoreLib", "System.Runtime", "mscorlib", "netstandard", "System", "System.Core", "System.Drawing",
        "System.Collections", "System.Collections.NonGeneric", "System.Collections.Specialized", "System.ComponentModel",
        "System.ComponentModel.Primitives", "System.Console", "System.Drawing.Primitives", "System.Linq", "System.Linq.Expressions",
        "System.Memory", "System.ObjectModel", "System.Text.Json", "System.Text.RegularExpressions", "System.Threading",
        "Microsoft.CSharp",
    ];

    private readonly Dictionary<string, string> files = new(StringComparer.OrdinalIgnoreCase);

    public AssemblyFiles(ScriptProfile profile)
    {
        if (profile.ApiDirectory is { } folder)
        {
            AddApi(profile, folder);
        }

        var compiler = AssemblyLoadContext.GetLoadContext(typeof(AssemblyFiles).Assembly);
        var loaded = AppDomain.CurrentDomain.GetAssemblies()
            .Where(assembly =>
                assembly is { IsCollectible: false, IsDynamic: false } && AssemblyLoadContext.GetLoadContext(assembly) != compiler)
            .Prepend(typeof(ScriptGuard).Assembly)
            .Prepend(profile.GlobalsType.Assembly);
        var platform = (AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES") as string ?? "").Split(Path.PathSeparator);
        foreach (var path in loaded.Select(assembly => assembly.Location).Concat(platform).Where(path => path.Length > 0))
        {
            files.TryAdd(Path.GetFileNameWithoutExtension(path), path);
        }

        // Parts of a host's API are loaded only once a drawing needs them.
        foreach (var neighbour in PathsOf(profile.ApiAssemblies))
        {
            AddApi(profile, Path.GetDirectoryName(neighbour)!);
        }

        Api = PathsOf(profile.ApiAssemblies);
        Usual = [.. PathsOf(Framework).Union([typeof(ScriptGuard).Assembly.Location, profile.GlobalsType.Assembly.Location]).Union(Api)];
        All = [.. Usual.Union(files.Values.Order(StringComparer.Ordinal))];
    }

    public string[] Api { get; }

    /// <summary>A short list compiles faster, and keeps other plugins' names from hiding the host's.</summary>
    public string[] Usual { get; }

    public string[] All { get; }

    public string? PathOf(string name) => files.GetValueOrDefault(name);

    private string[] PathsOf(IEnumerable<string> names) => [.. names.Select(PathOf).OfType<string>()];

    private void AddApi(ScriptProfile profile, string folder)
    {
        var anyCase = new EnumerationOptions { MatchCasing = MatchCasing.CaseInsensitive };
        foreach (var name in profile.ApiAssemblies.Where(name => !files.ContainsKey(name)))
        {
            if (Directory.EnumerateFiles(folder, $"{name}.dll", anyCase).FirstOrDefault() is { } path)
            {
                files.Add(name, path);
            }
        }
    }
}
